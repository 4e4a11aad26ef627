package study_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/study"
)

func play(t testing.TB, plan study.Plan) []study.Outcome {
	outcomes, err := plan.Play(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	return outcomes
}

func share(r season.Ratio) float64 { return float64(r.Part) / float64(r.Whole) }

// These hold by a wide margin, whatever the seed. No published figure is asked for.
func TestWhatACrowdOf300Shows(t *testing.T) {
	plan := study.Published()
	plan.Crowds, plan.Runs = []int{300}, 1
	lastLosers := 1.0
	for _, c := range study.Pool(play(t, plan)) {
		losers := share(season.Ratio{Part: c.Losers, Whole: c.Planters})
		switch {
		case c.Seasons != 4 || c.Tended.Whole+c.Untended.Whole != 4*season.Sites || c.ShutOut.Part+c.Planters != 4*300:
			t.Errorf("the counts do not add up: %+v", c)
		case share(c.Tended) >= share(c.Untended):
			t.Errorf("tending does not help: %+v", c)
		case c.Fees > 0 && share(c.Outer) <= share(c.Inner):
			t.Errorf("weather spares the outer ring: %+v", c)
		case losers >= lastLosers:
			t.Errorf("losers do not fall as fees rise: %+v", c)
		case c.FalseDeaths.Whole != c.Tended.Part+c.Untended.Part || c.FalseDeaths.Part == 0:
			t.Errorf("the ruins are miscounted: %+v", c)
		}
		lastLosers = losers
	}
}

func TestATrialIsTheSeasonOfItsRecordInAnyPlan(t *testing.T) {
	small := study.Published()
	small.Crowds, small.Fees, small.Arrivals, small.Runs = []int{100}, small.Fees[1:2], []string{season.Late}, 2
	outcomes := play(t, small)
	for _, o := range outcomes {
		p, err := game.Catalogue{season.Definition()}.Replay(o.Record())
		if err != nil {
			t.Fatal(err)
		}
		if end := p.View(game.NoSeat).(season.View).Settlement; end.Losers != o.Losers || !slices.Contains(study.Published().Trials(), o.Trial) {
			t.Errorf("%+v replays to %+v", o, end)
		}
	}
	if outcomes[0].Tally == outcomes[1].Tally {
		t.Error("two runs are the same season")
	}
}

func TestAStudyStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := study.Published().Play(ctx, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkPublished(b *testing.B) {
	for b.Loop() {
		if seasons := len(play(b, study.Published())); seasons != 288 {
			b.Fatalf("%d seasons", seasons)
		}
	}
}
