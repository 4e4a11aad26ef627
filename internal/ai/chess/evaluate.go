package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
)

// force is what each piece adds to the phase of the game, which is fullForce at the start.
var force = [rules.Roles]int{rules.Knight: 1, rules.Bishop: 1, rules.Rook: 2, rules.Queen: 4}

const fullForce = 24

func (p *position) Evaluate() int {
	var ours, theirs army
	lead, _ := p.balance(&ours, &theirs)
	return p.finish(lead, &ours, &theirs)
}

// balance returns the mover's lead, which is linear in the terms, and the phase that blends them.
func (p *position) balance(ours, theirs *army) (lead, phase int) {
	s, us, them := p.structure(), p.ToMove(), opponent(p.ToMove())
	p.muster(ours, s, us)
	p.muster(theirs, s, them)
	worth := p.one(us, terms.tempo).plus(p.standing(ours, theirs, s, us)).minus(p.standing(theirs, ours, s, them))
	phase = min(ours.force+theirs.force, fullForce)
	return (int(worth.early)*phase + int(worth.late)*(fullForce-phase)) / fullForce, phase
}

// fadeOut is such that half of a lead is left when fifty moves are up.
const fadeOut = 80

// finish turns the mover's lead into a score.
func (p *position) finish(lead int, ours, theirs *army) int {
	if lead > 0 {
		lead = p.convert(lead, ours, theirs, p.ToMove())
	} else {
		lead = -p.convert(-lead, theirs, ours, opponent(p.ToMove()))
	}
	return lead * max(fadeOut-p.staleness(), 0) / fadeOut
}

// standing returns the worth of a seat's position, now that both sides' attacks are known.
func (p *position) standing(ours, theirs *army, s *structure, seat game.Seat) pair {
	worth := ours.worth.plus(p.kingsPlace(s, seat, theirs.force)).plus(p.attack(ours, theirs, seat)).plus(p.threats(ours, theirs, seat)).
		plus(p.harassment(ours, theirs, seat)).plus(p.pushes(ours, theirs, s, seat)).
		plus(p.count(seat, terms.pawnsIn.At(p.ending(ours, theirs)), s.pawns[seat].Len()))
	held := ours.covers.Minus(theirs.covers)
	for i, region := range &p.region[seat] {
		worth = worth.plus(p.count(seat, terms.space.At(i), held.And(region).Len())).plus(p.count(seat, terms.crowding.At(i), ours.twice.And(region).Len()))
	}
	for c := range each(p.Occupied(seat).Minus(ours.covers).Minus(ours.attacks[rules.King]).Minus(s.pawns[seat]).Minus(p.Pieces(seat, rules.King))) {
		worth = worth.plus(p.one(seat, terms.loose.At(int(p.At(c).Role()))))
	}
	if !s.passed[seat].Empty() {
		worth = worth.plus(p.passers(ours, theirs, s, seat))
	}
	return worth
}
