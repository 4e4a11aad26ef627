package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/critters"
)

// measures describes each finding, and gives what was published for Critters.
var measures = map[string]struct{ what, published string }{
	"E1 touches":   {"gliders that touch a lone sigil", "32"},
	"E1 breaks":    {"  and break it", "0"},
	"E1 longest":   {"  most generations that it is not whole", "28"},
	"E2 touches":   {"rams that touch a lone sigil (4 directions)", "4 a direction"},
	"E2 ruins":     {"  and make it fail bells 1 and 2", "4 of 4"},
	"E3 returns":   {"gliders that a wall sends back, left whole", "42 of 42"},
	"E4 posts":     {"posts that a wall loses to 21 rams", "0.48 a ram"},
	"E4 sheltered": {"rams that fail a sigil behind the wall", "0 of 21"},
	"E4 exposed":   {"  and without the wall", "4 of 21"},
	"E5 glimpse":   {"gliders that leave a sigil not whole at 128", "496 of 3920 (12.7%)"},
	"E5 census":    {"  and make it fail the census", "0"},
}

const unknownPlacements = `E5's published count is not reproduced: its placements are unknown, so compare the shares.`

func newExperimentsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "experiments",
		Short: "Rerun experiments E1 to E5, beside the published counts",
		Long: `Experiments fires a card's gliders and rams at its sigil and at a wall of its posts, one
at a time on an open board. Counts have been published only for Critters.`,
		Example: `  tabletope critters experiments
  tabletope critters experiments --card spinners`,
		Args: cobra.NoArgs,
	}
	name := cmd.Flags().String("card", critters.Critters().Name, "the rule card; 'tabletope critters cards' lists them")
	out := newReporter(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		card, err := critters.CardNamed(strings.ToLower(*name))
		if err != nil {
			return err
		}
		findings, err := card.Experiments()
		if err != nil {
			return err
		}
		r := experimentsReport{Card: card.Name}
		for _, f := range findings {
			row := comparedFinding{Finding: f}
			if r.published() {
				row.Published = measures[f.Experiment+" "+f.Measure].published
			}
			r.Findings = append(r.Findings, row)
		}
		return out.print(r)
	}
	return cmd
}

type experimentsReport struct {
	Card     string            `json:"card"`
	Findings []comparedFinding `json:"findings"`
}

type comparedFinding struct {
	critters.Finding
	Published string `json:"published,omitempty"`
}

func (r experimentsReport) published() bool { return r.Card == critters.Critters().Name }

func (r experimentsReport) String() string {
	rows := [][]string{{"No.", capitalise(r.Card), "Here", "Published"}}
	for _, f := range r.Findings {
		rows = append(rows, []string{f.Experiment, measures[f.Experiment+" "+f.Measure].what, tallied(f.Finding), f.Published})
	}
	if r.published() {
		return alignColumns(rows) + "\n\n" + unknownPlacements
	}
	for i, row := range rows {
		rows[i] = row[:len(row)-1]
	}
	return alignColumns(rows)
}

func tallied(f critters.Finding) string {
	switch f.Measure {
	case "longest":
		return fmt.Sprint(f.Count)
	case "posts":
		return fmt.Sprintf("%d (%.2f a ram)", f.Count, float64(f.Count)/float64(f.Of))
	case "glimpse":
		return fmt.Sprintf("%d of %d (%.1f%%)", f.Count, f.Of, 100*float64(f.Count)/float64(max(f.Of, 1)))
	}
	return fmt.Sprintf("%d of %d", f.Count, f.Of)
}
