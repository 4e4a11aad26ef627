package chess

import rules "github.com/tabletope/tabletope/games/chess"

// force is what each piece adds to the phase of the game, which is fullForce at the start.
var force = [rules.Roles]int{rules.Knight: 1, rules.Bishop: 1, rules.Rook: 2, rules.Queen: 4}

const fullForce = 24

func (p *position) Evaluate() int {
	lead, _ := p.balance()
	return p.finish(lead)
}

// sides returns the mover's army and the other, as the last evaluation found them.
func (p *position) sides() (ours, theirs *army) {
	return &p.armies[p.ToMove()&1], &p.armies[opponent(p.ToMove())&1]
}

// balance returns the mover's lead, which is linear in the terms, and the phase that blends them.
func (p *position) balance() (lead, phase int) {
	sum := p.sum()
	phase = min(p.armies[rules.White].force+p.armies[rules.Black].force, fullForce)
	return (sum.early()*phase + sum.late()*(fullForce-phase)) / fullForce, phase
}

// sum returns what the mover's position is worth, less the other side's.
func (p *position) sum() worth {
	s := p.structure()
	ours, theirs := p.sides()
	p.enrol(ours, s, 1)
	p.enrol(theirs, s, 0)
	p.all = ours.men.Or(theirs.men)
	sum := p.one(terms.tempo) + p.muster(ours, theirs) - p.muster(theirs, ours)
	sum += p.standing(ours, theirs) - p.standing(theirs, ours)
	if surplus := ours.pawnCount - theirs.pawnCount; surplus != 0 {
		sum += p.count(terms.pawnsIn.At(p.ending(ours, theirs)), surplus)
	}
	return sum
}

// fadeOut is such that half of a lead is left when fifty moves are up.
const fadeOut = 80

// finish turns the mover's lead into a score.
func (p *position) finish(lead int) int {
	if ours, theirs := p.sides(); lead > 0 {
		lead = p.convert(lead, ours, theirs)
	} else {
		lead = -p.convert(-lead, theirs, ours)
	}
	return lead * max(fadeOut-p.staleness(), 0) / fadeOut
}

// standing returns the worth of a side's position, now that both sides' attacks are known.
func (p *position) standing(ours, theirs *army) worth {
	sum := p.kingsPlace(ours, theirs) + p.attack(ours, theirs) + p.threats(ours, theirs) + p.pushes(ours, theirs) + p.space(ours, theirs)
	if !theirs.queens.Empty() {
		sum += p.harassment(ours, theirs)
	}
	if !ours.passed.Empty() {
		sum += p.passers(ours, theirs)
	}
	return sum
}

// space weighs the squares that a side holds, and the pieces that it leaves unguarded.
func (p *position) space(ours, theirs *army) (sum worth) {
	held := ours.covers.Minus(theirs.covers)
	for i := range regions {
		sum += p.count(terms.space.At(i), held.And(ours.region[i]).Len())
		sum += p.count(terms.crowding.At(i), ours.twice.And(ours.region[i]).Len())
	}
	for c := range each(ours.pieces.Minus(ours.covers).Minus(ours.attacks[rules.King])) {
		sum += p.one(terms.loose.At(int(p.At(c).Role())))
	}
	return sum
}
