// Package surface turns a rectangle with glued sides into a graph with
// directions: for each cell and direction, the next cell and the direction
// there. Games, engines and views move by these tables and never by arithmetic
// on coordinates, so to them a new surface is only data.
package surface

import (
	"iter"
	"slices"
)

// MaxCells is the most cells that a board may have.
const MaxCells = 4096

// Cell numbers the cells of a board from 0, row by row from the top left.
type Cell int16

// NoCell stands where a step leads nowhere.
const NoCell Cell = -1

// Board holds the step tables of a gluing. It never changes, so any number of
// games and goroutines may share one.
type Board struct {
	gluing Gluing
	charts int
	steps  [][Dirs]step
	cones  []Cone
}

type step struct {
	to    Cell
	twist Twist
}

// New builds the tables of a gluing, or says why it describes no surface.
func New(g Gluing) (*Board, error) { return NewCharts(g, 1) }

// NewCharts is [New] for a rectangle that is cut into charts of equal height, one
// below another. Each has its own N and S sides, and they touch only by the seams.
func NewCharts(g Gluing, charts int) (*Board, error) {
	if err := g.check(charts); err != nil {
		return nil, err
	}
	g.Seams = slices.Clone(g.Seams)
	b := &Board{gluing: g, charts: charts, steps: make([][Dirs]step, g.Width*g.Height)}
	for c := range b.Cells() {
		x, y := b.XY(c)
		for d := range Dirs {
			dx, dy := d.Offset()
			b.steps[c][d] = step{to: b.At(x+dx, y+dy)}
			if (y+dy)/b.chartHeight() != y/b.chartHeight() {
				b.steps[c][d].to = NoCell
			}
		}
	}
	for _, seam := range g.Seams {
		b.join(seam.A, seam.B, seam.Reversed)
		b.join(seam.B, seam.A, seam.Reversed)
	}
	b.joinCorners()
	return b, nil
}

// join sets the orthogonal steps that leave by one stretch and enter by another.
func (b *Board) join(from, to Stretch, reversed bool) {
	twist := crossing(from, to, reversed)
	for i := range from.Length {
		j := i
		if reversed {
			j = to.Length - 1 - i
		}
		b.steps[b.borderCell(from, i)][from.Side] = step{b.borderCell(to, j), twist}
	}
}

func (b *Board) borderCell(s Stretch, i int) Cell {
	x, top := (s.Start+i)%b.Width(), s.Start/b.Width()*b.chartHeight()
	switch s.Side {
	case N:
		return b.At(x, top)
	case S:
		return b.At(x, top+b.chartHeight()-1)
	case W:
		return b.At(0, s.Start+i)
	default:
		return b.At(b.Width()-1, s.Start+i)
	}
}

// Width returns the number of columns in the diagram.
func (b *Board) Width() int { return b.gluing.Width }

// Height returns the number of rows in the diagram.
func (b *Board) Height() int { return b.gluing.Height }

// Charts returns the number of charts, which is 1 unless [NewCharts] was given more.
func (b *Board) Charts() int { return b.charts }

func (b *Board) chartHeight() int { return b.Height() / b.charts }

// Seams returns the seams of the gluing, in the order given.
func (b *Board) Seams() []Seam { return slices.Clone(b.gluing.Seams) }

// Len returns the number of cells.
func (b *Board) Len() int { return len(b.steps) }

// Has reports whether c is a cell of the board.
func (b *Board) Has(c Cell) bool { return c >= 0 && int(c) < len(b.steps) }

// Cells yields every cell in ascending order.
func (b *Board) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for c := range Cell(len(b.steps)) {
			if !yield(c) {
				return
			}
		}
	}
}

// At returns the cell in column x and row y of the diagram, or NoCell outside it.
func (b *Board) At(x, y int) Cell {
	if x < 0 || y < 0 || x >= b.Width() || y >= b.Height() {
		return NoCell
	}
	return Cell(y*b.Width() + x)
}

// XY returns the column and row of c in the diagram, for notation and drawing.
func (b *Board) XY(c Cell) (x, y int) { return int(c) % b.Width(), int(c) / b.Width() }

// Step returns the next cell of the line through c in direction d, and the
// line's direction there. It returns NoCell at an edge, and for a diagonal
// aimed at a cone point. A step back from there, reversed, undoes it.
func (b *Board) Step(c Cell, d Dir) (Cell, Dir) {
	s := b.steps[c][d]
	return s.to, s.twist.Apply(d)
}

// Twist returns what the step from c in direction d does to every direction.
// It carries a piece's facing, or the rest of a knight's jump, across a seam.
func (b *Board) Twist(c Cell, d Dir) Twist { return b.steps[c][d].twist }
