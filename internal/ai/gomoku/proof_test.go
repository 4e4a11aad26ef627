package gomoku

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/surface"
)

// solver tries every move, and knows only the rules.
type solver struct {
	*rules.Position
	known map[string]bool
}

// canWin reports whether the mover can force five within the given number of moves by both sides.
func (s solver) canWin(within int) bool {
	if within < 1 {
		return false
	}
	key := []byte{byte(within)}
	for c := range s.Board().Cells() {
		key = append(key, byte(s.At(c)))
	}
	wins, ok := s.known[string(key)]
	if !ok {
		moves := s.AppendMoves(nil)
		for _, limit := range []int{1, within} { // a five first, which is cheap to see
			for _, c := range moves {
				wins = wins || s.winsWith(c, limit)
			}
		}
		s.known[string(key)] = wins
	}
	return wins
}

func (s solver) winsWith(c surface.Cell, within int) bool {
	s.Make(c)
	defer s.Unmake()
	return s.Winner() != rules.Empty || s.mustLose(within-1)
}

func (s solver) mustLose(within int) bool {
	if within < 2 || s.Over() {
		return false
	}
	for _, c := range s.AppendMoves(nil) {
		s.Make(c)
		loses := !s.Over() && s.canWin(within-1)
		s.Unmake()
		if !loses {
			return false
		}
	}
	return true
}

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
				truth := solver{p, map[string]bool{}}
				switch {
				case a.WinIn > 0 && !truth.winsWith(must(board.Parse(a.Action)), a.WinIn),
					a.WinIn < 0 && !truth.mustLose(-a.WinIn):
					t.Errorf("%s %d, %v: %+v is false", name, size, p, a)
				case a.WinIn <= 0 && truth.canWin(5):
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
