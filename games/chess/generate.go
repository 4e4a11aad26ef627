package chess

import (
	"math/bits"

	"github.com/tabletope/tabletope/surface"
)

// promotions holds what a pawn may become, the likeliest first.
var promotions = [...]Role{Queen, Knight, Rook, Bishop}

// AppendMoves appends the legal moves to dst, each once however many routes it
// has. Like all the generators, it ignores the endings of [Position.Adjudicate].
func (p *Position) AppendMoves(dst []Move) []Move { return p.appendMoves(dst, everywhere, everywhere) }

// AppendCaptures appends the legal captures and promotions to dst.
func (p *Position) AppendCaptures(dst []Move) []Move {
	enemies := p.Occupied(opponent(p.toMove))
	forPawns := enemies.Or(p.board.lastRank[side(p.toMove)])
	if p.enPassant != surface.NoCell {
		forPawns = forPawns.With(p.enPassant)
	}
	return p.appendMoves(dst, enemies, forPawns)
}

// appendMoves appends the moves onto wanted cells, or a pawn's onto forPawns.
func (p *Position) appendMoves(dst []Move, wanted, forPawns Set) []Move {
	var from surface.Cell
	occupied, enemies := p.occupied(), p.Occupied(opponent(p.toMove))
	pawns, officers, rest := p.sortMen()
	for allowed := forPawns.And(p.answers); !pawns.Empty(); {
		from, pawns = pawns.Pop()
		dst = appendEach(dst, from, p.board.pawn(p.toMove, from).reach(occupied, enemies).And(allowed))
	}
	for allowed := wanted.And(p.answers).Minus(p.Occupied(p.toMove)); !officers.Empty(); {
		from, officers = officers.Pop()
		dst = appendEach(dst, from, p.board.Attacks(p.At(from), from, occupied).And(allowed))
	}
	for !rest.Empty() {
		switch from, rest = rest.Pop(); {
		case p.At(from).Role() != Pawn:
			dst = appendEach(dst, from, p.destinations(from, wanted))
		case p.promoting().Has(from):
			dst = appendPromotions(dst, from, p.destinations(from, forPawns))
		default:
			dst = appendEach(dst, from, p.destinations(from, forPawns))
		}
	}
	return appendEach(dst, p.King(p.toMove), p.kingDestinations(wanted))
}

func appendEach(dst []Move, from surface.Cell, cells Set) []Move {
	for word := cells.lo; word != 0; word &= word - 1 {
		dst = append(dst, Move(from)|Move(bits.TrailingZeros64(word))<<toShift)
	}
	for word := cells.hi; word != 0; word &= word - 1 {
		dst = append(dst, Move(from)|Move(64+bits.TrailingZeros64(word))<<toShift)
	}
	return dst
}

func appendPromotions(dst []Move, from surface.Cell, cells Set) []Move {
	for !cells.Empty() {
		var to surface.Cell
		to, cells = cells.Pop()
		for _, role := range promotions {
			dst = append(dst, newMove(from, to, role))
		}
	}
	return dst
}

// CountMoves returns the number of legal moves, without listing them.
func (p *Position) CountMoves() int {
	var from surface.Cell
	n := p.kingDestinations(everywhere).Len()
	occupied, enemies, allowed := p.occupied(), p.Occupied(opponent(p.toMove)), p.answers.Minus(p.Occupied(p.toMove))
	pawns, officers, rest := p.sortMen()
	for !pawns.Empty() {
		from, pawns = pawns.Pop()
		n += p.board.pawn(p.toMove, from).reach(occupied, enemies).And(allowed).Len()
	}
	for !officers.Empty() {
		from, officers = officers.Pop()
		n += p.board.Attacks(p.At(from), from, occupied).And(allowed).Len()
	}
	for !rest.Empty() {
		from, rest = rest.Pop()
		moves := p.destinations(from, everywhere).Len()
		if p.promoting().Has(from) {
			moves *= len(promotions)
		}
		n += moves
	}
	return n
}

// HasMove reports whether there is a legal move.
func (p *Position) HasMove() bool {
	// A pawn is the cheapest man to ask, and the king the dearest.
	pawns := p.Pieces(p.toMove, Pawn)
	return p.anyMoves(pawns) || p.anyMoves(p.Occupied(p.toMove).Minus(pawns.With(p.King(p.toMove)))) ||
		!p.kingDestinations(everywhere).Empty()
}

func (p *Position) anyMoves(men Set) bool {
	for !men.Empty() {
		var from surface.Cell
		if from, men = men.Pop(); !p.destinations(from, everywhere).Empty() {
			return true
		}
	}
	return false
}
