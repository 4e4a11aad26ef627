package chess

import "github.com/tabletope/tabletope/surface"

// promotions holds what a pawn may become, the likeliest first.
var promotions = [...]Role{Queen, Knight, Rook, Bishop}

// AppendMoves appends the legal moves to dst, each once however many routes it
// has. Like all the generators, it ignores the endings of [Position.Adjudicate].
func (p *Position) AppendMoves(dst []Move) []Move {
	for men := p.Occupied(p.toMove); !men.Empty(); {
		var from surface.Cell
		from, men = men.Pop()
		dst = p.appendFrom(dst, from, p.destinations(from, everywhere))
	}
	return dst
}

// AppendCaptures appends the legal captures and promotions to dst.
func (p *Position) AppendCaptures(dst []Move) []Move {
	enemies := p.Occupied(opponent(p.toMove))
	forPawns := enemies.Or(p.board.lastRank[side(p.toMove)])
	if p.enPassant != surface.NoCell {
		forPawns = forPawns.With(p.enPassant)
	}
	for men := p.Occupied(p.toMove); !men.Empty(); {
		var from surface.Cell
		from, men = men.Pop()
		wanted := enemies
		if p.At(from).Role() == Pawn {
			wanted = forPawns
		}
		dst = p.appendFrom(dst, from, p.destinations(from, wanted))
	}
	return dst
}

func (p *Position) appendFrom(dst []Move, from surface.Cell, cells Set) []Move {
	promotes := p.promoting().Has(from)
	for !cells.Empty() {
		var to surface.Cell
		to, cells = cells.Pop()
		if !promotes {
			dst = append(dst, newMove(from, to, NoRole))
			continue
		}
		for _, role := range promotions {
			dst = append(dst, newMove(from, to, role))
		}
	}
	return dst
}

// promoting returns the mover's pawns whose every move promotes.
func (p *Position) promoting() Set {
	return p.Pieces(p.toMove, Pawn).And(p.board.promotesFrom[side(p.toMove)])
}

// CountMoves returns the number of legal moves, without listing them.
func (p *Position) CountMoves() (n int) {
	promoting := p.promoting()
	for men := p.Occupied(p.toMove); !men.Empty(); {
		var from surface.Cell
		from, men = men.Pop()
		moves := p.destinations(from, everywhere).Len()
		if promoting.Has(from) {
			moves *= len(promotions)
		}
		n += moves
	}
	return n
}

// HasMove reports whether there is a legal move.
func (p *Position) HasMove() bool {
	for men := p.Occupied(p.toMove); !men.Empty(); {
		var from surface.Cell
		from, men = men.Pop()
		if !p.destinations(from, everywhere).Empty() {
			return true
		}
	}
	return false
}

// destinations returns those of the wanted cells to which the mover's man on from may legally go.
func (p *Position) destinations(from surface.Cell, wanted Set) Set {
	piece := p.At(from)
	if piece.Role() == King {
		return p.kingDestinations(wanted)
	}
	allowed := wanted.And(p.answers).Minus(p.Occupied(p.toMove))
	if p.pinned.Has(from) {
		allowed = allowed.And(p.leash(from))
	}
	if piece.Role() != Pawn {
		return p.board.Attacks(piece, from, p.occupied()).And(allowed)
	}
	pawn := &p.board.square(from).pawn[side(p.toMove)]
	cells := pawn.reach(p.occupied(), p.Occupied(opponent(p.toMove))).And(allowed)
	if p.enPassant != surface.NoCell && pawn.captures.And(wanted).Has(p.enPassant) && p.enPassantTakers(p.enPassant).Has(from) {
		cells = cells.With(p.enPassant)
	}
	return cells
}

func (p *Position) kingDestinations(wanted Set) (cells Set) {
	king := p.King(p.toMove)
	// The king shields nothing from a line that runs on through its square.
	without := p.occupied().Minus(only(king))
	for steps := p.board.square(king).king.And(wanted).Minus(p.Occupied(p.toMove)); !steps.Empty(); {
		var to surface.Cell
		to, steps = steps.Pop()
		if !p.threatened(to, without) {
			cells = cells.With(to)
		}
	}
	for i := range p.board.castles[side(p.toMove)] {
		if c := &p.board.castles[side(p.toMove)][i]; c.ready(p) && wanted.Has(c.kingTo) && c.safe(p) {
			cells = cells.With(c.kingTo)
		}
	}
	return cells
}
