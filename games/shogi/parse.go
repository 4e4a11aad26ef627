package shogi

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// ParseMove returns the legal move that an action names, or a refusal that says
// which rule forbids it. The move is safe to pass to [Position.Make].
func (p *Position) ParseMove(action string) (Move, error) {
	if err := p.turn().Allows(p.toMove); err != nil {
		return 0, err
	}
	return p.parseMove(action)
}

func (p *Position) parseMove(action string) (Move, error) {
	if !wellFormed(action) {
		if wellFormed(tidy(action)) {
			return 0, game.Refuse("bad_action", "%.20q must be written %q", action, tidy(action))
		}
		return 0, game.Refuse("bad_action", "%.20q is not a move: write one such as \"7g7f\", \"8h2b+\" or \"P*5e\"", action)
	}
	to, err := p.board.Parse(action[2:4])
	if err != nil {
		return 0, err
	}
	if action[1] == '*' {
		return p.checkDrop(roleOf(action[0]), to, action[4:])
	}
	from, err := p.board.Parse(action[:2])
	if err != nil {
		return 0, err
	}
	return p.checkBoardMove(from, to, action[4:] == "+")
}

func wellFormed(action string) bool {
	if len(action) < 4 || !isSquare(action[2:4]) {
		return false
	}
	mark := action[4:]
	if action[1] == '*' {
		return roleOf(action[0]) != NoRole && (mark == "" || mark == "^" || mark == "v")
	}
	return isSquare(action[:2]) && (mark == "" || mark == "+")
}

func (p *Position) checkBoardMove(from, to surface.Cell, promotes bool) (Move, error) {
	b, piece := p.board, p.squares[from]
	switch {
	case piece == 0:
		return 0, game.Refuse("no_piece", "there is no piece on %s", b.Name(from))
	case piece.Seat() != p.toMove:
		return 0, game.Refuse("not_your_piece", "the %s on %s belongs to %s", piece.noun(), b.Name(from), seatNames[piece.Seat()])
	case !b.Attacks(piece, from, p.all()).Minus(p.occupied[p.toMove]).Has(to):
		return 0, game.Refuse("unreachable", "the %s on %s cannot move to %s", piece.noun(), b.Name(from), b.Name(to))
	}
	var g guard
	p.guardKing(&g)
	m, tables := leaving(from)|Move(to), &b.movers[piece]
	switch {
	case !p.targets(&g, from).Has(to):
		return 0, p.refuseExposure(m)
	case promotes && !piece.mayPromote():
		return 0, game.Refuse("cannot_promote", "a %s cannot promote", piece.noun())
	case promotes && tables.promoting(from, only(to)).Empty():
		return 0, game.Refuse("cannot_promote", "%s neither starts nor ends in the promotion zone", b.Action(m))
	case promotes:
		return m | promotesBit, nil
	case !tables.alive.Has(to):
		return 0, game.Refuse("needs_promotion", "a %s could never move from %s, so it must promote: write %s+", piece.noun(), b.Name(to), b.Action(m))
	}
	return m, nil
}

func (p *Position) checkDrop(role Role, to surface.Cell, mark string) (Move, error) {
	b, facing := p.board, usualFacing(p.toMove)
	if mark == facingMark(facing.Reverse()) {
		facing = facing.Reverse()
	}
	piece := NewPiece(p.toMove, role, false, facing)
	var g guard
	p.guardKing(&g)
	m := dropping(piece) | Move(to)
	switch {
	case p.hands[p.toMove][role] == 0:
		return 0, game.Refuse("not_in_hand", "%s has no %s in hand", seatNames[p.toMove], role)
	case p.squares[to] != 0:
		return 0, game.Refuse("drop_occupied", "a drop needs an empty square, and %s is taken", b.Name(to))
	case mark == "" && b.choosesFacing(role):
		return 0, game.Refuse("needs_facing", "a dropped %s needs a facing on this board: add ^ for up or v for down", role)
	case mark != "" && !b.choosesFacing(role):
		return 0, game.Refuse("needless_facing", "a dropped %s has no choice of facing on this board: leave out the %s", role, mark)
	case !b.movers[piece].alive.Has(to):
		return 0, game.Refuse("dead_piece", "a %s dropped on %s could never move", role, b.Name(to))
	case role == Pawn && p.pawnFiles(piece).Has(to):
		return 0, game.Refuse("two_pawns", "file %c already has an unpromoted pawn of %s that faces the same way", b.Name(to)[0], seatNames[p.toMove])
	case !g.answers.Has(to):
		return 0, p.refuseExposure(m)
	case !p.dropTargets(piece, only(to)).Has(to):
		return 0, game.Refuse("pawn_drop_mate", "a pawn may not be dropped to give mate, as on %s", b.Name(to))
	}
	return m, nil
}

func (p *Position) refuseExposure(m Move) error {
	return game.Refuse("king_exposed", "%s would leave the king in check", p.board.Action(m))
}
