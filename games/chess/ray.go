package chess

import (
	"math/bits"

	"github.com/tabletope/tabletope/surface"
)

// A slide may wind round a board four times and cross itself, which is far too
// many cells to index a table by their men. So each ray is cut into legs, along
// which the cells' numbers only rise, or only fall. The first man on a leg is
// then its lowest or highest bit, and is found without a walk. On the plane
// every ray is one leg.

// leg is a stretch of a ray, and the way on if no man stands there.
type leg struct {
	cells Set
	// earlier holds the cells of the legs before it.
	earlier Set
	next    *leg
}

// fan holds a rook's or a bishop's four rays from one cell.
type fan struct {
	// Each ray is given by its first leg.
	rising, falling [2]leg
	// span holds the cells of all its rays, and nearest the first cell of each.
	span, nearest Set
}

// newFan returns the rays from c in direction first, which is E or SE, and at right angles to it.
func (b *Board) newFan(c surface.Cell, first surface.Dir) (f fan) {
	for i, d := range [2]surface.Dir{first, first + 2} {
		f.rising[i], f.falling[i] = b.newRay(c, d, true), b.newRay(c, d.Reverse(), false)
		f.nearest = f.nearest.Or(b.neighbour(c, d)).Or(b.neighbour(c, d.Reverse()))
	}
	f.span = f.reach(Set{})
	return f
}

func (b *Board) newRay(c surface.Cell, d surface.Dir, rising bool) (first leg) {
	last, previous := &first, c
	for at := range b.Slide(c, d) {
		if (at > previous) != rising && !last.cells.Empty() {
			last.next = &leg{earlier: last.earlier.Or(last.cells)}
			last = last.next
		}
		last.cells, previous = last.cells.With(at), at
	}
	return first
}

// stop returns the leg on which a slide ends: the first with a man on it, or else the last.
func (l *leg) stop(occupied Set) *leg {
	for l.next != nil && !l.cells.meets(occupied) {
		l = l.next
	}
	return l
}

// rise returns the cells of a slide that ends on this rising leg, its first man
// included. It and fall spell out the words of a Set, to be small enough to inline.
func (l *leg) rise(occupied Set) Set {
	// Subtracting one flips every bit up to the lowest that is set.
	lo, hi := l.cells.lo&occupied.lo, l.cells.hi&occupied.hi
	less, borrow := bits.Sub64(lo, 1, 0)
	return Set{l.earlier.lo | l.cells.lo&(lo^less), l.earlier.hi | l.cells.hi&(hi^(hi-borrow))}
}

// fall is rise for a falling leg.
func (l *leg) fall(occupied Set) Set {
	lo, hi := l.cells.lo&fromHighest(l.cells.lo&occupied.lo), l.cells.hi&occupied.hi
	if hi != 0 {
		lo = 0
	}
	return Set{l.earlier.lo | lo, l.earlier.hi | l.cells.hi&fromHighest(hi)}
}

// fromHighest returns the bits from the highest that is set upward, or all if none is.
func fromHighest(word uint64) uint64 { return ^uint64(0) << ((bits.Len64(word|1) - 1) & 63) }

// reach returns the cells that a slider attacks along the fan.
func (f *fan) reach(occupied Set) Set {
	if f.nearest.Minus(occupied).Empty() {
		return f.nearest
	}
	cells := f.rising[0].stop(occupied).rise(occupied)
	cells = cells.Or(f.rising[1].stop(occupied).rise(occupied))
	cells = cells.Or(f.falling[0].stop(occupied).fall(occupied))
	return cells.Or(f.falling[1].stop(occupied).fall(occupied))
}

// paths returns the same cells as reach, ray by ray.
func (f *fan) paths(occupied Set) [4]Set {
	return [4]Set{
		f.rising[0].stop(occupied).rise(occupied), f.rising[1].stop(occupied).rise(occupied),
		f.falling[0].stop(occupied).fall(occupied), f.falling[1].stop(occupied).fall(occupied),
	}
}
