package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/render"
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
	if err := checkRange("nodes", f.settings.Nodes, roster.MaxNodes); err != nil && f.starter.cmd.Flags().Changed("nodes") {
		return nil, err
	}
	return roster.For(definition, f.settings)
}

// checkTime checks the flag --time, if it was given.
func checkTime(cmd *cobra.Command, thought time.Duration) error {
	if cmd.Flags().Changed("time") && (thought < time.Millisecond || thought > roster.MaxTime) {
		return fmt.Errorf("--time must be from 1ms to 1h, not %v", thought)
	}
	return nil
}

func checkRange[N int | int64](flag string, value, most N) error {
	if value < 1 || value > most {
		return fmt.Errorf("--%s must be from 1 to %d, not %d", flag, most, value)
	}
	return nil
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

// linePrinter returns a function by which any goroutine can print a line of anybody's text.
func linePrinter(w io.Writer) func(line string) {
	var mu sync.Mutex
	return func(line string) {
		mu.Lock()
		defer mu.Unlock()
		_, _ = fmt.Fprintln(w, printableLine(line)) // there is nowhere else to say so
	}
}

func printableLine(line string) string {
	return render.Printable(strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "    "))
}
