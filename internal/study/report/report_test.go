package report_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/study"
	"github.com/tabletope/tabletope/internal/study/report"
)

func TestFilesPoolCountsAndNotShares(t *testing.T) {
	plan := study.Published()
	plan.Crowds, plan.Fees, plan.Arrivals, plan.Runs = []int{40}, plan.Fees[1:2], []string{season.Late}, 2
	trials := plan.Trials()
	outcomes := []study.Outcome{
		{Trial: trials[0], Tally: season.Tally{Seasons: 1, Planters: 10, Losers: 10, Outer: season.Ratio{Part: 1, Whole: 2}}},
		{Trial: trials[1], Tally: season.Tally{Seasons: 1, Planters: 30, Outer: season.Ratio{Part: 0, Whole: 6}}},
	}
	files, err := report.Files(plan, outcomes, "svg")
	if err != nil {
		t.Fatal(err)
	}
	written := map[string]string{}
	for _, file := range files {
		written[file.Name] = strings.Join(strings.Fields(string(file.Data)), " ")
	}
	for name, wanted := range map[string][]string{
		"table.txt":     {"sigil 190-230 20 ", "outer ring 63% 12.5% ", "interior 15% - ", "losers not given 25.0%"},
		"summary.csv":   {"40,0.05,2,outer_lost,1,8,12.50,63% ", "40,0.05,2,false_deaths,0,0,,4 to 6% "},
		"seasons.csv":   {",seed,untended_lost,untended_lost_of,outer_lost,", "critters,40,0.05,late,2,", ",0,0,0,6,"},
		"sigils-40.svg": {">published<", "0.05 inETH a day (play money)"},
		"losers.svg":    {">40<"}, "arrivals.svg": {">late<"}, "players.svg": {">250<"},
	} {
		for _, want := range wanted {
			if !strings.Contains(written[name], want) {
				t.Errorf("%s lacks %q:\n%.2000s", name, want, written[name])
			}
		}
	}
}
