// Package report writes what a study found as a table, as CSV and as plots,
// beside the published figures.
package report

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/study"
)

// measure is a share that the study reports.
type measure struct {
	// row labels it in the table, and column in the CSV.
	row, column string
	of          func(season.Tally) season.Ratio
	// published is the figure as it was given.
	published string
	// If it is plotted, bar labels it, and percent is the published figure, or the middle of its range.
	bar     string
	percent float64
}

var measures = []measure{
	{"untended sigils lost", "untended_lost", func(t season.Tally) season.Ratio { return t.Untended }, "about 28%", "untended\nlost", 28},
	{"  on the outer ring", "outer_lost", func(t season.Tally) season.Ratio { return t.Outer }, "63%", "untended lost,\nouter ring", 63},
	{"  in the interior", "interior_lost", func(t season.Tally) season.Ratio { return t.Inner }, "15%", "untended lost,\ninterior", 15},
	{"tended sigils lost", "tended_lost", func(t season.Tally) season.Ratio { return t.Tended }, "13%", "tended\nlost", 13},
	{"stood through the siege", "siege_survivors", func(t season.Tally) season.Ratio { return t.Survivors }, "92%", "stood through\nthe siege", 92},
	{"false deaths", "false_deaths", func(t season.Tally) season.Ratio { return t.FalseDeaths }, "4-6%", "false\ndeaths", 5},
	{"arrivals shut out", "shut_out", func(t season.Tally) season.Ratio { return t.ShutOut }, "78% of 1,000", "", 0},
	{"losers", "losers", losers, "not given", "", 0},
}

// The published range of the number of players who got a sigil.
const fewestPlanters, mostPlanters = 190, 230

func losers(t season.Tally) season.Ratio { return season.Ratio{Part: t.Losers, Whole: t.Planters} }

func planters(t season.Tally) float64 { return float64(t.Planters) / float64(t.Seasons) }

func percent(r season.Ratio) float64 { return 100 * float64(r.Part) / float64(max(r.Whole, 1)) }

// inETH writes an amount in inETH, exactly.
func inETH(units int64) string { return strconv.FormatFloat(float64(units)/season.ETH, 'f', -1, 64) }

// Table gives a column to the published figures, and one to each cell.
func Table(cells []study.Cell) string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', tabwriter.AlignRight)
	row := func(label, published string, value func(study.Cell) any) {
		_, _ = fmt.Fprintf(w, "%-26s\t%s\t", label, published) // a Builder cannot fail
		for _, c := range cells {
			_, _ = fmt.Fprint(w, value(c), "\t")
		}
		_, _ = fmt.Fprintln(w)
	}
	row("crowd", "published", func(c study.Cell) any { return c.Crowd })
	row("fees, play-money inETH a day", "", func(c study.Cell) any { return inETH(c.Fees) })
	row("seasons", "32", func(c study.Cell) any { return c.Seasons })
	row("players who got a sigil", fmt.Sprint(fewestPlanters, "-", mostPlanters), func(c study.Cell) any { return fmt.Sprintf("%.0f", planters(c.Tally)) })
	for _, m := range measures {
		row(m.row, m.published, func(c study.Cell) any {
			if m.of(c.Tally).Whole == 0 {
				return "-"
			}
			return fmt.Sprintf("%.1f%%", percent(m.of(c.Tally)))
		})
	}
	_ = w.Flush()
	return out.String()
}
