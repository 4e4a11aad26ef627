package gomoku

import (
	"math"
	"testing"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/puzzle/proof"
)

// Small boards are where rings close and lines meet twice, and so where a
// double threat is easiest to miscount.
func TestClaimsAgreeWithBruteForce(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	random, player, long := game.SplitMix64(1), New(Levels, 1), 0
	for _, name := range surfaces {
		for _, size := range []int{5, 6} {
			board := must(rules.NewBoard(name, size))
			for range 30 {
				p := randomGame(board, board.Len()-10-random.Below(6), &random)
				a := must(player.Analyse(t.Context(), viewOf(name, p), game.Limits{Nodes: 5000}))
				truth := proof.Prover{Position: proof.Gomoku(p), Budget: math.MaxInt64}
				mustLose := func(plies int) bool {
					_, holds := truth.Defence(plies / 2)
					return !holds
				}
				switch {
				case a.WinIn > 0 && !truth.WinsWith(proof.Move(must(board.Parse(a.Action))), (a.WinIn+1)/2),
					a.WinIn < 0 && !mustLose(-a.WinIn):
					t.Errorf("%s %d, %v: %+v is false", name, size, p, a)
				case a.WinIn <= 0 && truth.Wins(3):
					t.Errorf("%s %d, %v: %+v misses a short win", name, size, p, a)
				case a.WinIn > 3 || a.WinIn < -3:
					long++
				}
			}
		}
	}
	if long < 30 {
		t.Errorf("only %d of the claims were longer than a fork", long)
	}
}
