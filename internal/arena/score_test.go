package arena_test

import (
	"math"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/arena"
)

func TestRating(t *testing.T) {
	for _, tt := range []struct {
		score arena.Score
		want  arena.Rating
	}{
		// Without draws it is 400 log10(W/L) ± 340.5 √(1/W + 1/L), with a half added to both.
		{arena.Score{Wins: 40}, arena.Rating{Elo: 763, Low: 279, High: 1248}},
		{arena.Score{Losses: 40}, arena.Rating{Elo: -763, Low: -1248, High: -279}},
		{arena.Score{Wins: 75, Losses: 25}, arena.Rating{Elo: 189, Low: 111, High: 267}},
		// The variance is 1/164, so the margin is 340.5 × 4 √(1/164/41).
		{arena.Score{Draws: 40}, arena.Rating{Elo: 0, Low: -17, High: 17}},
	} {
		if got := (arena.Tally{Score: tt.score}).Rating(); got != tt.want {
			t.Errorf("%+v: got %+v, want %+v", tt.score, got, tt.want)
		}
	}
}

func TestIntervalHoldsTheTruthNineteenTimesInTwenty(t *testing.T) {
	// Winning 60% and drawing 30% scores 75%, which is 191 points.
	const trials, truth = 2000, 191
	random, held := game.SplitMix64(1), 0
	for range trials {
		var score arena.Tally
		for range 40 {
			switch roll := random.Below(10); {
			case roll < 6:
				score.Wins++
			case roll < 9:
				score.Draws++
			default:
				score.Losses++
			}
		}
		if rating := score.Rating(); rating.Low <= truth && truth <= rating.High {
			held++
		}
	}
	if held < trials*93/100 || held > trials*98/100 {
		t.Errorf("the interval held the truth in %d of %d runs", held, trials)
	}
}

func TestGamesThatAnOpeningDecidesCountOnce(t *testing.T) {
	var firstSeat arena.Tally
	table := arena.Table{}
	for number := range 200 {
		swapped, seed := number%2, number/2
		played := &arena.Game{FromOpening: true, Winner: seed % 2}
		played.Sides, played.Seed = arena.Pairing{swapped, 1 - swapped}, uint64(seed)
		firstSeat.Add(played, 0)
		table.Add(played)
	}
	// Wilson's interval starts at 40.4% for 50 wins in 100, and at 43.1% for 100 in 200.
	if got := firstSeat.Share(); math.Abs(got.Low-0.404) > 0.002 {
		t.Errorf("the first seat has %+v", got)
	}
	if got := table.Total(0).Share(); math.Abs(got.Low-0.431) > 0.002 {
		t.Errorf("an entrant, whose pairs all cancel out, has %+v", got)
	}
}

func TestShare(t *testing.T) {
	// Wilson's interval for 60 wins in 100 is 50.2% to 69.1%.
	if got := (arena.Tally{Score: arena.Score{Wins: 60, Losses: 40}}).Share(); got.Mean != 0.6 || math.Abs(got.Low-0.502) > 0.002 || math.Abs(got.High-0.691) > 0.002 {
		t.Errorf("60 of 100: %+v", got)
	}
	if got := (arena.Tally{Score: arena.Score{Wins: 10}}).Share(); got.Mean != 1 || got.High != 1 || got.Low > 0.75 {
		t.Errorf("10 of 10: %+v", got)
	}
}
