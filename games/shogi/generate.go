package shogi

import (
	"math/bits"

	"github.com/tabletope/tabletope/surface"
)

// AppendMoves appends the legal moves to dst, and allocates only if dst lacks
// room. Like the rest of the fast path, it does not ask whether repetition has
// ended the game.
func (p *Position) AppendMoves(dst []Move) []Move {
	var g guard
	p.guardKing(&g)
	dst = p.appendBoardMoves(dst, &g, p.board.all)
	open := g.answers.Minus(p.all())
	for role := Pawn; role < King; role++ {
		if p.hands[p.toMove][role] == 0 {
			continue
		}
		for _, piece := range p.board.drops[p.toMove][role] {
			dst = appendEach(dst, dropping(piece), p.dropTargets(piece, open))
		}
	}
	return dst
}

// AppendCaptures appends to dst the legal moves that capture or promote.
func (p *Position) AppendCaptures(dst []Move) []Move {
	var g guard
	p.guardKing(&g)
	return p.appendBoardMoves(dst, &g, p.occupied[opponent(p.toMove)])
}

// simple returns the mover's pieces that need only a look-up, as most do: they
// do not slide, are too far from the zone to promote, and are neither pinned nor the king.
func (p *Position) simple(g *guard) Set {
	us := p.toMove
	return p.occupied[us].And(p.board.far[us]).Minus(p.allSliders(us)).Minus(g.pinned).Minus(only(p.kings[us]))
}

// appendBoardMoves appends every promotion, and the other moves that end on a wanted cell.
func (p *Position) appendBoardMoves(dst []Move, g *guard, wanted Set) []Move {
	own, simple := p.occupied[p.toMove], p.simple(g)
	for rest := own.Minus(simple); !rest.Empty(); {
		var from surface.Cell
		from, rest = rest.Pop()
		targets, m := p.targets(g, from), p.moverOn(from)
		dst = appendEach(dst, leaving(from)|promotesBit, m.promoting(from, targets))
		dst = appendEach(dst, leaving(from), targets.And(wanted).And(m.alive))
	}
	for open := wanted.And(g.answers).Minus(own); !simple.Empty(); {
		var from surface.Cell
		from, simple = simple.Pop()
		if targets := p.moverOn(from).hops[from].And(open); !targets.Empty() {
			dst = appendEach(dst, leaving(from), targets)
		}
	}
	return dst
}

// promoting returns those of the targets on which the piece may promote, coming from a cell.
func (m *mover) promoting(from surface.Cell, targets Set) Set {
	if m.zone.Has(from) {
		return targets
	}
	return targets.And(m.zone)
}

// appendEach completes a move with each of the targets.
func appendEach(dst []Move, m Move, targets Set) []Move {
	for w := targets.low; w != 0; w &= w - 1 {
		dst = append(dst, m+Move(bits.TrailingZeros64(w)))
	}
	for w := targets.mid; w != 0; w &= w - 1 {
		dst = append(dst, m+64+Move(bits.TrailingZeros64(w)))
	}
	for w := targets.high; w != 0; w &= w - 1 {
		dst = append(dst, m+128+Move(bits.TrailingZeros64(w)))
	}
	return dst
}

// CountMoves returns the number of legal moves, without listing them.
func (p *Position) CountMoves() int {
	var g guard
	p.guardKing(&g)
	own, simple := p.occupied[p.toMove], p.simple(&g)
	n := p.countDrops(&g) + p.countHops(simple, g.answers.Minus(own))
	for rest := own.Minus(simple); !rest.Empty(); {
		var from surface.Cell
		from, rest = rest.Pop()
		targets, m := p.targets(&g, from), p.moverOn(from)
		n += m.promoting(from, targets).Len() + targets.And(m.alive).Len()
	}
	return n
}

func (p *Position) countHops(pieces, open Set) (n int) {
	for !pieces.Empty() {
		var from surface.Cell
		from, pieces = pieces.Pop()
		n += p.moverOn(from).hops[from].And(open).Len()
	}
	return n
}

func (p *Position) countDrops(g *guard) int {
	n, open := 0, g.answers.Minus(p.all())
	for role := Pawn; role < King; role++ {
		if p.hands[p.toMove][role] == 0 {
			continue
		}
		for _, piece := range p.board.drops[p.toMove][role] {
			n += p.dropTargets(piece, open).Len()
		}
	}
	return n
}

// HasMove reports whether there is a legal move.
func (p *Position) HasMove() bool {
	var g guard
	p.guardKing(&g)
	for rest := p.occupied[p.toMove]; !rest.Empty(); {
		var from surface.Cell
		from, rest = rest.Pop()
		// A piece that may not stay unpromoted on its target may promote there.
		if !p.targets(&g, from).Empty() {
			return true
		}
	}
	return p.countDrops(&g) > 0
}
