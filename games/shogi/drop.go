package shogi

import "github.com/tabletope/tabletope/surface"

// dropTargets returns those of the open cells on which the mover may drop piece.
// Open cells are empty and answer any check.
func (p *Position) dropTargets(piece Piece, open Set) Set {
	targets := open.And(p.board.movers[piece%pieceCodes].alive)
	if piece.Role() != Pawn {
		return targets
	}
	targets = targets.Minus(p.pawnFiles(piece))
	if king := p.kings[opponent(p.toMove)]; king != surface.NoCell {
		if c, _ := p.board.Step(king, piece.Facing().Reverse()); targets.Has(c) && p.pawnMates(c) {
			return targets.Minus(only(c))
		}
	}
	return targets
}

// pawnFiles returns the cells of each file that holds a pawn just like this one.
func (p *Position) pawnFiles(pawn Piece) Set {
	var cells Set
	for rest := p.stands[pawn%pieceCodes]; !rest.Empty(); {
		var c surface.Cell
		c, rest = rest.Pop()
		cells = cells.Or(p.board.spots[c].file)
	}
	return cells
}

// pawnMates reports whether a checking pawn that the mover dropped on c would
// mate. Nothing can block it, so the king must step away or the pawn be taken.
func (p *Position) pawnMates(c surface.Cell) bool {
	enemy, occupied := opponent(p.toMove), p.all().With(c)
	if !p.refuges(enemy, occupied).Empty() {
		return false
	}
	king := p.kings[enemy]
	for rest := p.Attackers(c, enemy, occupied).Minus(only(king)); !rest.Empty(); {
		var captor surface.Cell
		captor, rest = rest.Pop()
		if p.Attackers(king, p.toMove, occupied.Minus(only(captor))).Empty() {
			return false
		}
	}
	return true
}
