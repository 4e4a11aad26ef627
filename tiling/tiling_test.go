package tiling_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/tiling"
)

const (
	width, height = 12, 10
	cells         = width * height
	segments      = 8
)

func squares() *tiling.Tiling {
	t, _ := tiling.New(width, height)
	return t
}

// scrambled has random corners, a fifth of them square, and random walls too gentle to cross.
func scrambled(random *rand.Rand) *tiling.Tiling {
	t := squares()
	for i := range cells {
		var figure tiling.Figure
		for k := range figure.A {
			figure.A[k], figure.B[k] = (random.Float64()-0.5)/6, (random.Float64()-0.5)/6
		}
		t.SetFigure(i%width, i/width, figure)
		if random.IntN(5) > 0 {
			t.SetSplit(i%width, i/width, (random.Float64()-0.5)/2)
		}
	}
	return t
}

func TestNewRefusesOddAndExtremeSides(t *testing.T) {
	for _, side := range []int{-2, 0, 1, 7, 258} {
		if _, err := tiling.New(4, side); err == nil {
			t.Errorf("a side of %d is accepted", side)
		}
	}
}

func TestFullSplitsGiveHexagonsWithEqualWalls(t *testing.T) {
	for _, h := range []float64{tiling.MaxSplit, -1} { // the second is more than a split can be
		board := squares()
		for i := range cells {
			board.SetSplit(i%width, i/width, h)
		}
		walls := board.Walls(11, 9)
		for _, w := range walls {
			if length := math.Hypot(w.To.X-w.From.X, w.To.Y-w.From.Y); len(walls) != 6 || math.Abs(length-math.Sqrt(0.5)) > 1e-12 {
				t.Errorf("split %v: one of %d walls is %v long", h, len(walls), length)
			}
		}
	}
}

func TestEveryPointIsInExactlyOneCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	drawing := scrambled(random).Draw(segments)
	points := []tiling.Point{{}, {X: 3, Y: 4}, drawing.Cells[30][0][3], drawing.Cells[30][1][0]} // on walls
	for range 4000 {
		points = append(points, tiling.Point{X: random.Float64() * width, Y: random.Float64() * height})
	}
	for _, p := range points {
		if holders := drawing.AppendCellsAt(nil, p); len(holders) != 1 {
			t.Errorf("%v is in cells %v", p, holders)
		}
	}
}

func TestCensusAndAreaOfRandomMorphs(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		board := scrambled(random)
		drawing := board.Draw(64)
		var exact, drawn float64
		split := 0
		for i, outline := range drawing.Cells {
			area := board.Area(i%width, i/width)
			if exact, drawn = exact+area, drawn+outline.Area(); math.Abs(area-outline.Area()) > 2e-4 {
				t.Fatalf("cell %d has area %v, but is drawn with %v", i, area, outline.Area())
			}
			if math.Abs(board.Split(i%width, i/width)) >= 0.5/tiling.Grain {
				split++
			}
		}
		if math.Abs(exact-cells) > 1e-9 || drawn != cells {
			t.Errorf("the total area is %v, and %v as drawn", exact, drawn)
		}
		// Each split corner adds a vertex and an edge, so V − E + F = 0 and 1/f̄ + 1/v̄ = ½.
		if c := drawing.Census(); c.Faces != cells || c.Vertices != cells+split || c.Edges != 2*cells+split || c.Sides != 2*c.Edges {
			t.Errorf("with %d split corners: V=%d E=%d F=%d and %d sides", split, c.Vertices, c.Edges, c.Faces, c.Sides)
		}
	}
}

func TestCensusSeesAWallThatTwoCellsDrawDifferently(t *testing.T) {
	drawing := squares().Draw(segments)
	drawing.Cells[0][1][4].X += 0.25
	if c := drawing.Census(); c.Edges != 2*cells+1 || !slices.Equal(c.Neighbours[0], []int{108, -1, 12, 11}) {
		t.Errorf("E=%d, and cell 0 touches %v", c.Edges, c.Neighbours[0])
	}
}

func TestWallsRunBothWaysAlike(t *testing.T) {
	board := scrambled(rand.New(rand.NewPCG(5, 6)))
	bottom := board.Walls(3, 4)[0]
	below := board.Walls(3, 3)
	top := below[slices.IndexFunc(below, func(w tiling.Wall) bool { return w.From == bottom.To && w.To == bottom.From })]
	if p, q := bottom.At(0.3), top.At(0.7); math.Hypot(p.X-q.X, p.Y-q.Y) > 1e-12 {
		t.Errorf("one cell has %v, and the other %v", p, q)
	}
}

func TestABulgeMovesAreaFromLeftToRight(t *testing.T) {
	board := squares()
	board.SetFigure(5, 5, tiling.Figure{A: tiling.Curve{0.2, 0.3, 0.1, 0.1}})
	if left, right := board.Area(4, 5), board.Area(5, 5); math.Abs(left-0.9) > 1e-12 || math.Abs(right-1.1) > 1e-12 {
		t.Errorf("the areas are %v and %v, want 0.9 and 1.1", left, right)
	}
}
