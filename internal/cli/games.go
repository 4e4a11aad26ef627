package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
)

func newGamesCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List the games and their options",
		Args:  cobra.NoArgs,
	}
	out := newReporter(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		for _, definition := range catalogue {
			p, err := definition.New(nil, 0)
			if err != nil {
				return err
			}
			if err := out.print(gameReport{definition.Name, p.Seats(), definition.Style, definition.Options}); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

type gameReport struct {
	Game    string        `json:"game"`
	Seats   []string      `json:"seats"`
	Style   game.Style    `json:"style"`
	Options []game.Option `json:"options"`
}

func (r gameReport) String() string {
	lines := []string{fmt.Sprintf("%s: %s, %s", r.Game, strings.Join(r.Seats, " and "), r.Style)}
	for _, option := range r.Options {
		values := strings.Join(option.Choices, ", ")
		if _, numeric := option.Default.(int); numeric {
			values = fmt.Sprintf("%d to %d", option.Min, option.Max)
		} else if values == "" {
			values = "text"
		}
		lines = append(lines, fmt.Sprintf("  %-8s %s (default %v)", option.Name, values, option.Default))
	}
	return strings.Join(lines, "\n")
}
