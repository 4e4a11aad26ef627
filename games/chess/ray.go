package chess

import (
	"iter"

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
	next  *leg
}

// ray is a slide from one cell in one direction.
type ray struct {
	leg
	// span holds the cells of all its legs.
	span Set
}

// fan holds a rook's or a bishop's four rays from one cell.
type fan struct {
	rising, falling [2]ray
	// span holds the cells of all its rays.
	span Set
}

// slide yields each cell of the line from c in direction d, with the direction
// of the step onto it, until the line ends or comes back to c.
func (b *Board) slide(c surface.Cell, d surface.Dir) iter.Seq2[surface.Cell, surface.Dir] {
	return func(yield func(surface.Cell, surface.Dir) bool) {
		for at, heading := c, d; ; {
			next, onward := b.Step(at, heading)
			if next == surface.NoCell || next == c || !yield(next, heading) {
				return
			}
			at, heading = next, onward
		}
	}
}

// newFan returns the rays from c in direction first, which is E or SE, and at right angles to it.
func (b *Board) newFan(c surface.Cell, first surface.Dir) (f fan) {
	for i, d := range [2]surface.Dir{first, first + 2} {
		f.rising[i], f.falling[i] = b.newRay(c, d, true), b.newRay(c, d.Reverse(), false)
		f.span = f.span.Or(f.rising[i].span).Or(f.falling[i].span)
	}
	return f
}

func (b *Board) newRay(c surface.Cell, d surface.Dir, rising bool) (r ray) {
	last, previous := &r.leg, c
	for at := range b.slide(c, d) {
		if (at > previous) != rising && !last.cells.Empty() {
			last.next = new(leg)
			last = last.next
		}
		last.cells, r.span, previous = last.cells.With(at), r.span.With(at), at
	}
	return r
}

// rise returns the cells of a rising ray up to and including the first that is occupied.
func (l *leg) rise(occupied Set) (path Set) {
	for l.next != nil && !l.cells.meets(occupied) {
		path, l = path.Or(l.cells), l.next
	}
	return path.Or(l.cells.And(l.cells.And(occupied).upToLowest()))
}

// fall is rise for a falling ray.
func (l *leg) fall(occupied Set) (path Set) {
	for l.next != nil && !l.cells.meets(occupied) {
		path, l = path.Or(l.cells), l.next
	}
	return path.Or(l.cells.And(l.cells.And(occupied).downToHighest()))
}

// reach returns the cells that a slider attacks along the fan.
func (f *fan) reach(occupied Set) Set {
	return f.rising[0].rise(occupied).Or(f.rising[1].rise(occupied)).
		Or(f.falling[0].fall(occupied)).Or(f.falling[1].fall(occupied))
}

// rays is the number of rays in a fan.
const rays = 4

// pathTo returns the cells of the fan's ray i up to and including its first
// man, if that is one of the sliders. Otherwise it returns none.
func (f *fan) pathTo(sliders Set, i int, occupied Set) Set {
	var path Set
	if i < len(f.rising) {
		if r := &f.rising[i]; r.span.meets(sliders) {
			path = r.rise(occupied)
		}
	} else if r := &f.falling[i%2]; r.span.meets(sliders) {
		path = r.fall(occupied)
	}
	if !path.meets(sliders) {
		return Set{}
	}
	return path
}
