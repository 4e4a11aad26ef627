package shogi

import "github.com/tabletope/tabletope/surface"

// ray is all that a slide from one cell in one direction passes on an empty board.
type ray struct {
	cells Set
	legs  []leg
}

// leg is a stretch of a ray whose cells are met in rising or in falling order,
// so that a bit scan finds the first piece on it. A seam may begin a new leg,
// and a ray that crosses itself has that cell in two.
type leg struct {
	cells   Set
	falling bool
}

func newRay(b *surface.Board, start surface.Cell, d surface.Dir) ray {
	var r ray
	previous := start
	for c := range b.Slide(start, d) {
		if n, falling := len(r.legs), c < previous; n == 0 || r.legs[n-1].falling != falling {
			r.legs = append(r.legs, leg{falling: falling})
		}
		last := &r.legs[len(r.legs)-1]
		last.cells, r.cells, previous = last.cells.With(c), r.cells.With(c), c
	}
	return r
}

// seen returns the cells of the ray up to and including the first that is occupied.
func (r *ray) seen(occupied Set) Set {
	var seen Set
	for i := range r.legs {
		l := &r.legs[i]
		switch blockers := l.cells.And(occupied); {
		case blockers.Empty():
			seen = seen.Or(l.cells)
		case l.falling:
			last := singles[blockers.highest()]
			return seen.Or(l.cells.Minus(last.upToLowest())).Or(last)
		default:
			return seen.Or(l.cells.And(blockers.upToLowest()))
		}
	}
	return seen
}
