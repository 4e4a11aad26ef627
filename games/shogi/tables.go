package shogi

import (
	"strings"

	"github.com/tabletope/tabletope/surface"
)

// spot holds the tables of one cell.
type spot struct {
	rays [surface.Dirs]ray
	// straight and slanted are the unions of the orthogonal and the diagonal rays.
	straight, slanted Set
	// file is the cell's whole file, itself included.
	file Set
	// near holds the cells one step or jump away. The relation is symmetric.
	near Set
	// siege holds the cells from which a step or jump reaches a neighbour of this one.
	siege Set
	// turning holds the cells of near on which a piece from here arrives facing the other way.
	turning Set
}

// mover holds the tables of one piece.
type mover struct {
	// hops holds, by cell, where the piece steps or jumps. Pieces that hop alike share it.
	hops   *[maxCells]Set
	slides compass
	// alive holds the cells from which the piece has a move on an empty board.
	alive Set
	// zone is the owner's promotion zone, or empty if the piece cannot promote.
	zone Set
}

func (b *Board) buildSquares() {
	for c := range b.Cells() {
		x, y := b.XY(c)
		rank := 'a' + rune(y)
		b.names[c] = string([]rune{'9' - rune(x), rank})
		b.all = b.all.With(c)
		for seat, ranks := range b.layout.zones {
			if strings.ContainsRune(ranks, rank) {
				b.zones[seat] = b.zones[seat].With(c)
			}
		}
	}
}

func (b *Board) buildSpots() {
	anyHop := gait{steps: orthogonal | diagonal, jumps: ahead | ahead.reversed()}
	for c := range b.Cells() {
		s := &b.spots[c]
		for d := range surface.Dirs {
			s.rays[d] = newRay(b.Board, c, d)
			if d.Diagonal() {
				s.slanted = s.slanted.Or(s.rays[d].cells)
			} else {
				s.straight = s.straight.Or(s.rays[d].cells)
			}
		}
		s.file = s.rays[surface.N].cells.Or(s.rays[surface.S].cells).With(c)
		anyHop.hops(b.Board, c, func(to surface.Cell, twist surface.Twist, _ []surface.Dir) {
			s.near = s.near.With(to)
			if twist.Apply(surface.N) != surface.N {
				s.turning = s.turning.With(to)
			}
		})
		for seat, zone := range b.zones {
			if !zone.meets(s.near.With(c)) {
				b.far[seat] = b.far[seat].With(c)
			}
		}
	}
	for c := range b.Cells() {
		plainGaits[King].hops(b.Board, c, func(to surface.Cell, _ surface.Twist, _ []surface.Dir) {
			b.spots[c].siege = b.spots[c].siege.Or(b.spots[to].near)
		})
	}
}

func (b *Board) buildMovers() {
	built := map[gait]mover{}
	for piece := range Piece(pieceCodes) {
		g := piece.gait()
		m, ok := built[g]
		if !ok {
			m = b.newMover(g)
			built[g] = m
		}
		if piece.mayPromote() {
			m.zone = b.zones[piece.Seat()]
		}
		b.movers[piece] = m
	}
}

func (b *Board) newMover(g gait) mover {
	m := mover{hops: new([maxCells]Set), slides: g.slides}
	for c := range b.Cells() {
		g.hops(b.Board, c, func(to surface.Cell, _ surface.Twist, _ []surface.Dir) { m.hops[c] = m.hops[c].With(to) })
		reach := m.hops[c]
		for d := range surface.Dirs {
			if g.slides.has(d) {
				reach = reach.Or(b.spots[c].rays[d].cells)
			}
		}
		if !reach.Empty() {
			m.alive = m.alive.With(c)
		}
	}
	return m
}

func (b *Board) buildDrops() {
	for seat := Sente; seat <= Gote; seat++ {
		for role := Pawn; role < King; role++ {
			piece := usual(seat, role)
			b.drops[seat][role] = []Piece{piece}
			if b.choosesFacing(role) {
				b.drops[seat][role] = []Piece{piece, piece ^ downBit}
			}
		}
	}
}

// choosesFacing reports whether a drop of the role may face either way.
func (b *Board) choosesFacing(role Role) bool { return b.layout.twoWay && role.faces() }
