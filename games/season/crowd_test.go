package season

import (
	"fmt"
	"math"
	"testing"

	"github.com/tabletope/tabletope/game"
)

// A record holds nothing of what simulated players did, so a change in this output would alter stored seasons.
func ExampleDefinition() {
	p, _ := game.Catalogue{Definition()}.Replay(game.Record{
		Game: Name, Options: game.Options{"crowd": 100, "fees": ETH / 20}, Seed: 3,
		Actions: []string{"0 0 join", "5 0 plant 264", "900000 wait"},
	})
	fmt.Println(p.Position())
	// Output: t=900000 bells=62 seats=1 sold=220 standing=184 chest=285590588 pool=11155341826/896431521960499 cell=50000 digest=384c7a95d260f79c
}

func TestArrivalsFollowTheirCurves(t *testing.T) {
	const crowd = 2000
	for curve, arrivedBy := range map[string]func(day float64) float64{
		Rush:   func(day float64) float64 { return 1 - math.Exp(-day) },
		Steady: func(day float64) float64 { return day / 12 },
		Middle: func(day float64) float64 { return (day*day - 2*math.Pow(max(0, day-6), 2)) / 72 },
		Late:   func(day float64) float64 { return day * day / 144 },
	} {
		// Kolmogorov and Smirnov's bound, which a true sample passes 999 times in 1,000.
		for i, at := range begin(t, game.Options{"crowd": crowd, "arrivals": curve}, "").arrivals {
			if math.Abs(arrivedBy(float64(at)/Day)-float64(i)/crowd) > 1.95/math.Sqrt(crowd) || at >= 12*Day {
				t.Fatalf("%s: arrival %d is at %d", curve, i, at)
			}
		}
	}
}

func TestTradersBringAboutTheDailyFees(t *testing.T) {
	// A sale moves the price against itself, so it brings a little less than a purchase.
	s := begin(t, game.Options{"fees": ETH / 20}, bell(Bells))
	if daily := s.totals.Fees / 14; daily > ETH/20 || daily < ETH/20*98/100 {
		t.Errorf("they brought %d a day", daily)
	}
}

func TestAnAttackerAlwaysTouchesItsTarget(t *testing.T) {
	shots := map[Event]bool{}
	for seed := range game.SplitMix64(100) {
		s := begin(t, nil, "0 0 join, 0 0 plant 265")
		s.simulated = []account{{}}
		s.attempt(-1, move{verb: plant, site: 264})
		s.attack(-1, &seed)
		if shot := s.events[len(s.events)-1]; !shots[shot] {
			shots[shot] = true
			if play(t, s, bell(1)); s.sigilAt(265).condition != cracked {
				t.Errorf("%+v missed", shot)
			}
		}
	}
	if len(shots) != 4*4 {
		t.Errorf("there were %d different shots, of four sides and four aims", len(shots))
	}
}

func TestTimetable(t *testing.T) {
	for _, tt := range []struct {
		options game.Options
		now     int64
		due     int64
	}{
		{nil, 0, BellEvery}, {nil, BellEvery, 2 * BellEvery}, {nil, Length - 1, Length},
		{busy, 0, 1800}, {busy, 1800, 5400}, {busy, 12600, BellEvery},
	} {
		want := game.Timetable{Now: tt.now, Due: tt.due, End: Length, Seated: 1}
		if got := *begin(t, tt.options, game.Join(tt.now, 0, "")).Turn().Timetable; got != want {
			t.Errorf("%v: got %+v, want %+v", tt.options, got, want)
		}
	}
}
