// Package terrain measures a board by its step tables, for evaluations that
// must know near from far and the rim from the centre on any surface.
package terrain

import (
	"slices"

	"github.com/tabletope/tabletope/surface"
)

// MaxCells is the most cells that a board may have.
const MaxCells = 255

// Far is the greatest distance that is told from others.
const Far = 15

// Field holds a small number for each cell.
type Field [MaxCells + 1]uint8

// At returns the number for c, without a bounds check.
func (f *Field) At(c surface.Cell) int { return int(f[uint8(c)]) }

// Map holds the measurements of a board.
type Map struct {
	// Centrality is how much nearer a cell lies to all the others than the most
	// remote does, on average, in quarters of a step. It runs from 0 to 12 on a
	// chessboard, and is 0 all over a torus.
	Centrality Field
	// FromSide is the distance along a rank to its end, and Far on a rank that has none.
	FromSide Field

	board *surface.Board
	apart []Field // by cell plus one
}

var (
	allWays    = []surface.Dir{surface.N, surface.NE, surface.E, surface.SE, surface.S, surface.SW, surface.W, surface.NW}
	orthogonal = []surface.Dir{surface.N, surface.E, surface.S, surface.W}
)

// New measures a board.
func New(b *surface.Board) *Map {
	m := &Map{board: b}
	m.apart = append(m.apart, m.Spread(nil, allWays...))
	var remoteness []int
	var sides []surface.Cell
	for c := range b.Cells() {
		west, _ := b.Step(c, surface.W)
		if east, _ := b.Step(c, surface.E); west == surface.NoCell || east == surface.NoCell {
			sides = append(sides, c)
		}
		m.apart = append(m.apart, m.Spread([]surface.Cell{c}, allWays...))
		sum, steps := 0, m.Spread([]surface.Cell{c}, orthogonal...)
		for other := range b.Cells() {
			sum += steps.At(other)
		}
		remoteness = append(remoteness, sum)
	}
	m.FromSide = m.Spread(sides, surface.W, surface.E)
	most := slices.Max(remoteness)
	for c, sum := range remoteness {
		m.Centrality[c] = uint8((4*(most-sum) + b.Len()/2) / b.Len())
	}
	return m
}

// From returns a king's distance from c to each cell. All are [Far] from NoCell.
func (m *Map) From(c surface.Cell) *Field { return &m.apart[c+1] }

// FromRank returns each cell's distance along its file from the rank of c.
func (m *Map) FromRank(c surface.Cell) Field {
	rank := []surface.Cell{c}
	for _, d := range []surface.Dir{surface.W, surface.E} {
		for at := range m.board.Slide(c, d) {
			rank = append(rank, at)
		}
	}
	return m.Spread(rank, surface.N, surface.S)
}

// Spread returns each cell's distance from the nearest source, by steps in the given directions.
func (m *Map) Spread(sources []surface.Cell, dirs ...surface.Dir) (steps Field) {
	for c := range steps {
		steps[c] = Far
	}
	for _, c := range sources {
		steps[c] = 0
	}
	for queue := slices.Clone(sources); len(queue) > 0; queue = queue[1:] {
		for _, d := range dirs {
			if to, _ := m.board.Step(queue[0], d); to != surface.NoCell && steps[to] > steps[queue[0]]+1 {
				steps[to] = steps[queue[0]] + 1
				queue = append(queue, to)
			}
		}
	}
	return steps
}
