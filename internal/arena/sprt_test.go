package arena_test

import (
	"math"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/arena"
)

func scoreAt(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// If every pair is won or lost outright, the test is Wald's for a coin.
func TestSPRTOfDecisivePairs(t *testing.T) {
	for _, pairs := range [][5]int{{40, 0, 0, 0, 60}, {7, 0, 0, 0, 1}, {0, 0, 0, 0, 3}, {}} {
		test := arena.SPRT{Elo0: -5, Elo1: 30, Pairs: pairs}
		p0, p1 := scoreAt(-5), scoreAt(30)
		want := float64(pairs[4])*math.Log(p1/p0) + float64(pairs[0])*math.Log((1-p1)/(1-p0))
		if got := test.LLR(); math.Abs(got-want) > 1e-6 {
			t.Errorf("%v: LLR = %f, want %f", pairs, got, want)
		}
	}
}

func TestSPRTPairsGamesInAnyOrder(t *testing.T) {
	var test arena.SPRT
	for _, g := range []struct{ number, winner int }{{3, 1}, {0, 0}, {4, 0}, {2, arena.Drawn}, {1, 0}} {
		test.Add(&arena.Game{Fixture: arena.Fixture{Number: g.number, Sides: arena.Pairing{g.number % 2, 1 - g.number%2}}, Winner: g.winner})
	}
	if test.Pairs != [5]int{0, 0, 1, 1, 0} {
		t.Errorf("pairs = %v, want one split and one with a win and a draw", test.Pairs)
	}
}

func TestSPRTKeepsItsErrorRates(t *testing.T) {
	const runs, rate, draws = 300, 0.1, 0.3
	random := game.SplitMix64(1)
	for elo, wrong := range map[float64]arena.Verdict{0: arena.Passed, 100: arena.Failed} {
		random, mistakes := random, 0
		for range runs {
			test := arena.SPRT{Elo1: 100, Alpha: rate, Beta: rate}
			for test.Verdict() == arena.Undecided {
				points := 0
				for range 2 {
					if luck := float64(random.Below(1e6)) / 1e6; luck < draws {
						points++
					} else if luck < draws/2+scoreAt(elo) {
						points += 2
					}
				}
				test.Pairs[points]++
			}
			if test.Verdict() == wrong {
				mistakes++
			}
		}
		// Three standard deviations above the rate; and a test that never erred would be wasting games.
		if most := runs*rate + 3*math.Sqrt(runs*rate*(1-rate)); mistakes == 0 || float64(mistakes) > most {
			t.Errorf("at %+g Elo, %d of %d runs %s", elo, mistakes, runs, wrong)
		}
	}
}
