package gomoku_test

import (
	"fmt"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/vectors"
	"github.com/tabletope/tabletope/surface"
)

func Example() {
	p, _ := gomoku.Definition().New(game.Options{"surface": "mobius"}, 0)
	for _, action := range []string{"n2", "a1", "o3", "b1", "a12", "c1", "b11", "d1", "c10"} {
		_ = p.Apply(action)
	}
	fmt.Println(*p.Turn().Result, p.View(game.NoSeat).(gomoku.View).Lines)
	// Output: {five 0} [[{n2 SE} {o3 SE} {a12 NE} {b11 NE} {c10 NE}]]
}

func TestVectors(t *testing.T) {
	type lines struct {
		Surface     string
		Size, Count int
	}
	for _, v := range vectors.Read[lines](t, "lines") {
		if b, err := gomoku.NewBoard(v.Surface, v.Size); err != nil || len(b.Sets()) != v.Count {
			t.Errorf("%+v: wrong number of winning sets (%v)", v, err)
		}
	}
	for _, p := range vectors.CheckCases(t, gomoku.Definition()) {
		result := p.Turn().Result
		if hasLine := len(p.View(game.NoSeat).(gomoku.View).Lines) > 0; hasLine != (result != nil && result.Winner != game.NoSeat) {
			t.Errorf("%s: result %v, winning line %v", p.Position(), result, hasLine)
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	b, _ := gomoku.NewBoard(surface.Klein, 15)
	p, moves := gomoku.NewPosition(b), make([]surface.Cell, 0, b.Len())
	if n := testing.AllocsPerRun(10, func() { p.Make(p.AppendMoves(moves)[7]); p.Unmake() }); n != 0 {
		t.Errorf("%v allocations a node", n)
	}
}

func FuzzParse(f *testing.F) {
	b, _ := gomoku.NewBoard(surface.Plane, 15)
	for _, name := range []string{"h8", "H8", "h08", "a+1", "p1", ""} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if c, err := b.Parse(name); err == nil && b.Name(c) != name {
			t.Errorf("%q was read as %s", name, b.Name(c))
		}
	})
}
