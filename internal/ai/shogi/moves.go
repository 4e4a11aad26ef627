package shogi

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/surface"
)

const (
	// kingsPrice is more than any exchange can win, so the king never walks into one.
	kingsPrice   = 30_000
	checkPromise = 80
)

func (p *position) AppendCaptures(dst []alphabeta.Move) []alphabeta.Move {
	p.legal = p.Position.AppendCaptures(p.legal[:0])
	var seen promotions
	for _, m := range p.legal {
		piece, becomes := p.At(m.From()), p.Becomes(m)
		was, is := p.traits[piece], p.traits[becomes]
		dst = append(dst, alphabeta.Move{
			Code: uint32(m), Slot: is.slot + uint16(m.To()), Gain: int16(p.traits[p.At(m.To())].price + is.price - was.price),
			Promise: int16(-was.price / 10), Checks: p.checks(becomes, m), Outdone: seen.outdo(piece, m),
		})
	}
	return dst
}

func (p *position) AppendQuiets(dst []alphabeta.Move) []alphabeta.Move {
	p.legal = p.AppendMoves(p.legal[:0])
	return p.appendQuiets(dst, p.legal)
}

func (p *position) Quiet(code uint32) (alphabeta.Move, bool) {
	p.legal = p.AppendMoves(p.legal[:0])
	if i := slices.Index(p.legal, rules.Move(code)); i >= 0 {
		if one := p.appendQuiets(make([]alphabeta.Move, 0, 1), p.legal[i:i+1]); len(one) > 0 {
			return one[0], true
		}
	}
	return alphabeta.Move{}, false
}

// appendQuiets appends those of some legal moves that have no Gain.
func (p *position) appendQuiets(dst []alphabeta.Move, legal []rules.Move) []alphabeta.Move {
	ownKing, otherKing := p.From(p.King(p.ToMove())), p.From(p.King(opponent(p.ToMove())))
	var seen promotions
	for _, m := range legal {
		move, from, to, becomes := alphabeta.Move{Code: uint32(m)}, m.From(), m.To(), p.Becomes(m)
		is := p.traits[becomes]
		promise := is.worth(to, ownKing, otherKing)
		if from == surface.NoCell {
			move.Slot, promise = is.dropSlot+uint16(to), promise-weights.inHand[becomes.Role()]-weights.firstInHand[becomes.Role()]
		} else {
			piece := p.At(from)
			if move.Outdone = seen.outdo(piece, m); m.Promotes() || p.At(to) != 0 {
				continue
			}
			move.Slot, promise = is.slot+uint16(to), promise-p.traits[piece].worth(from, ownKing, otherKing)
		}
		if move.Checks = p.checks(becomes, m); move.Checks {
			promise += checkPromise
		}
		move.Promise = int16(promise)
		dst = append(dst, move)
	}
	return dst
}

// promotions remembers where the last piece in a list of moves may promote. The rules list those moves first.
type promotions struct {
	from surface.Cell
	to   rules.Set
}

// outdo reports whether a move declines a promotion that would only add to the piece's moves.
func (s *promotions) outdo(piece rules.Piece, m rules.Move) bool {
	if m.From() != s.from {
		*s = promotions{from: m.From()}
	}
	if m.Promotes() {
		s.to = s.to.With(m.To())
		return false
	}
	return s.to.Has(m.To()) && (piece.Role() == rules.Pawn || piece.Role() >= rules.Bishop)
}

// checks reports whether a move's piece attacks the king from where it lands.
func (p *position) checks(piece rules.Piece, m rules.Move) bool {
	king, tr := p.King(opponent(p.ToMove())), p.traits[piece]
	return king != surface.NoCell && tr.aims[king].Has(m.To()) &&
		(!tr.slides || p.board.Attacks(piece, m.To(), p.without(m.From())).Has(king))
}

// without returns the occupied cells but c, which may be NoCell.
func (p *position) without(c surface.Cell) rules.Set {
	if c == surface.NoCell {
		return p.occupied()
	}
	return p.occupied().Minus(rules.Set{}.With(c))
}

func (p *position) Loses(move alphabeta.Move, margin int) bool {
	m := rules.Move(move.Code)
	price := p.traits[p.Becomes(m)].price
	return price != kingsPrice && p.winsMore(opponent(p.ToMove()), m.To(), p.without(m.From()), price, int(move.Gain)+margin)
}

// winsMore reports whether a seat can win more than a sum by taking the prize on c,
// when each side takes with its cheapest piece and may stop at will.
func (p *position) winsMore(seat game.Seat, c surface.Cell, occupied rules.Set, prize, sum int) bool {
	if prize <= sum {
		return false
	}
	captor, cheapest := surface.NoCell, kingsPrice+1
	for from := range each(p.Attackers(c, seat, occupied)) {
		if price := p.traits[p.At(from)].price; price < cheapest {
			captor, cheapest = from, price
		}
	}
	return captor != surface.NoCell && !p.winsMore(opponent(seat), c, occupied.Minus(rules.Set{}.With(captor)), cheapest, prize-sum-1)
}

func (p *position) Heed(quiets []alphabeta.Move) {
	const flight = 200
	var peril rules.Set
	for c := range each(p.Pieces(opponent(p.ToMove()), rules.Pawn)) {
		peril = peril.Or(p.traits[p.At(c)].attacks[c])
	}
	for i := range quiets {
		switch m := rules.Move(quiets[i].Code); {
		case p.Becomes(m).Role() == rules.Pawn:
		case peril.Has(m.To()):
			quiets[i].Promise -= flight
		case peril.Has(m.From()):
			quiets[i].Promise += flight
		}
	}
}
