// Package cli is the command line of tabletope, one file a command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
)

const (
	exitFailure     = 1
	exitInterrupted = 130 // what a shell reports after Ctrl-C
)

// errReported fails a command that has already said why.
var errReported = errors.New("failure already reported")

// Streams are the standard input, output and error of a run.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Run carries out a command line, whose first word is the executable, and
// returns the exit status.
func Run(ctx context.Context, catalogue game.Catalogue, args []string, streams Streams) int {
	root := newRootCommand(catalogue)
	root.SetArgs(arguments(args))
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case !errors.Is(err, errReported):
		complain(streams.Err, err)
	}
	return exitFailure
}

// arguments drops the executable's name. Many boards can pass an engine
// nothing, so a name alone may choose a protocol.
func arguments(args []string) []string {
	if protocol := protocolNamedBy(args[0]); len(args) == 1 && protocol != "" {
		return []string{"engine", "--protocol", protocol}
	}
	return args[1:]
}

func newRootCommand(catalogue game.Catalogue) *cobra.Command {
	root := &cobra.Command{
		Use:   "tabletope",
		Short: "Board games on the torus, the Klein bottle and other surfaces",
		Example: `  tabletope serve                   play in the browser
  tabletope play --surface klein    play in the terminal
  tabletope render game.json -o game.svg`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	root.AddCommand(
		newServeCommand(catalogue),
		newBackupCommand(),
		newLoadtestCommand(),
		withEncoding(newPlayCommand(catalogue)),
		newGamesCommand(catalogue),
		withEncoding(newReplayCommand(catalogue)),
		withEncoding(newConvertCommand(catalogue)),
		withEncoding(newAnalyseCommand(catalogue)),
		withEncoding(newPerftCommand(catalogue)),
		withEncoding(newRenderCommand(catalogue)),
		newCrittersCommand(),
		newArenaCommand(catalogue),
		newCompareCommand(catalogue),
		newBotCommand(catalogue),
		newTrainCommand(catalogue),
		newPuzzlesCommand(catalogue),
		newSeasonCommand(),
		newEngineCommand(catalogue),
		newVersionCommand(),
	)
	return root
}

// newGroup returns a command that only holds others. Unless it runs, cobra passes over a misspelt one.
func newGroup(name, summary string, members ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{
		Use: name, Short: summary, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	group.AddCommand(members...)
	return group
}
