// Command tabletope plays board games on glued surfaces: in the browser, in the
// terminal and as an engine for other programs. Run it with --help.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks the command to finish; a second one ends the process.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, games.All(), os.Args, cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
