package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/roster"
)

const playerHelp = `A PLAYER is a level, by its number or name, or a program's command line in quotes,
which no shell reads. The words after -- are also one program. It must speak the
protocol in docs/bots.md, which any Tabletope site serves at /minpentai/agents.md.`

// entrantFlags are the flags of the commands that seat levels and programs.
type entrantFlags struct {
	starter  *starter
	settings roster.Settings
}

func newEntrantFlags(cmd *cobra.Command, catalogue game.Catalogue) *entrantFlags {
	f := &entrantFlags{starter: newStarter(cmd, catalogue), settings: roster.DefaultSettings()}
	flags := cmd.Flags()
	flags.DurationVar(&f.settings.Timeout, "timeout", f.settings.Timeout,
		fmt.Sprintf("a program's time for an answer; its first has %v more", f.settings.Startup))
	flags.Int64Var(&f.settings.Nodes, "nodes", 0, "the most nodes that a level searches for an action (default: its own fixed number)")
	return f
}

func (f *entrantFlags) roster(definition *game.Definition) (*roster.Roster, error) {
	if timeout := f.settings.Timeout; timeout < time.Millisecond || timeout > roster.MaxTime {
		return nil, fmt.Errorf("--timeout must be from 1ms to 1h, not %v", timeout)
	}
	if err := checkGivenRange(f.starter.cmd, "nodes", f.settings.Nodes, roster.MaxNodes); err != nil {
		return nil, err
	}
	return roster.For(definition, f.settings)
}

// splitAtDash parts the arguments from the program after --, if there is one,
// which it returns as a command line.
func splitAtDash(cmd *cobra.Command, args []string) (before, program []string) {
	dash := cmd.ArgsLenAtDash()
	if dash < 0 || dash == len(args) {
		return args, nil
	}
	return args[:dash], []string{child.Command(args[dash:]).String()}
}
