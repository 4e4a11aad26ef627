package diagram

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/surface"
)

// after returns the diagram of a game of gomoku on 5 by 5.
func after(t *testing.T, surfaceName, moves string) Diagram {
	t.Helper()
	p, err := game.Catalogue{gomoku.Definition()}.Replay(game.Record{
		Game: gomoku.Name, Options: game.Options{"surface": surfaceName, "size": 5}, Actions: strings.Fields(moves),
	})
	if err != nil {
		t.Fatal(err)
	}
	d, err := Of(p.View(game.NoSeat))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestDiagramOfAWinAcrossAReversedSeam(t *testing.T) {
	d := after(t, surface.Mobius, "d2 a1 e2 b1 a4 c1 b4 d1 c4")
	if got := strings.Join(slices.Concat(d.Columns, d.Rows), ""); got != "abcde12345" || d.Names[8] != "d2" {
		t.Errorf("the margins read %s, and cell 8 is %s", got, d.Names[8])
	}
	if len(d.Stones) != 9 || !slices.Equal(d.Stones[:2], []Stone{{Cell: 8, Seat: 0, Number: 1}, {Cell: 0, Seat: 1, Number: 2}}) {
		t.Errorf("stones = %v", d.Stones)
	}
	const east = surface.E
	if want := [][]Visit{{{8, east}, {9, east}, {15, east}, {16, east}, {17, east}}}; !reflect.DeepEqual(d.Lines, want) {
		t.Errorf("lines = %v, want %v", d.Lines, want)
	}
}

func TestAnUnknownViewHasNoDiagram(t *testing.T) {
	if _, err := Of("h8"); err == nil || game.AsRefusal(err).Code != "no_diagram" {
		t.Errorf("err = %v", err)
	}
}

func TestLayoutHasArrowsAndEachConeOnce(t *testing.T) {
	var (
		corners = []Point{{X: 0, Y: 0}, {X: 5, Y: 0}, {X: 0, Y: 5}, {X: 5, Y: 5}}
		top     = Arrow{corners[0], corners[1], int(surface.N)}
		bottom  = Arrow{corners[2], corners[3], int(surface.S)}
		left    = Arrow{corners[0], corners[2], int(surface.W)}
		right   = Arrow{corners[1], corners[3], int(surface.E)}
	)
	back := func(a Arrow) Arrow { return Arrow{a.Head, a.Tail, a.Side} }
	seam := func(a, b Arrow) Seam { return Seam{[2]Arrow{a, b}} }
	for _, tt := range []struct {
		surface string
		seams   []Seam
		cones   []Point
	}{
		{surface.Plane, nil, nil},
		{surface.Cylinder, []Seam{seam(left, right)}, nil},
		{surface.Torus, []Seam{seam(left, right), seam(top, bottom)}, nil},
		{surface.Mobius, []Seam{seam(left, back(right))}, nil},
		{surface.Klein, []Seam{seam(left, back(right)), seam(top, bottom)}, nil},
		{surface.Projective, []Seam{seam(left, back(right)), seam(top, back(bottom))}, corners},
		{surface.Sphere, []Seam{seam(left, top), seam(right, bottom)}, corners},
	} {
		l := after(t, tt.surface, "").Layout()
		if l.Seams == nil || l.Cones == nil {
			t.Errorf("%s: a list would be null in JSON", tt.surface)
		}
		if !slices.Equal(l.Seams, tt.seams) || !slices.Equal(inReadingOrder(l.Cones), tt.cones) {
			t.Errorf("%s: got %v and cones %v, want %v and %v", tt.surface, l.Seams, l.Cones, tt.seams, tt.cones)
		}
	}
}

func TestAConeBetweenTwoCellsAppearsOnce(t *testing.T) {
	// The top side is folded in half, so two cells meet at its middle.
	fold := surface.Seam{A: surface.Stretch{Side: surface.N, Length: 2}, B: surface.Stretch{Side: surface.N, Start: 2, Length: 2}, Reversed: true}
	board, err := surface.New(surface.Gluing{Width: 4, Height: 3, Seams: []surface.Seam{fold}})
	if err != nil {
		t.Fatal(err)
	}
	if cones := (Diagram{Board: board}).Layout().Cones; !slices.Equal(cones, []Point{{X: 2, Y: 0}}) {
		t.Errorf("cones = %v", cones)
	}
}

func TestLayoutHoldsEightStepsACell(t *testing.T) {
	l := after(t, surface.Mobius, "").Layout()
	// From e1 the top is an edge, and the seam leads to a5 and a4, swapping up and down.
	const e1, swapsUpAndDown = 4 * 8, 6
	if next := l.Next[e1 : e1+8]; len(l.Next) != 200 || !slices.Equal(next, []int{-1, -1, 20, 15, 9, 8, 3, -1}) {
		t.Errorf("of %d steps, those from e1 are %v", len(l.Next), next)
	}
	if twists := l.Twists[e1+2 : e1+5]; !slices.Equal(twists, []int{swapsUpAndDown, swapsUpAndDown, 0}) {
		t.Errorf("the twists from e1 to E, SE and S are %v", twists)
	}
}

func inReadingOrder(points []Point) []Point {
	return slices.SortedFunc(slices.Values(points), func(a, b Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}
