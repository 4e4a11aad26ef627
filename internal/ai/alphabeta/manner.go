package alphabeta

import (
	"slices"

	"github.com/tabletope/tabletope/surface"
)

// manner is how a search departs from the best play that it could find.
type manner struct {
	seed uint64 // of the player and the position
	// whim is the spread of the seeded favour that root moves get, in hundredths of the game's Swing.
	whim int
	oversight
}

// oversight is the chance, in percent, of not seeing that the opponent could
// answer with a given capture: any capture, and one that comes across a seam.
type oversight struct{ anywhere, acrossSeams int }

func (o oversight) careless() bool { return o != oversight{} }

// draw returns a number below n that is fixed by the seed and a move.
func (m manner) draw(code uint32, n int) int { return int(scramble(m.seed+uint64(code)) % uint64(n)) }

// favour returns the bonus of a root move. It lets seeds choose differently
// among the moves that score near the best.
func (s *searcher) favour(m Move) int { return s.manner.draw(m.Code, s.margin(s.manner.whim)+1) }

// overlook strikes from the opponent's captures those that the player does not
// see. It misses the same ones whichever move it is weighing, as a person would.
func (s *searcher) overlook(f *frame) {
	captures := len(f.moves)
	if f.quietsOwed {
		if s.listQuiets(1); len(f.moves) == captures {
			return // the opponent must be left some move
		}
	}
	f.moves = slices.DeleteFunc(f.moves, func(m Move) bool {
		luck := s.manner.draw(m.Code, 100)
		return m.Gain > 0 && (luck < s.manner.anywhere || luck < s.manner.acrossSeams && s.onlyAcrossSeams(m))
	})
}

func (s *searcher) onlyAcrossSeams(m Move) bool {
	return !slices.ContainsFunc(s.Routes(m.Code), func(r surface.Route) bool { return inPlainSight(s.Surface(), r) })
}

// inPlainSight reports whether each step of a route leads where the diagram draws it.
func inPlainSight(b *surface.Board, route surface.Route) bool {
	c := route.From
	for _, d := range route.Steps {
		x, y := b.XY(c)
		dx, dy := d.Offset()
		if c, _ = b.Step(c, d); c != b.At(x+dx, y+dy) {
			return false
		}
	}
	return true
}
