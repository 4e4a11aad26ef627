package arena_test

import (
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
		if got := tt.score.Rating(); got != tt.want {
			t.Errorf("%+v: got %+v, want %+v", tt.score, got, tt.want)
		}
	}
}

func TestIntervalHoldsTheTruthNineteenTimesInTwenty(t *testing.T) {
	// Winning 60% and drawing 30% scores 75%, which is 191 points.
	const trials, truth = 2000, 191
	random, held := game.SplitMix64(1), 0
	for range trials {
		var score arena.Score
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
