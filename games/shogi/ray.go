package shogi

import (
	"iter"
	"math/bits"

	"github.com/tabletope/tabletope/surface"
)

// ray is all that a slide from one cell in one direction passes on an empty board.
type ray struct {
	cells Set
	legs  []leg
}

// leg is a stretch of a ray whose cells lie in one word of a Set and are met in
// rising or in falling order, so that one bit scan finds the first piece on it.
// A seam just begins a new leg, and a ray that crosses itself has a cell in two.
type leg struct {
	cells   uint64
	word    uint8
	falling bool
}

// line yields the cells of a slide, which ends at an edge, a cone point or its own start.
func line(b *surface.Board, start surface.Cell, d surface.Dir) iter.Seq[surface.Cell] {
	return func(yield func(surface.Cell) bool) {
		c, heading := b.Step(start, d)
		for c != surface.NoCell && c != start && yield(c) {
			c, heading = b.Step(c, heading)
		}
	}
}

func newRay(b *surface.Board, start surface.Cell, d surface.Dir) ray {
	var r ray
	previous := start
	for c := range line(b, start, d) {
		word, falling := uint8(c/64), c < previous
		if n := len(r.legs); n == 0 || r.legs[n-1].word != word || r.legs[n-1].falling != falling {
			r.legs = append(r.legs, leg{word: word, falling: falling})
		}
		r.legs[len(r.legs)-1].cells |= 1 << (c % 64)
		r.cells, previous = r.cells.With(c), c
	}
	return r
}

// slide adds to seen the cells of the ray up to and including the first that is occupied.
func (r *ray) slide(occupied, seen *words) {
	for _, l := range r.legs {
		blockers := l.cells & occupied[l.word&3]
		switch {
		case blockers == 0:
			seen[l.word&3] |= l.cells
			continue
		case l.falling:
			seen[l.word&3] |= l.cells & -(1 << ((bits.Len64(blockers) - 1) & 63)) // from the highest blocker up
		default:
			seen[l.word&3] |= l.cells & (blockers ^ (blockers - 1)) // from the lowest blocker down
		}
		return
	}
}

// seen returns the cells of the ray up to and including the first that is occupied.
func (r *ray) seen(occupied Set) Set {
	var seen words
	r.slide(&words{occupied.low, occupied.mid, occupied.high}, &seen)
	return seen.set()
}
