// Package cli is the command line of tabletope, one file a command.
package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
)

// Streams are the standard input, output and error of a run.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Run carries out a command line, whose first word is the executable, and
// returns the exit status.
func Run(ctx context.Context, catalogue game.Catalogue, args []string, streams Streams) int {
	root := newRootCommand(catalogue)
	root.SetArgs(args[1:])
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)
	if err := root.ExecuteContext(ctx); err != nil {
		_, _ = fmt.Fprintln(streams.Err, "tabletope:", err)
		return 1
	}
	return 0
}

func newRootCommand(catalogue game.Catalogue) *cobra.Command {
	root := &cobra.Command{
		Use:           "tabletope",
		Short:         "Board games on the torus, the Klein bottle and other surfaces",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(newServeCommand(catalogue), newVersionCommand())
	return root
}
