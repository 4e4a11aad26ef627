package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/pending"
	"github.com/tabletope/tabletope/internal/study"
	findings "github.com/tabletope/tabletope/internal/study/report"
)

// The limits of a study.
const (
	maxRuns    = 10_000
	maxLevels  = 12
	maxSeasons = 1_000_000
)

func newSeasonCommand() *cobra.Command {
	return newGroup("season", "Study the Critters season, a game in play money",
		newSimulateCommand())
}

func newSimulateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Play hundreds of seasons with simulated players, and compare them with the published figures",
		Long: `Simulate plays every combination of crowd, fees and curve of arrival several times,
on all cores. It prints a table beside the published figures, and writes it to a folder
with CSV files and plots, replacing any of the same names. The same flags give the
same figures on every machine. All amounts are play money.`,
		Example: `  tabletope season simulate
  tabletope season simulate --crowds 300 --fees 0,0.1,0.5 --runs 50 -o fees --plots png`,
		Args: cobra.NoArgs,
	}
	plan, flags := study.Published(), cmd.Flags()
	var fees []float64
	for _, units := range plan.Fees {
		fees = append(fees, float64(units)/season.ETH)
	}
	flags.StringVar(&plan.Card, "card", plan.Card, "the `name` of the rule card")
	flags.IntSliceVar(&plan.Crowds, "crowds", plan.Crowds, "the `numbers` of players who arrive")
	flags.Float64SliceVar(&fees, "fees", fees, "the `amounts` that traders pay in creator fees, in ETH a day")
	flags.Lookup("fees").DefValue = strings.ReplaceAll(fmt.Sprint(fees), " ", ",")
	flags.StringSliceVar(&plan.Arrivals, "arrivals", plan.Arrivals, "the `curves` by which players arrive")
	flags.IntVar(&plan.Runs, "runs", plan.Runs, "how many seasons of each combination to play")
	flags.Uint64Var(&plan.Seed, "seed", 0, "chooses another sample of seasons")
	folder := flags.StringP("output", "o", "season-study", "write the files to this `folder`")
	format := flags.String("plots", findings.Formats[0], "the plots' `format`: "+strings.Join(findings.Formats, ", "))
	out := newReporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *format = strings.ToLower(*format); !slices.Contains(findings.Formats, *format) {
			return fmt.Errorf("--plots must be one of %s, not %.40q", strings.Join(findings.Formats, ", "), *format)
		}
		if err := completePlan(&plan, fees); err != nil {
			return err
		}
		found, err := simulate(cmd, plan, *folder, *format)
		if err != nil {
			return err
		}
		return out.print(found)
	}
	return cmd
}

// completePlan takes the fees in ETH, and refuses a plan before any of it is played.
func completePlan(plan *study.Plan, fees []float64) error {
	plan.Card, plan.Fees = strings.ToLower(plan.Card), nil
	for _, eth := range fees {
		if !(eth >= 0 && eth <= 1) { // which NaN is not
			return fmt.Errorf("--fees are from 0 to 1 ETH a day, not %v", eth)
		}
		plan.Fees = append(plan.Fees, int64(math.Round(eth*season.ETH)))
	}
	for i, curve := range plan.Arrivals {
		plan.Arrivals[i] = strings.ToLower(strings.TrimSpace(curve))
	}
	err := cmp.Or(checkRange("runs", plan.Runs, maxRuns), checkLevels("crowds", plan.Crowds), checkLevels("fees", plan.Fees), checkLevels("arrivals", plan.Arrivals))
	if err != nil {
		return err
	}
	if slices.Contains(plan.Crowds, 0) {
		return errors.New("--crowds are from 1, and a comma parts two of them: a thousand is 1000")
	}
	once := *plan
	once.Runs = 1
	trials := once.Trials()
	if seasons := len(trials) * plan.Runs; seasons > maxSeasons {
		return fmt.Errorf("that would be %d seasons, and a study may have %d", seasons, maxSeasons)
	}
	for _, trial := range trials {
		if _, err := season.Definition().New(trial.Record().Options, 0); err != nil {
			return err
		}
	}
	return nil
}

func checkLevels[T cmp.Ordered](flag string, levels []T) error {
	if n := len(levels); n == 0 || n > maxLevels || len(slices.Compact(slices.Sorted(slices.Values(levels)))) < n {
		return fmt.Errorf("--%s takes 1 to %d different values, with commas between", flag, maxLevels)
	}
	return nil
}

func simulate(cmd *cobra.Command, plan study.Plan, folder, format string) (studyReport, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return studyReport{}, fmt.Errorf("the folder for the results cannot be made: %w", err)
	}
	var played atomic.Int64
	bar, began := showProgress(cmd.ErrOrStderr(), "simulating", int64(len(plan.Trials())), played.Load), time.Now()
	outcomes, err := plan.Play(cmd.Context(), func() { played.Add(1) })
	bar.stop()
	if err != nil {
		return studyReport{}, err
	}
	found := studyReport{Card: plan.Card, Seed: plan.Seed, Seasons: len(outcomes), Seconds: time.Since(began).Seconds(), Cells: study.Pool(outcomes)}
	files, err := findings.Files(plan, outcomes, format)
	if err != nil {
		return studyReport{}, err
	}
	for _, file := range files {
		name := filepath.Join(folder, file.Name)
		if err := pending.WriteFile(name, file.Data); err != nil {
			return studyReport{}, err
		}
		found.Files = append(found.Files, name)
	}
	return found, nil
}

type studyReport struct {
	Card    string       `json:"card"`
	Seed    uint64       `json:"seed"`
	Seasons int          `json:"seasons"`
	Seconds float64      `json:"seconds"`
	Cells   []study.Cell `json:"cells"`
	Files   []string     `json:"files"`
}

func (r studyReport) String() string {
	return fmt.Sprintf(`%s
The published figures are for the card critters. Its published losses on the outer ring, of tended
sigils and in the siege are not reproduced, and nothing here is tuned to reach them.

Played %s of %s in %.1f s. Wrote the table, CSV and plots to %v.`,
		findings.Table(r.Cells), plural(r.Seasons, "season", "seasons"), r.Card, r.Seconds, place{file: filepath.Dir(r.Files[0])})
}
