package glance

import (
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

// History says what the features use of the game so far.
const History = "the last two moves"

// Append appends the features of a legal move.
func (g *Glance[S]) Append(dst []policy.Feature, m Move) []policy.Feature {
	occupied := without(g.occupied, m.From).With(m.To)
	reach := g.p.ReachAfter(m.Code, occupied)
	loss, safety := 0, safe
	// A man that leaves a line of attack may open it to where it goes.
	if g.covered.Has(m.To) || m.From != surface.NoCell && g.covered.Has(m.From) {
		if loss = g.exchange(g.them, m.To, occupied, m.Is.Price); loss > 0 {
			safety = loose
		} else if g.covered.Has(m.To) {
			safety = sound
		}
	}
	dst = g.appendMaterial(dst, m, loss, g.exposure(m, occupied, reach), safety)
	dst = g.appendAttack(dst, m, occupied, reach, safety)
	return g.appendPlace(dst, m, reach, safety)
}

// appendMaterial tells what a move wins, loses on its square, and leaves to be taken elsewhere.
func (g *Glance[S]) appendMaterial(dst []policy.Feature, m Move, loss, exposure, safety int) []policy.Feature {
	l, checks := g.layout, bit(m.Checks)
	balance := l.signed(m.Gain - loss)
	dst = append(dst,
		l.balance.at(checks, l.amount(m.Gain), balance),
		l.kindBalance.at(0, m.Was.Kind, balance),
		l.outlook.at(0, checks, l.signed(m.Gain-max(loss, exposure))),
		l.neglect.at(checks, l.amount(g.threats[0].stake), l.amount(exposure)))
	if m.From != surface.NoCell && g.covered.Has(m.From) {
		dst = append(dst, l.flight.at(bit(m.From == g.threats[0].on), l.amount(int(g.stake[m.From])), safety))
	}
	if g.theirs.Has(m.To) {
		dst = append(dst, l.capture.at(bit(m.To == g.reply.To), m.Was.Kind, g.p.Man(m.To).Kind))
	}
	if m.Was.Kind != m.Is.Kind || m.Outdone { // which also counts a drop
		dst = append(dst, l.promotion.at(bit(m.Outdone), m.Was.Kind, m.Is.Kind))
	}
	return dst
}

// appendAttack tells what a move threatens, and with what support.
func (g *Glance[S]) appendAttack(dst []policy.Feature, m Move, occupied, reach S, safety int) []policy.Feature {
	l := g.layout
	dearest, targets := g.targets(m, reach)
	dst = append(dst,
		l.target.at(safety, m.Is.Kind, dearest.Kind),
		l.fork.at(bit(m.Checks), safety, min(targets, fewest-1)),
		l.siege.at(g.phase, safety, min(reach.And(g.kingsRing).Len(), fewest-1)),
		l.guards.at(safety, m.Was.Kind, min(g.p.Attackers(m.To, g.us, occupied).Len(), fewest-1)))
	if m.Checks {
		if dst = append(dst, l.check.at(g.phase, m.Was.Kind, safety)); g.p.Mates(m.Code) {
			dst = append(dst, l.mate.at(0, 0, 0))
		}
	}
	return dst
}

// appendPlace tells where a move goes: on the board, and by the kings and the last two moves.
func (g *Glance[S]) appendPlace(dst []policy.Feature, m Move, reach S, safety int) []policy.Feature {
	l, kind, seat := g.layout, m.Was.Kind, int(g.us)
	near := func(steps int) int { return min(steps, distances-1) }
	dst = append(dst,
		l.to.at(seat, kind, int(m.To)),
		l.nearKing.at(g.phase, kind, near(g.king.At(m.To))),
		l.nearOwnKing.at(g.phase, kind, near(g.ownKing.At(m.To))),
		l.nearReply.at(bit(m.Gain > 0), safety, near(g.p.From(g.reply.To).At(m.To))))
	if m.Gain == 0 {
		promise := m.Promise * 16 / l.pawn
		dst = append(dst, l.promise.at(0, g.phase, centred(promise, promises)), l.kindPromise.at(g.phase, kind, centred(promise, 3)))
	}
	freedom := reach.Minus(without(g.ours, m.From)).Len()
	if m.From == surface.NoCell {
		return append(dst, l.freedom.at(0, kind, min(freedom, freedoms-1)))
	}
	return append(dst,
		l.from.at(seat, kind, int(m.From)),
		l.freedom.at(0, kind, centred(freedom-int(g.freedom[m.From]), freedoms)),
		l.travel.at(0, kind, near(g.p.From(m.From).At(m.To))),
		l.approach.at(kind, centred(g.king.At(m.To)-g.king.At(m.From), 3), centred(g.ownKing.At(m.To)-g.ownKing.At(m.From), 3)),
		l.again.at(g.phase, kind, bit(m.From == g.earlier.To)+bit(m.Step == Step{g.earlier.To, g.earlier.From})))
}
