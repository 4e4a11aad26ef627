package automaton_test

// These tests hold the figures to what the mathematics page says of them.

import (
	"math"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/internal/bridge/automaton"
	"github.com/tabletope/tabletope/internal/study"
)

func TestRawStateFollowsTheRawTable(t *testing.T) {
	cut, table := answer[automaton.Cut](t, "figure.cut", nil), answer[automaton.Tables](t, "figure.tables", nil).Raw
	block := func(c automaton.Cells, y, x int) (number int) {
		for corner := range 4 {
			i := (y+corner/2)%c.Height*c.Width + (x+corner%2)%c.Width
			number |= int(c.Bits[i/8]>>(i%8)&1) << corner
		}
		return number
	}
	for generation, now := range cut.Raw {
		next := cut.Raw[(generation+1)%len(cut.Raw)] // the film is a loop
		for y := generation % 2; y < now.Height; y += 2 {
			for x := generation % 2; x < now.Width; x += 2 {
				if got, want := block(next, y, x), table[block(now, y, x)]; got != want {
					t.Fatalf("generation %d, block (%d, %d) became %d, want %d", generation, y, x, got, want)
				}
			}
		}
	}
}

func TestFourTimesTheRuleIsNothing(t *testing.T) {
	tables := answer[automaton.Tables](t, "figure.tables", nil)
	if len(tables.Powers) != 4 || !slices.Equal(tables.Powers[2], tables.Inverse) || !slices.IsSorted(tables.Powers[3]) {
		t.Errorf("the powers are %v", tables.Powers)
	}
}

func TestMeasuredMotions(t *testing.T) {
	for _, tt := range []struct {
		down, right             bool
		piece, period, distance int
	}{
		{false, false, 0, 1, 0}, // the sigil
		{true, true, 0, 4, 0},
		{false, false, 1, 4, 2}, // the northbound glider
		{true, false, 1, 8, 0},
		{false, true, 1, 4, 0},
		{false, false, 8, 4, 2}, // the westbound ram
	} {
		got := answer[[]automaton.Specimen](t, "figure.plate", object{"down": tt.down, "right": tt.right})[tt.piece]
		if got.Period != tt.period || got.Distance != tt.distance {
			t.Errorf("%+v: period %d, distance %d", tt, got.Period, got.Distance)
		}
	}
	for _, nudge := range []object{{"down": true}, {"right": true}, {"down": true, "right": true}} {
		if pair := answer[[]automaton.Specimen](t, "figure.squares", nudge); pair[0].Period != 1 || pair[1].Period == 1 {
			t.Errorf("nudged %v, the periods are %d and %d", nudge, pair[0].Period, pair[1].Period)
		}
	}
}

func brokenFor(whole []bool) (generations int) {
	for _, is := range whole {
		if !is {
			generations++
		}
	}
	return generations
}

func TestAGliderShakesARamBreaksAndAWallReflects(t *testing.T) {
	for right, want := range map[int]int{-6: 0, -4: 4, -2: 28, 0: 28, 2: 4, 4: 0} {
		all := answer[[]automaton.Collision](t, "figure.collisions", object{"below": 20, "right": right})
		glider, ram, wall := all[0], all[1], all[2]
		if got := brokenFor(glider.Whole); got != want || !glider.Whole[128] {
			t.Errorf("aim %d: a glider breaks the sigil for %d generations, want %d", right, got, want)
		}
		if broken := brokenFor(ram.Whole[96:]) > 28; broken != (want > 0) {
			t.Errorf("aim %d: the ram broke the sigil: %v", right, broken)
		}
		returns := slices.ContainsFunc(wall.Frames[64:], func(c automaton.Cells) bool {
			return slices.ContainsFunc(liveIn(c), func(cell [2]int) bool { return cell[0] == c.Height-1 })
		})
		if !returns || !wall.Whole[128] {
			t.Errorf("aim %d: the wall did not send the glider back", right)
		}
	}
}

func TestCensusLemma(t *testing.T) {
	for from := range 129 {
		for _, length := range []int{32, 33} {
			got := answer[automaton.Disturbance](t, "figure.disturbance", object{"from": from, "length": length})
			if want := length == 32 || from != 96; got.Passes != want {
				t.Errorf("broken for %d from %d: passes is %v", length, from, got.Passes)
			}
		}
	}
	brokenAtTheEnd := 0
	for below := 6; below <= 68; below += 2 {
		got := answer[automaton.Disturbance](t, "figure.shot", object{"below": below})
		first := max(0, slices.Index(got.Whole, false))
		if !got.Passes || brokenFor(got.Whole[min(first+32, 129):]) > 0 {
			t.Errorf("a glider from %d away is outside the lemma", below)
		}
		brokenAtTheEnd += brokenFor(got.Whole[128:])
	}
	if brokenAtTheEnd == 0 {
		t.Error("one sample would have been enough")
	}
}

func TestPriceTendsToItsLimitSlowly(t *testing.T) {
	curve := func(rate int) automaton.PriceCurve { return answer[automaton.PriceCurve](t, "figure.price", rate) }
	brisk := curve(30)
	if len(brisk.Prices) != 49 || brisk.Prices[0] != 3e6 || math.Round(float64(brisk.Prices[36])/1e5) != 93 || math.Round(brisk.Limit/1e5) != 135 {
		t.Errorf("at 30 an hour: %+v, want 0.0093 after 36 hours and a limit of 0.0135", brisk)
	}
	if curve(38).Limit == 0 || curve(39).Limit != 0 {
		t.Error("the limit should be lost between 38 and 39 sales an hour")
	}
}

func TestFlowOfAPayment(t *testing.T) {
	for alone, want := range map[bool]automaton.Flow{
		false: {Price: 1000, Tribute: 450, Chest: 420, Burn: 80, Operations: 50, Pot: 378, Carried: 42, Returned: 828},
		true:  {Price: 1000, Chest: 870, Burn: 80, Operations: 50, Pot: 783, Carried: 87, Returned: 783},
	} {
		if got := answer[automaton.Flow](t, "figure.flow", object{"price": 1000, "alone": alone}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestWeatherSteps(t *testing.T) {
	got := answer[automaton.Weather](t, "figure.weather", 699_999_999)
	if got.Rams != 2 || !slices.Equal(got.Steps, []int{1e8, 3e8, 7e8, 15e8}) || len(liveIn(got.Ram)) != 8 {
		t.Errorf("got %+v", got)
	}
}

func TestSimulatedSeasonsAreThoseOfTheStudy(t *testing.T) {
	trial := study.Published().Trials()[40]
	tally, err := trial.Play()
	want := automaton.Sample{Crowd: trial.Crowd, Fees: trial.Fees, Planters: tally.Planters, Losers: tally.Losers, Seasons: 288, Round: 36}
	if got := answer[automaton.Sample](t, "figure.season", 40); err != nil || got != want || got.Losers == 0 {
		t.Errorf("got %+v, want %+v (%v)", got, want, err)
	}
	if _, refusal := attempt[any](t, "figure.season", 288); refusal == nil {
		t.Error("played a season beyond the study")
	}
}
