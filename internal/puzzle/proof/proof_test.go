package proof_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/puzzle/proof"
)

func boardOf(t *testing.T, name string, options game.Options, actions string) (*game.Playthrough, proof.Board) {
	t.Helper()
	p, err := games.All().Replay(game.Record{Game: name, Options: options, Actions: strings.Fields(actions)})
	if err != nil {
		t.Fatal(err)
	}
	board, err := proof.Of(p.View(game.NoSeat))
	if err != nil {
		t.Fatal(err)
	}
	return p, board
}

// unpruned tries every legal action, through the contract alone.
type unpruned struct {
	states []game.State
	board  proof.Board // which only names the moves
}

func (u *unpruned) now() game.State { return u.states[len(u.states)-1] }

func (u *unpruned) AppendTries(dst []proof.Move, _ int) []proof.Move { return u.AppendDefences(dst) }

func (u *unpruned) AppendDefences(dst []proof.Move) []proof.Move {
	for _, action := range u.now().View(game.NoSeat).(game.Lister).LegalActions() {
		m, _ := u.board.Parse(action)
		dst = append(dst, m)
	}
	return dst
}

func (u *unpruned) Make(m proof.Move) {
	next := u.now().Clone()
	if err := next.Apply(u.board.Action(m)); err != nil {
		panic(err)
	}
	u.states = append(u.states, next)
}

func (u *unpruned) Unmake()          { u.states = u.states[:len(u.states)-1] }
func (u *unpruned) Threatened() bool { return false }
func (u *unpruned) Horizon() int     { return math.MaxInt }

func (u *unpruned) Outcome() (over, won bool) {
	result := u.now().Turn().Result
	return result != nil, result != nil && result.Winner != game.NoSeat
}

// crowded returns a random position on a small board, where rings close and
// lines meet twice, whose shortest win seems to take so many moves, or with 4 more than three.
func crowded(t *testing.T, surface string, moves int, random *game.SplitMix64) (*game.Playthrough, *proof.Prover, proof.Board) {
	for {
		_, board := boardOf(t, "gomoku", game.Options{"surface": surface, "size": 6}, "")
		actions, over := "", false
		for stones := 20 + random.Below(6); stones > 0 && !over; stones-- {
			choices := board.AppendDefences(nil)
			m := choices[random.Below(len(choices))]
			actions += " " + board.Action(m)
			board.Make(m)
			over, _ = board.Outcome()
		}
		prover := &proof.Prover{Position: board, Budget: math.MaxInt64}
		if !over && !prover.Wins(moves-1) && (moves > 3 || prover.Wins(moves)) {
			p, _ := boardOf(t, "gomoku", game.Options{"surface": surface, "size": 6}, actions)
			return p, prover, board
		}
	}
}

func TestGomokuLeavesOutNoMoveThatMatters(t *testing.T) {
	random := game.SplitMix64(1)
	for surface := range strings.FieldsSeq("plane cylinder torus mobius klein projective sphere") {
		for _, length := range []int{1, 2, 2, 3, 4} {
			p, fast, board := crowded(t, surface, length, &random)
			slow := proof.Prover{Position: &unpruned{[]game.State{p}, board}, Budget: math.MaxInt64}
			for moves := 1; moves <= min(length, 3); moves++ {
				for _, m := range slow.AppendTries(nil, moves) {
					want := slow.WinsWith(m, moves)
					if got := slices.Contains(board.AppendTries(nil, moves), m) && fast.WinsWith(m, moves); got != want {
						t.Errorf("%s, %s: that %s wins in %d is %v", surface, p.Position(), board.Action(m), moves, want)
					}
				}
			}
		}
	}
}

func TestShortestWin(t *testing.T) {
	for _, tt := range []struct {
		name, game, start string
		moves             int
		want              string
	}{
		{"a quiet sacrifice", "chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", 2, "a1a6"},
		{"stalemate is no win", "chess", "k7/2K5/8/1P6/8/8/8/8 w", 0, ""},
		{"the fifty moves run out first", "chess", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 99 80", 0, ""},
		{"a gold on the king's head", "shogi", "4k4/9/4P4/9/9/9/9/9/4K4 b G 1", 1, "G*5b"},
		{"in shogi having no move loses", "shogi", "8k/9/9/8P/9/9/9/9/K6L1 b - 1", 1, "1d1c+ 1d1c"},
	} {
		_, board := boardOf(t, tt.game, game.Options{"start": tt.start}, "")
		prover, moves, got := proof.Prover{Position: board, Budget: math.MaxInt64}, 0, []string{}
		if i := slices.IndexFunc([]int{1, 2}, prover.Wins); i >= 0 {
			moves = i + 1
			for _, m := range prover.Winners(moves) {
				got = append(got, board.Action(m))
			}
		}
		if moves != tt.moves || strings.Join(got, " ") != tt.want {
			t.Errorf("%s: %v wins in %d, want %s in %d", tt.name, got, moves, tt.want, tt.moves)
		}
	}
}

func TestNeedsSeam(t *testing.T) {
	const rook = "7k/8/8/8/8/8/R3P3/4K3 w"
	for _, tt := range []struct {
		name, game, start, before, move string
		want                            bool
	}{
		{"the only way is round", "chess", rook, "", "a2h2", true},
		{"a direct move", "chess", rook, "", "a2b2", false},
		{"a check both ways round", "chess", rook, "", "a2a8", false},
		{"a knight's check round the back", "chess", "8/7k/8/8/8/1N6/P7/4K3 w", "", "b3a5", true},
		{"five across the seam", "gomoku", "", "h2 a9 i2 c9 a2 e9 b2 g9", "c2", true},
		{"six, of which five need no seam", "gomoku", "", "i2 a9 a2 c9 b2 e9 d2 g9 e2 e7", "c2", false},
		{"only four", "gomoku", "", "h2 a9 i2 c9 a2 e9", "b2", false},
	} {
		options := game.Options{"surface": "cylinder", "start": tt.start}
		if tt.game == "gomoku" {
			options = game.Options{"surface": "cylinder", "size": 9}
		}
		_, board := boardOf(t, tt.game, options, tt.before)
		if m, err := board.Parse(tt.move); err != nil || board.NeedsSeam(m) != tt.want {
			t.Errorf("%s: want %v (%v)", tt.name, tt.want, err)
		}
	}
}
