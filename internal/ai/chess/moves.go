package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/surface"
)

// price is what a man counts for in an exchange. The king's is more than all else, so it never walks into one.
var price = [roleSlots]int{rules.Pawn: 100, rules.Knight: 330, rules.Bishop: 330, rules.Rook: 520, rules.Queen: 1000, rules.King: 10_000}

func (p *position) AppendCaptures(dst []alphabeta.Move) []alphabeta.Move {
	p.legal = p.Position.AppendCaptures(p.legal[:0])
	for _, m := range p.legal {
		dst = append(dst, alphabeta.Move{})
		move, becomes := &dst[len(dst)-1], p.Becomes(m)
		move.Code, move.Slot, move.Gain, move.Checks = uint32(m), slot(becomes, m.To()), int16(p.gain(m)), p.checks(becomes, m)
		move.Promise = int16(-price[p.At(m.From()).Role()] / 10)
		move.Outdone = m.Promotion() == rules.Rook || m.Promotion() == rules.Bishop
	}
	return dst
}

func (p *position) AppendQuiets(dst []alphabeta.Move) []alphabeta.Move {
	p.legal = p.AppendMoves(p.legal[:0])
	return p.appendQuiets(dst, p.legal)
}

func (p *position) Quiet(code uint32) (alphabeta.Move, bool) {
	if m := rules.Move(code); p.IsLegal(m) {
		if one := p.appendQuiets(make([]alphabeta.Move, 0, 1), []rules.Move{m}); len(one) > 0 {
			return one[0], true
		}
	}
	return alphabeta.Move{}, false
}

// appendQuiets appends those of some legal moves that have no Gain.
func (p *position) appendQuiets(dst []alphabeta.Move, legal []rules.Move) []alphabeta.Move {
	home, king := &p.camps[p.ToMove()&1], at(p.King(opponent(p.ToMove())))
	for _, m := range legal {
		from, to := m.From(), m.To()
		piece := p.At(from)
		role := piece.Role()
		if p.At(to) != 0 || role == rules.Pawn && (m.Promotion() != rules.NoRole || home.outlook[at(from)].captures.Has(to)) {
			continue
		}
		dst = append(dst, alphabeta.Move{})
		move, spots := &dst[len(dst)-1], &home.spots[role]
		move.Code, move.Slot, move.Promise = uint32(m), slot(piece, to), int16((spots[at(to)].judged - spots[at(from)].judged).early())
		if home.aims[role][king].Has(to) && p.checks(piece, m) {
			move.Checks, move.Promise = true, move.Promise+checkPromise
		}
	}
	return dst
}

const checkPromise = 60

func slot(piece rules.Piece, to surface.Cell) uint16 { return uint16(piece)*maxCells + uint16(to) }

// gain returns what a capture or a promotion wins.
func (p *position) gain(m rules.Move) int {
	gain := price[p.At(m.To()).Role()]
	switch {
	case m.Promotion() != rules.NoRole:
		gain += price[m.Promotion()] - price[rules.Pawn]
	case gain == 0: // en passant
		gain = price[rules.Pawn]
	}
	return gain
}

// checks reports whether a move's piece attacks the king from where it lands.
func (p *position) checks(piece rules.Piece, m rules.Move) bool {
	king, role := p.King(opponent(p.ToMove())), piece.Role()
	switch {
	case !p.camps[p.ToMove()&1].aims[role][at(king)].Has(m.To()):
		return false
	case m.Promotion() != rules.NoRole: // the pawn may have stood in the way
		return p.board.Attacks(piece, m.To(), p.occupied().Minus(only(m.From()))).Has(king)
	}
	return !slides(role) || p.sights.attacks(piece, king, p.occupied()).Has(m.To())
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
	aims := &p.camps[seat&1].aims
	for role := rules.Pawn; role <= rules.King; role++ {
		captors := p.Pieces(seat, role).And(aims[role][at(c)]).And(occupied)
		if !captors.Empty() && slides(role) {
			captors = captors.And(p.sights.attacks(rules.NewPiece(seat, role), c, occupied))
		}
		if !captors.Empty() {
			from, _ := captors.Pop()
			return !p.winsMore(opponent(seat), c, occupied.Minus(only(from)), price[role], prize-sum-1)
		}
	}
	return false
}

func slides(role rules.Role) bool { return role >= rules.Bishop && role <= rules.Queen }

func only(c surface.Cell) rules.Set { return rules.Set{}.With(c) }

func (p *position) Heed(quiets []alphabeta.Move) {
	const flight = 150
	them, occupied := opponent(p.ToMove()), p.occupied()
	attacks := func(role rules.Role) (cells rules.Set) {
		for c := range each(p.Pieces(them, role)) {
			cells = cells.Or(p.sights.attacks(rules.NewPiece(them, role), c, occupied))
		}
		return cells
	}
	var perils [roleSlots]rules.Set
	perils[rules.Knight] = p.structure().of[them].guards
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
