package chess_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/game/gametest"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

func Example() {
	board, _ := chess.NewBoard(surface.Cylinder)
	position, _ := chess.NewPosition(board.Start())
	for _, action := range []string{"g2g3", "e7e5", "f1a4", "d7d5"} {
		move, err := position.ParseMove(action)
		if err != nil {
			fmt.Println(err) // the bishop went through the seam, and pins this pawn
			break
		}
		position.Make(move)
	}
	fmt.Println(position)
	// Output:
	// moving the pawn from d7 to d5 would leave the king in check
	// rnbqkbnr/pppp1ppp/8/4p3/B7/6P1/PPPPPP1P/RNBQK1NR b KQkq - 1 2
}

func TestKeepsTheContract(t *testing.T) {
	// The catalogue's test plays every board from its usual array, so this one plays from a FEN.
	d := chess.Definition()
	d.Options = []game.Option{
		{Name: "surface", Default: surface.Cylinder},
		{Name: "start", Default: "r3k2r/1P6/8/8/pP6/8/6p1/R3K2R b KQkq b3 0 30"},
	}
	if err := gametest.Check(d, gametest.Hooks{}); err != nil {
		t.Error(err)
	}
}

func TestPieces(t *testing.T) {
	p := play(t, surface.Plane, "", "")
	for square, want := range map[string]string{"b1": "0 knight", "d8": "1 queen", "e4": "-1 none"} {
		piece := p.At(must(p.Board().Parse(square)))
		if got := fmt.Sprint(piece.Seat(), piece.Role()); got != want {
			t.Errorf("%s holds %q, want %q", square, got, want)
		}
	}
}

func TestAViewIsNotBelieved(t *testing.T) {
	for want, view := range map[string]chess.View{
		"bad_option":  {Surface: "moon"},
		"start_size":  {Surface: surface.Torus, Start: kings},
		"unreachable": {Surface: surface.Plane, History: []string{"e2e5"}},
	} {
		if _, err := view.Position(); code(err) != want {
			t.Errorf("%+v meets %v, want %q", view, err, want)
		}
	}
}

func TestPassIsUndoneAndHidesEarlierPositions(t *testing.T) {
	p := play(t, surface.Plane, "", "e2e4 a7a6 e4e5 d7d5")
	before, key := p.String(), p.Key()
	p.Pass()
	if want := play(t, surface.Plane, strings.Replace(before, "w KQkq d6", "b KQkq -", 1), ""); p.Key() != want.Key() {
		t.Errorf("after a pass %v has not the key of %v", p, want)
	}
	if p.Unmake(); p.String() != before || p.Key() != key {
		t.Errorf("got %v, want %s", p, before)
	}

	p = play(t, surface.Plane, "", "")
	key = p.Key()
	for _, action := range []string{"g1f3", "f3g1"} {
		p.Make(must(p.ParseMove(action)))
		p.Pass()
	}
	if p.Key() != key || p.Repeats() != 0 {
		t.Errorf("%v should be the start again, but no repetition; it has %d", p, p.Repeats())
	}
}

func TestKeysTellPositionsApart(t *testing.T) {
	const men = "r3k2r/8/8/3pP3/8/8/8/R3K2R "
	seen := map[uint64]string{}
	for _, fields := range []string{"w KQkq d6", "w KQkq -", "b KQkq -", "w Qkq -", "w Kkq -", "w KQq -", "w KQk -", "w - -"} {
		key := play(t, surface.Plane, men+fields, "").Key()
		if other, taken := seen[key]; taken {
			t.Errorf("%q and %q share a key", fields, other)
		}
		seen[key] = fields
	}
}

func TestAttackersSeeThroughMenTakenAway(t *testing.T) {
	p := draw(t, surface.Plane, `
		8  . . . . k . . .
		2  R . . . . . . .
		1  Q . . . K . . .`, "w")
	b := p.Board()
	occupied := p.Occupied(chess.White).Minus(p.Pieces(chess.White, chess.Rook))
	if got := names(b, p.Attackers(must(b.Parse("a7")), chess.White, occupied)); !slices.Equal(got, []string{"a1"}) {
		t.Errorf("without the rook a7 is attacked from %v, want a1", got)
	}
}

func TestABoardCrowdedWithQueens(t *testing.T) {
	// The black king is walled in, and every empty square is open to eight queens.
	const start = "QQQQQQQQ/Q1Q1Q1Q1/QQQQQQQQ/Q1Q1Q1Q1/QQQQQQQQ/QQQnnnQQ/QQQnknQQ/QQQnnnQQ/QQQQQQQQ/Q1Q1Q1Q1/QQQQQQQQ/Q1Q1Q1Q1/QQQQQQQK/Q1Q1Q1Q1 w"
	d := duet{T: t, met: map[string]bool{}}
	d.play(play(t, surface.Torus, start, ""), 1)
}

func TestSearchingAllocatesNothing(t *testing.T) {
	var random game.SplitMix64
	moves := make([]chess.Move, 0, 4096)
	for _, name := range surfaces {
		p := randomPosition(must(chess.NewBoard(name)), &random).Clone()
		allocations := testing.AllocsPerRun(4, func() {
			random, made := random, 0 // the same line in every run
			for ; made < 100 && p.HasMove(); made++ {
				if !p.InCheck() {
					p.Pass()
					p.Unmake()
				}
				p.Adjudicate()
				p.CountMoves()
				p.AppendCaptures(moves)
				p.Make(pick(&random, p.AppendMoves(moves)))
			}
			for range made {
				p.Unmake()
			}
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations", name, allocations)
		}
	}
}

func TestIsLegalAgreesWithTheList(t *testing.T) {
	for i, name := range chess.Definition().Options[0].Choices {
		p, random := must(chess.NewPosition(must(chess.NewBoard(name)).Start())), game.SplitMix64(i)
		seen := []chess.Move{0, ^chess.Move(0)}
		for ply := 0; ply < 200 && p.HasMove(); ply++ {
			legal := p.AppendMoves(nil)
			// Moves of the last few positions are near misses, and so is a legal one with a bit changed.
			seen = append(seen[max(len(seen)-200, 0):], legal...)
			for bit := range 32 {
				seen = append(seen, pick(&random, legal)^1<<bit)
			}
			for _, m := range seen {
				if got := p.IsLegal(m); got != slices.Contains(legal, m) {
					t.Fatalf("%s %s: IsLegal(%#x) = %v", name, p, uint32(m), got)
				}
			}
			p.Make(pick(&random, legal))
		}
	}
}

func TestHashesOfNeighbouringSetsSpread(t *testing.T) {
	const cells, buckets = 112, 1024
	var filled [buckets]int
	for a := range surface.Cell(cells) {
		for b := range a {
			filled[chess.Set{}.With(a).With(b).Hash()%buckets]++
		}
	}
	// They average six to a bucket.
	if most := slices.Max(filled[:]); most > 24 {
		t.Errorf("%d sets share a bucket", most)
	}
}
