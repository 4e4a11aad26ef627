package shogi

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/surface"
)

// attack returns the worth of a seat's attack on the other king. It needs no edge
// to drive the king to: it grows as the squares round it are taken away.
func (p *position) attack(king surface.Cell, ours, theirs *army, seat game.Seat) int64 {
	ring, outer, turn := p.ring[king], p.outerRing[king], fitted.Bit(seat == p.ToMove())
	attacked, outerAttacked := ring.And(ours.covers), outer.And(ours.covers)
	flights, weak := ring.Minus(attacked).Minus(p.Occupied(opponent(seat))), attacked.Minus(theirs.covers)
	nAttacked, nOuter, nFlights, nWeak := attacked.Len(), outerAttacked.Len(), flights.Len(), weak.Len()
	outnumbered := attacked.And(ours.twice).Minus(theirs.twice).Len()

	// Dangers feed on each other, so their sum is squared.
	points := weights.outerAttacked * nOuter
	if nAttacked > 0 {
		points += weights.attacked*nAttacked + weights.unguarded*nWeak + weights.doubled*outnumbered + weights.flights[min(nFlights, len(weights.flights)-1)]
	}
	const steepest = 200 // beyond which the cost rises only in proportion
	points = points * (100 + ours.menace) / 100
	worth := int64(points*min(points, steepest)/weights.dangerScale) + p.one(terms.danger.In(turn, dangers, points/dangerStep))

	hand, unguarded := ours.handClass(), p.cells.Minus(theirs.covers)
	worth += p.one(terms.ringAttacked.In(hand, ringCounts, nAttacked))
	worth += p.one(terms.ringWeak.In(hand, ringCounts, nWeak))
	worth += p.one(terms.ringOutnumbered.In(hand, ringCounts, outnumbered))
	worth += p.one(terms.ringOpen.In(hand, ringCounts, ring.And(unguarded).Minus(p.occupied()).Len()))
	worth += p.one(terms.flights.In(hand, ringCounts, nFlights))
	worth += p.one(terms.ringGuarded.In(0, ringCounts, ring.And(theirs.twice).Len()))
	worth += p.one(terms.outerAttacked.In(0, outerCounts, nOuter))
	worth += p.one(terms.outerWeak.In(0, outerCounts, outerAttacked.And(unguarded).Len()))
	worth += p.one(terms.outerGuarded.In(0, outerCounts, outer.And(theirs.covers).Len()))
	if !weak.And(ours.twice).Minus(p.Occupied(seat)).Empty() {
		worth += p.one(terms.moveCheck.In(turn, cramps, nFlights))
	}
	return worth + p.dropChecks(king, unguarded.Minus(ring).Or(weak).Minus(p.occupied()), flights, seat)
}

// dropChecks weighs the checks that a seat could give by a drop on one of the safe squares.
// It takes no account of pins, nor of the lines that the dropped piece would close.
func (p *position) dropChecks(king surface.Cell, safe, flights rules.Set, seat game.Seat) (worth int64) {
	turn, mates := fitted.Bit(seat == p.ToMove()), false
	for role := rules.Lance; role < rules.King; role++ {
		if p.Hand(seat, role) == 0 {
			continue
		}
		checks := false
		for _, tr := range p.drops[seat][role] {
			posts := tr.aims[king].And(safe)
			if tr.slides && !posts.Empty() {
				posts = posts.And(p.board.Attacks(tr.opposite, king, p.occupied()))
			}
			checks = checks || !posts.Empty()
			if tr.slides {
				posts = posts.And(p.ring[king]) // from further off, the check can be blocked
			}
			for c := range each(posts) {
				mates = mates || flights.Minus(tr.attacks[c]).Empty()
			}
		}
		if checks {
			worth += p.one(terms.dropCheck.In(turn*roles+int(role), cramps, flights.Len()))
		}
	}
	if mates {
		worth += p.one(terms.mate.At(turn))
	}
	return worth
}
