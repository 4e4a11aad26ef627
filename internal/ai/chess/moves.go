package chess

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/surface"
)

// price is what a man counts for in an exchange. The king's is more than all else, so it never walks into one.
var price = [rules.Roles]int{rules.Pawn: 100, rules.Knight: 330, rules.Bishop: 330, rules.Rook: 520, rules.Queen: 1000, rules.King: 10_000}

func (p *position) AppendCaptures(dst []alphabeta.Move) []alphabeta.Move {
	p.legal = p.Position.AppendCaptures(p.legal[:0])
	for _, m := range p.legal {
		dst = append(dst, alphabeta.Move{
			Code: uint32(m), Slot: slot(p.Becomes(m), m.To()), Gain: int16(p.gain(m)), Checks: p.checks(p.Becomes(m), m),
			Promise: int16(-price[p.At(m.From()).Role()] / 10),
			Outdone: m.Promotion() == rules.Rook || m.Promotion() == rules.Bishop,
		})
	}
	return dst
}

func (p *position) AppendQuiets(dst []alphabeta.Move) []alphabeta.Move {
	p.legal = p.AppendMoves(p.legal[:0])
	for _, m := range p.legal {
		if p.gain(m) == 0 {
			dst = append(dst, p.quiet(m))
		}
	}
	return dst
}

func (p *position) Quiet(code uint32) (alphabeta.Move, bool) {
	p.legal = p.AppendMoves(p.legal[:0])
	if m := rules.Move(code); slices.Contains(p.legal, m) && p.gain(m) == 0 {
		return p.quiet(m), true
	}
	return alphabeta.Move{}, false
}

func (p *position) quiet(m rules.Move) alphabeta.Move {
	piece := p.At(m.From())
	placement := &p.placement[piece.Seat()][piece.Role()]
	move := alphabeta.Move{Code: uint32(m), Slot: slot(piece, m.To()), Checks: p.checks(piece, m)}
	if move.Promise = int16(placement[m.To()].early - placement[m.From()].early); move.Checks {
		move.Promise += checkPromise
	}
	return move
}

const checkPromise = 60

func slot(piece rules.Piece, to surface.Cell) uint16 { return uint16(piece)*maxCells + uint16(to) }

func (p *position) gain(m rules.Move) int {
	gain := price[p.At(m.To()).Role()]
	switch piece := p.At(m.From()); {
	case piece.Role() != rules.Pawn:
	case m.Promotion() != rules.NoRole:
		gain += price[m.Promotion()] - price[rules.Pawn]
	case gain == 0 && p.board.Attacks(piece, m.From(), rules.Set{}).Has(m.To()): // en passant
		gain = price[rules.Pawn]
	}
	return gain
}

// checks reports whether a move's piece attacks the king from where it lands.
func (p *position) checks(piece rules.Piece, m rules.Move) bool {
	us := p.ToMove()
	king := p.King(opponent(us))
	return p.aims[us][piece.Role()][king].Has(m.To()) &&
		p.board.Attacks(piece, m.To(), p.occupied().Minus(only(m.From()))).Has(king)
}

func (p *position) Loses(move alphabeta.Move, margin int) bool {
	m := rules.Move(move.Code)
	role := p.Becomes(m).Role()
	return role != rules.King &&
		p.winsMore(opponent(p.ToMove()), m.To(), p.occupied().Minus(only(m.From())), price[role], int(move.Gain)+margin)
}

// winsMore reports whether a seat can win more than a sum by taking the prize on c,
// when each side takes with its cheapest man and may stop at will.
func (p *position) winsMore(seat game.Seat, c surface.Cell, occupied rules.Set, prize, sum int) bool {
	if prize <= sum {
		return false
	}
	// Lifting each captor may open a line behind it, even one that comes round a ring.
	attackers := p.Attackers(c, seat, occupied)
	for role := rules.Pawn; !attackers.Empty(); role++ {
		if captors := attackers.And(p.Pieces(seat, role)); !captors.Empty() {
			from, _ := captors.Pop()
			return !p.winsMore(opponent(seat), c, occupied.Minus(only(from)), price[role], prize-sum-1)
		}
	}
	return false
}

func only(c surface.Cell) rules.Set { return rules.Set{}.With(c) }

func (p *position) Heed(quiets []alphabeta.Move) {
	const flight = 150
	them, occupied := opponent(p.ToMove()), p.occupied()
	attacks := func(role rules.Role) (cells rules.Set) {
		for c := range each(p.Pieces(them, role)) {
			cells = cells.Or(p.board.Attacks(rules.NewPiece(them, role), c, occupied))
		}
		return cells
	}
	var perils [rules.Roles]rules.Set
	perils[rules.Knight] = p.structure().attacks[them]
	perils[rules.Bishop] = perils[rules.Knight]
	perils[rules.Rook] = perils[rules.Bishop].Or(attacks(rules.Knight)).Or(attacks(rules.Bishop))
	perils[rules.Queen] = perils[rules.Rook].Or(attacks(rules.Rook))
	for i := range quiets {
		m := rules.Move(quiets[i].Code)
		if peril := perils[p.At(m.From()).Role()]; peril.Has(m.To()) {
			quiets[i].Promise -= flight
		} else if peril.Has(m.From()) {
			quiets[i].Promise += flight
		}
	}
}
