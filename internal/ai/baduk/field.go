package baduk

import (
	"slices"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// field is a goban in play, with the little history that tactics need. It knows
// simple ko but not superko, and playing on it allocates nothing.
type field struct {
	*baduk.Goban
	*geometry
	board  *baduk.Board
	shapes *shapeTables

	toMove baduk.Stone
	// last and previous are the last two moves, or passes if there are none. ko may not be played.
	last, previous, ko surface.Cell
	// taken is the number of stones that the last move captured.
	taken  int
	passes int
}

func fieldOf(p *baduk.Position) *field {
	f := &field{
		Goban: p.Goban().Clone(), geometry: geometryOf(p.Board()), board: p.Board(), shapes: allShapes(),
		toMove: p.ToMove(), last: baduk.Pass, previous: baduk.Pass, ko: surface.NoCell, passes: p.Passes(),
	}
	for _, c := range p.Moves() {
		f.previous, f.last = f.last, c
	}
	if f.last != baduk.Pass && f.At(f.last) != baduk.Empty && f.InAtari(f.last) {
		if retake := f.LastLiberty(f.last); p.Seen(f.KeyAfter(retake, f.toMove)) {
			f.ko = retake
		}
	}
	return f
}

func (f *field) clone() *field {
	clone := *f
	clone.Goban = f.Clone()
	return &clone
}

// become makes f the same as another field of the same board.
func (f *field) become(other *field) {
	goban := f.Goban
	goban.CopyFrom(other.Goban)
	*f = *other
	f.Goban = goban
}

// allows reports whether the empty point c may be played, superko aside.
func (f *field) allows(c surface.Cell) bool { return c != f.ko && !f.IsSuicide(c, f.toMove) }

// play makes a move that f allows, or passes.
func (f *field) play(c surface.Cell) {
	f.previous, f.last, f.ko, f.taken = f.last, c, surface.NoCell, 0
	if f.passes++; c != baduk.Pass {
		f.passes, f.taken = 0, f.Put(c, f.toMove)
		if f.taken == 1 && f.ChainLen(c) == 1 && f.InAtari(c) {
			f.ko = f.LastLiberty(c)
		}
	}
	f.toMove = f.toMove.Other()
}

// isEye reports whether the mover's stones surround c and none of them needs it filled.
// It does not ask about diagonals: a lattice has none, and a chain that goes round
// a torus makes a true eye of what looks false.
func (f *field) isEye(c surface.Cell) bool {
	for _, n := range f.board.Neighbours(c) {
		if f.At(n) != f.toMove || f.InAtari(n) {
			return false
		}
	}
	return true
}

// isFalseEye reports whether enemy stones on the diagonals cut apart the chains round an eye.
func (f *field) isFalseEye(c surface.Cell) bool {
	around := f.board.Neighbours(c)
	if f.rings == nil || !slices.ContainsFunc(around, func(n surface.Cell) bool { return f.Head(n) != f.Head(around[0]) }) {
		return false
	}
	s, cuts := shapeAt(f.Goban, &f.rings[c], f.toMove), 0
	if len(around) < 4 {
		cuts++
	}
	for d := surface.NE; d < surface.Dirs; d += 2 {
		if s.at(d) == enemy {
			cuts++
		}
	}
	return cuts >= 2
}

// isUrgent reports whether c is the key point of a contact fight.
func (f *field) isUrgent(c surface.Cell) bool {
	return f.rings != nil && f.shapes.urgent[shapeAt(f.Goban, &f.rings[c], f.toMove)]
}

// holder returns whom c counts for at the end of a playout, when every empty region is small.
func (f *field) holder(c surface.Cell) baduk.Stone {
	holder := f.At(c)
	if holder == baduk.Empty {
		for _, n := range f.board.Neighbours(c) {
			holder |= f.At(n)
		}
	}
	return holder % (baduk.Black | baduk.White)
}
