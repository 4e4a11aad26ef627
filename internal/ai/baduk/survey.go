package baduk

import (
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// survey is who held each point at the end of some playouts.
type survey struct {
	playouts int32
	// sums counts 1 for each time that Black did, and -1 for White.
	sums []int32
}

func newSurvey(b *baduk.Board) survey { return survey{sums: make([]int32, b.Len())} }

// hold returns how firmly a side holds a point, from -100 to 100.
func (s survey) hold(c surface.Cell, side baduk.Stone) int {
	return int(int64(s.sums[c]*signs[side]) * 100 / int64(max(s.playouts, 1)))
}

const (
	// A stone is taken for dead if its side's hold is below doomed. It is not 0,
	// because playouts sometimes lose a seki that players would keep.
	doomed = -30
	// firm is the hold at which a point is somebody's.
	firm = 50
)

// dead returns the stones of the chains that are doomed, in ascending order.
func (s survey) dead(g *baduk.Goban) (stones []surface.Cell) {
	holds := make([]int, len(s.sums)) // by head
	for c := range surface.Cell(len(s.sums)) {
		if g.At(c) != baduk.Empty {
			holds[g.Head(c)] += s.hold(c, g.At(c))
		}
	}
	for c := range surface.Cell(len(s.sums)) {
		if g.At(c) != baduk.Empty && holds[g.Head(c)] < doomed*g.ChainLen(c) {
			stones = append(stones, c)
		}
	}
	return stones
}

// Estimate is how a game is expected to end.
type Estimate struct {
	// Dead holds whole chains, in ascending order.
	Dead []surface.Cell
	// Owners holds the side that each point is likely to count for, or Empty.
	Owners []baduk.Stone
}

// Guess judges a position by playouts. The same position always gets the same
// answer, so what the page suggests is what the computer accepts.
func Guess(p *baduk.Position) Estimate {
	const work, fewest, most = 100_000, 200, 1000 // points in all; playouts
	start, s := fieldOf(p), newSurvey(p.Board())
	player := newPlayout(start, start.Key())
	for i := range min(most, max(fewest, work/p.Board().Len())) {
		if player.become(start); p.Passes() >= 2 { // it is nobody's move
			player.toMove = baduk.Black + baduk.Stone(i%2)
		}
		player.finish((*playout).plausibleMove)
		player.count(&s)
	}
	e := Estimate{Dead: s.dead(start.Goban), Owners: make([]baduk.Stone, p.Board().Len())}
	for c := range surface.Cell(len(e.Owners)) {
		switch hold := s.hold(c, baduk.Black); {
		case hold >= firm:
			e.Owners[c] = baduk.Black
		case hold <= -firm:
			e.Owners[c] = baduk.White
		default:
			e.Owners[c] = start.At(c)
		}
	}
	for _, c := range e.Dead {
		e.Owners[c] = start.At(c).Other()
	}
	return e
}
