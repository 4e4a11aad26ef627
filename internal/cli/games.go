package cli

import (
	"fmt"
	"maps"
	"slices"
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
	seats, style := strings.Join(r.Seats, " and "), string(r.Style)
	switch {
	case r.Style == game.Timed:
		seats = fmt.Sprint("up to ", len(r.Seats), " players")
	case len(r.Seats) == 1:
		style = "alone"
	}
	lines := []string{fmt.Sprintf("%s: %s, %s", r.Game, seats, style)}
	width := 8
	for _, option := range r.Options {
		width = max(width, len(option.Name))
	}
	for _, option := range r.Options {
		lines = append(lines, fmt.Sprintf("  %-*s %s", width, option.Name, describeOption(option)))
	}
	var levels []string
	for i, name := range r.Levels {
		levels = append(levels, fmt.Sprint(i+1, " ", name))
	}
	if levels != nil {
		lines = append(lines, "  The computer's levels: "+strings.Join(levels, ", "))
	}
	return strings.Join(lines, "\n")
}

func describeOption(option game.Option) string {
	if option.Ranges != nil {
		return describeRanges(option)
	}
	if option.Prefix != "" {
		option.Choices = append(slices.Clip(option.Choices), option.Prefix+"...")
	}
	values := fmt.Sprintf("%d to %d", option.Min, option.Max)
	switch {
	case option.Default == "":
		return "text (optional)"
	case option.Choices != nil:
		values = strings.Join(option.Choices, ", ")
	case option.Step != 0:
		values += fmt.Sprint(" in steps of ", option.Step)
	}
	return fmt.Sprintf("%s (default %v)", values, option.Default)
}

// describeRanges gives a line to each range, with the values for which it holds.
func describeRanges(option game.Option) string {
	holdsFor := map[string][]string{}
	for _, value := range slices.Sorted(maps.Keys(option.Ranges)) {
		r := option.Ranges[value]
		text := describeOption(game.Option{Default: r.Default, Min: r.Min, Max: r.Max})
		holdsFor[text] = append(holdsFor[text], strings.Replace(value, ":", ":...", 1))
	}
	var lines []string
	if usual := describeOption(game.Option{Default: option.Default, Min: option.Min, Max: option.Max}); holdsFor[usual] == nil {
		lines = append(lines, usual)
	}
	for _, text := range slices.Sorted(maps.Keys(holdsFor)) {
		lines = append(lines, text+" on "+strings.Join(holdsFor[text], ", "))
	}
	return strings.Join(lines, "\n           ")
}
