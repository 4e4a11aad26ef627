package diagram

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/surface"
)

// Layout is an empty board as the browser's two views are told it. Directions
// are numbered clockwise from 0, which is up.
type Layout struct {
	Surface string `json:"surface"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Ground  Ground `json:"ground"`
	// ChartHeight is the number of rows in each of the charts that the board is drawn as.
	ChartHeight int `json:"chartHeight"`
	// Custom is set for a board of the user's own. Its charts touch only by their seams, and it has no 3D shape.
	Custom  bool     `json:"custom,omitempty"`
	Columns []string `json:"columns"`
	Rows    []string `json:"rows"`
	Names   []string `json:"names"`
	// Next and Twists hold the step from a cell in a direction at index 8*cell + direction.
	// Next is -1 where there is no step.
	Next   []int  `json:"next"`
	Twists []int  `json:"twists"`
	Seams  []Seam `json:"seams"`
	// Cones holds every place on the border where a cone point appears.
	Cones []Point `json:"cones"`
	// Stars holds the cells that are marked on the empty board.
	Stars []surface.Cell `json:"stars,omitempty"`
	// Lattice is set for a crystal, which has names but no rows, columns or steps.
	Lattice *Lattice `json:"lattice,omitempty"`
}

// Point is a corner of cells, counted in cells from the top left of the diagram.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
	// Chart is the one that it belongs to, from 0, on a custom board, where the foot of one is not the top of the next.
	Chart int `json:"chart,omitempty"`
}

// Seam is two arrows along the border, which are glued head to head and tail to tail.
type Seam struct {
	Arrows [2]Arrow `json:"arrows"`
}

// Arrow is a stretch of the border, on the side that lies in direction Side.
type Arrow struct {
	Tail Point `json:"tail"`
	Head Point `json:"head"`
	Side int   `json:"side"`
}

// Layout returns the board of the diagram.
func (d Diagram) Layout() Layout {
	l := Layout{
		Surface: d.Surface, Ground: cmp.Or(d.Ground, Points), Names: d.Names, Stars: d.Stars, Lattice: d.Lattice,
		Columns: append([]string{}, d.Columns...), Rows: append([]string{}, d.Rows...),
		Next: []int{}, Twists: []int{}, Seams: []Seam{}, Cones: []Point{},
	}
	b := d.Board
	if b == nil {
		return l
	}
	l.Width, l.Height, l.ChartHeight = b.Width(), b.Height(), cmp.Or(d.ChartHeight, b.Height()/b.Charts())
	l.Custom = custom.Is(d.Surface)
	for c := range b.Cells() {
		for dir := range surface.Dirs {
			next, _ := b.Step(c, dir)
			l.Next, l.Twists = append(l.Next, int(next)), append(l.Twists, int(b.Twist(c, dir)))
		}
	}
	for _, seam := range b.Seams() {
		first, second := arrowAlong(b, seam.A), arrowAlong(b, seam.B)
		if seam.Reversed {
			second.Tail, second.Head = second.Head, second.Tail
		}
		l.Seams = append(l.Seams, Seam{Arrows: [2]Arrow{first, second}})
	}
	for _, cone := range b.Cones() {
		for _, corner := range cone.Corners {
			x, y := b.XY(corner.Cell)
			dx, dy := corner.Dir.Offset()
			if p := (Point{X: x + (dx+1)/2, Y: y + (dy+1)/2, Chart: y * b.Charts() / b.Height()}); !slices.Contains(l.Cones, p) {
				l.Cones = append(l.Cones, p)
			}
		}
	}
	return l
}

func arrowAlong(b *surface.Board, s surface.Stretch) Arrow {
	rows := b.Height() / b.Charts()
	at := func(along int) Point {
		switch chart := s.Start / b.Width(); s.Side {
		case surface.N:
			return Point{along - chart*b.Width(), chart * rows, chart}
		case surface.S:
			return Point{along - chart*b.Width(), (chart + 1) * rows, chart}
		case surface.W:
			return Point{0, along, s.Start / rows}
		default:
			return Point{b.Width(), along, s.Start / rows}
		}
	}
	return Arrow{Tail: at(s.Start), Head: at(s.Start + s.Length), Side: int(s.Side)}
}
