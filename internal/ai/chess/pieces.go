package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/surface"
)

// army is what a look at one side's men finds.
type army struct {
	worth   pair
	force   int
	attacks [rules.Roles]rules.Set
	// covers holds all that it attacks, and twice all that two of its men do, leaving out the king.
	covers, twice rules.Set
	// besiegers counts the pieces that attack the other king's zone, and siege the danger that they make.
	besiegers, siege int
}

// muster weighs a seat's men one by one.
func (p *position) muster(a *army, s *structure, seat game.Seat) {
	const usualPawns = 5
	them, occupied := opponent(seat), p.occupied()
	unsafe, zone := s.attacks[them].Or(s.pawns[seat]).With(p.King(seat)), p.outlook[them][p.King(them)].zone
	ownKing, otherKing := &p.bearing[p.King(seat)], &p.bearing[p.King(them)]
	armed := fitted.Bit(!p.Pieces(seat, rules.Queen).Empty())
	worth, pawns := s.worth[seat], s.pawns[seat].Len()
	a.attacks[rules.Pawn], a.covers = s.attacks[seat], s.attacks[seat]
	a.attacks[rules.King] = p.ring(p.King(seat))
	for role := rules.Knight; role <= rules.Queen; role++ {
		n := 0
		for rest := p.Pieces(seat, role); !rest.Empty(); { // too long a body for each to be inlined
			var c surface.Cell
			c, rest = rest.Pop()
			attacks := p.board.Attacks(rules.NewPiece(seat, role), c, occupied)
			a.attacks[role], n = a.attacks[role].Or(attacks), n+1
			a.covers, a.twice = a.covers.Or(attacks), a.twice.Or(a.covers.And(attacks))
			safe := attacks.Minus(unsafe)
			squares := safe.Len()
			worth = worth.plus(p.place(seat, role, c)).plus(p.mobility[role][squares]).
				plus(p.one(seat, terms.mobility.In(int(role), mobilities, mobilityClass(squares)))).
				plus(p.count(seat, terms.inroads.At(int(role)), safe.And(p.enemyHalf[seat]).Len())).
				plus(p.one(seat, terms.nearOwn.At(int(role)*bearings+int(ownKing[c])))).
				plus(p.one(seat, terms.nearOther.At(int(role)*bearings+int(otherKing[c])))).
				plus(p.amongPawns(s, seat, role, c, attacks))
			if role == rules.Bishop || role == rules.Rook {
				worth = worth.plus(p.lines(seat, role, c, attacks))
			}
			if near := attacks.And(zone); !near.Empty() {
				a.besiegers++
				a.siege += weights.besieger[role] + weights.attackedSquare*near.Len()
				worth = worth.plus(p.one(seat, terms.besieger.In(armed*roles+int(role), ringCounts, near.Len())))
			}
		}
		worth = worth.plus(p.count(seat, terms.withPawns.At(int(role)), n*(pawns-usualPawns)))
		if n > 1 {
			worth = worth.plus(p.one(seat, terms.second.At(int(role))))
		}
		a.force += n * force[role]
	}
	a.worth = worth
}

// place returns the worth of a man on a cell, wherever the others stand.
func (p *position) place(seat game.Seat, role rules.Role, c surface.Cell) pair {
	return p.placement[seat][role][c].
		plus(p.one(seat, terms.square.In(int(role)*ranks+p.outlook[seat][c].advance, files, p.FromSide.At(c)))).
		plus(p.one(seat, terms.centrality.In(int(role), centralities, p.Centrality.At(c))))
}

// amongPawns weighs how a piece on c stands to the pawns.
func (p *position) amongPawns(s *structure, seat game.Seat, role rules.Role, c surface.Cell, attacks rules.Set) (worth pair) {
	o, ours, theirs := &p.outlook[seat][c], s.pawns[seat], s.pawns[opponent(seat)]
	if meet(ours.Or(theirs), o.next) {
		worth = p.one(seat, terms.screened.At(int(role)))
	}
	switch {
	case role == rules.Rook && !meet(o.ahead, ours.Or(theirs)):
		worth = worth.plus(p.one(seat, terms.openFile))
	case role == rules.Rook && !meet(o.ahead, ours):
		worth = worth.plus(p.one(seat, terms.halfOpen))
	case role < rules.Rook && s.outposts[seat].Has(c):
		worth = worth.plus(p.one(seat, terms.outpost.At(int(role))))
	case role < rules.Rook && meet(s.outposts[seat], attacks):
		worth = worth.plus(p.one(seat, terms.nearOutpost.At(int(role))))
	}
	if role != rules.Bishop {
		return worth
	}
	return worth.plus(p.count(seat, terms.blockedBishop, p.aims[seat][role][c].And(ours).Len())).
		plus(p.count(seat, terms.ownColour, o.colour.And(ours).Len())).
		plus(p.count(seat, terms.rammedColour, o.colour.And(s.rammed[seat]).Len())).
		plus(p.count(seat, terms.otherColour, o.colour.And(theirs).Len()))
}

// lines weighs what lies along the lines of a bishop or a rook on c.
func (p *position) lines(seat game.Seat, role rules.Role, c surface.Cell, attacks rules.Set) (worth pair) {
	them, occupied := opponent(seat), p.occupied()
	if meet(attacks, p.Pieces(seat, role).Or(p.Pieces(seat, rules.Queen))) {
		worth = p.one(seat, terms.linkedLine.At(int(role)))
	}
	for target := range each(p.aims[seat][role][c].And(p.Pieces(them, rules.Queen).With(p.King(them))).Minus(attacks)) {
		row := 2 * fitted.Bit(target != p.King(them))
		for between := range each(p.board.Attacks(rules.NewPiece(seat, role), target, occupied).And(attacks).And(occupied)) {
			man := p.At(between)
			worth = worth.plus(p.one(seat, terms.pin.In(row+fitted.Bit(man.Seat() == seat), roles, int(man.Role()))))
		}
	}
	return worth
}
