package chess

import "github.com/tabletope/tabletope/surface"

// IsLegal reports whether [Position.AppendMoves] would list m, which may be any number.
func (p *Position) IsLegal(m Move) bool {
	from, to, promotion := m.From(), m.To(), m.Promotion()
	if m != newMove(from, to, promotion) || !p.Occupied(p.toMove).Has(from) || p.destinations(from, only(to)).Empty() {
		return false
	}
	if p.promoting().Has(from) {
		return promotion >= Knight && promotion <= Queen
	}
	return promotion == NoRole
}

// sortMen parts the mover's men, other than the king, by the care that they need.
// Pawns and officers go wherever their tables say, so long as they answer any
// check. The rest are pinned, promote, or may take en passant.
func (p *Position) sortMen() (pawns, officers, rest Set) {
	men := p.army(p.toMove)
	unusual := p.board.promotesFrom[side(p.toMove)]
	if p.enPassant != surface.NoCell {
		unusual = unusual.Or(p.board.square(p.enPassant).pawnAttackers[side(p.toMove)])
	}
	rest = p.pinned.Or(men.roles[Pawn].And(unusual))
	return men.roles[Pawn].Minus(rest), men.all.Minus(men.roles[Pawn].Or(men.roles[King]).Or(rest)), rest
}

// promoting returns the mover's pawns whose every move promotes.
func (p *Position) promoting() Set {
	return p.Pieces(p.toMove, Pawn).And(p.board.promotesFrom[side(p.toMove)])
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
	pawn := p.board.pawn(p.toMove, from)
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
