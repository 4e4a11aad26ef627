package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/players"
)

func newGamesCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List the games with their options and the computer's levels",
		Args:  cobra.NoArgs,
	}
	out := newReporter(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		for _, definition := range catalogue {
			p, err := definition.New(nil, 0)
			if err != nil {
				return err
			}
			if err := out.print(gameReport{definition.Name, p.Seats(), definition.Style, definition.Options, players.Levels(definition.Name)}); err != nil {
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
	Levels  []string      `json:"levels"`
}

func (r gameReport) String() string {
	lines := []string{fmt.Sprintf("%s: %s, %s", r.Game, strings.Join(r.Seats, " and "), r.Style)}
	for _, option := range r.Options {
		values := strings.Join(option.Choices, ", ")
		if _, numeric := option.Default.(int); numeric {
			values = fmt.Sprintf("%d to %d", option.Min, option.Max)
		}
		if option.Default == "" {
			values = "text (optional)"
		} else {
			values += fmt.Sprintf(" (default %v)", option.Default)
		}
		lines = append(lines, fmt.Sprintf("  %-8s %s", option.Name, values))
	}
	var levels []string
	for i, name := range r.Levels {
		levels = append(levels, fmt.Sprint(i+1, " ", name))
	}
	lines = append(lines, "  The computer's levels: "+strings.Join(levels, ", "))
	return strings.Join(lines, "\n")
}
