package gomoku_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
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
	var vectors struct {
		Lines []struct {
			Surface     string
			Size, Count int
		}
		Cases []struct {
			Name   string
			Record game.Record
			Expect struct {
				Over    bool
				Winner  game.Seat
				Illegal *int
			}
		}
	}
	text, err := os.ReadFile("testdata/vectors.json")
	if err == nil {
		err = json.Unmarshal(text, &vectors)
	}
	if err != nil || len(vectors.Lines) == 0 || len(vectors.Cases) == 0 {
		t.Fatal("no vectors:", err)
	}
	for _, v := range vectors.Lines {
		if b, err := gomoku.NewBoard(v.Surface, v.Size); err != nil || len(b.Sets()) != v.Count {
			t.Errorf("%+v: wrong number of winning sets (%v)", v, err)
		}
	}
	for _, v := range vectors.Cases {
		p, err := game.Catalogue{gomoku.Definition()}.Replay(v.Record)
		if err != nil {
			if at := game.AsRefusal(err).Index; at == nil || v.Expect.Illegal == nil || *at != *v.Expect.Illegal {
				t.Errorf("%s: %v", v.Name, err)
			}
			continue
		}
		result, winner := p.Turn().Result, game.NoSeat
		if result != nil {
			winner = result.Winner
		}
		hasLine := len(p.View(game.NoSeat).(gomoku.View).Lines) > 0
		if v.Expect.Illegal != nil || (result != nil) != v.Expect.Over || winner != v.Expect.Winner || hasLine != (winner != game.NoSeat) {
			t.Errorf("%s: result %v, winning line %v", v.Name, result, hasLine)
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
