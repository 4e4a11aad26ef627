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

// losses returns the stones of the chains that playouts lose, in ascending order.
// Those in seki are lost only because a small chain gives itself up rather than pass.
func (s survey) losses(f *field) (dead, seki []surface.Cell) {
	holds := make([]int, len(s.sums)) // by head
	for c := range surface.Cell(len(s.sums)) {
		if f.At(c) != baduk.Empty {
			holds[f.Head(c)] += s.hold(c, f.At(c))
		}
	}
	for c := range surface.Cell(len(s.sums)) {
		switch {
		case f.At(c) == baduk.Empty || holds[f.Head(c)] >= doomed*f.ChainLen(c):
		case f.inSeki(c):
			seki = append(seki, c)
		default:
			dead = append(dead, c)
		}
	}
	return dead, seki
}

// inSeki reports whether the chain through c has two liberties, and the enemy can fill neither but by too large a sacrifice.
func (f *field) inSeki(c surface.Cell) bool {
	first, second, two := f.TwoLiberties(c)
	hunter := *f
	hunter.toMove = f.At(c).Other()
	return two && min(hunter.selfAtari(first), hunter.selfAtari(second)) > largestSacrifice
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
	dead, seki := s.losses(start)
	e := Estimate{Dead: dead, Owners: make([]baduk.Stone, p.Board().Len())}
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
	for _, c := range seki {
		for _, n := range append(start.AppendLiberties(nil, c, 2), c) {
			e.Owners[n] = start.At(n)
		}
	}
	return e
}
