package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
)

// force is what each piece adds to the phase of the game, which is fullForce at the start.
var force = [rules.Roles]int{rules.Knight: 1, rules.Bishop: 1, rules.Rook: 2, rules.Queen: 4}

const fullForce = 24

// army is what a look at one side's men finds.
type army struct {
	worth   pair
	force   int
	attacks [rules.Roles]rules.Set
	covers  rules.Set // all that it attacks, but with its king
	// besiegers counts the pieces that attack the other king's zone, and siege the danger that they make.
	besiegers, siege int
}

func (p *position) Evaluate() int {
	s, us, them := p.structure(), p.ToMove(), opponent(p.ToMove())
	var ours, theirs army
	p.muster(&ours, s, us)
	p.muster(&theirs, s, them)
	worth := weights.tempo.plus(p.standing(&ours, &theirs, s, us)).minus(p.standing(&theirs, &ours, s, them))
	phase := min(ours.force+theirs.force, fullForce)
	score := (int(worth.early)*phase + int(worth.late)*(fullForce-phase)) / fullForce
	if score > 0 {
		score = p.convert(score, &ours, &theirs, us)
	} else {
		score = -p.convert(-score, &theirs, &ours, them)
	}
	const fadeOut = 80 // so that half of a lead is left when fifty moves are up
	return score * max(fadeOut-p.staleness(), 0) / fadeOut
}

// muster weighs a seat's men one by one.
func (p *position) muster(a *army, s *structure, seat game.Seat) {
	them, occupied := opponent(seat), p.occupied()
	unsafe, zone := s.attacks[them].Or(s.pawns[seat]).With(p.King(seat)), p.outlook[them][p.King(them)].zone
	worth := s.worth[seat]
	a.attacks[rules.Pawn], a.covers = s.attacks[seat], s.attacks[seat]
	for role := rules.Knight; role <= rules.Queen; role++ {
		for c := range each(p.Pieces(seat, role)) {
			attacks, o := p.board.Attacks(rules.NewPiece(seat, role), c, occupied), &p.outlook[seat][c]
			a.attacks[role], a.force = a.attacks[role].Or(attacks), a.force+force[role]
			worth = worth.plus(p.placement[seat][role][c]).plus(p.mobility[role][attacks.Minus(unsafe).Len()])
			if near := attacks.And(zone); !near.Empty() {
				a.besiegers++
				a.siege += weights.besieger[role] + weights.attackedSquare*near.Len()
			}
			switch {
			case role == rules.Rook && !meet(o.ahead, s.pawns[seat]):
				if meet(o.ahead, s.pawns[them]) {
					worth = worth.plus(weights.halfOpen)
				} else {
					worth = worth.plus(weights.openFile)
				}
			case role < rules.Rook && o.advance > 2 && s.attacks[seat].Has(c) && !meet(o.watchers, s.pawns[them]):
				worth = worth.plus(weights.outpost)
			}
		}
		a.covers = a.covers.Or(a.attacks[role])
	}
	if p.Pieces(seat, rules.Bishop).Len() > 1 {
		worth = worth.plus(weights.bishopPair)
	}
	a.worth = worth
}

// standing returns the worth of a seat's position, now that both sides' attacks are known.
func (p *position) standing(ours, theirs *army, s *structure, seat game.Seat) pair {
	them := opponent(seat)
	pieces := p.Occupied(them).Minus(s.pawns[them])
	majors := p.Pieces(them, rules.Rook).Or(p.Pieces(them, rules.Queen))
	loose := p.Occupied(them).Minus(theirs.covers).Minus(p.ring(p.King(them)))
	worth := ours.worth.plus(p.kingsPlace(s, seat, theirs.force)).plus(p.attack(ours, theirs, seat)).
		plus(weights.pawnThreat.times(pieces.And(ours.attacks[rules.Pawn]).Len())).
		plus(weights.minorThreat.times(majors.And(ours.attacks[rules.Knight].Or(ours.attacks[rules.Bishop])).Len())).
		plus(weights.hanging.times(loose.And(ours.covers).Len()))
	if !s.passed[seat].Empty() {
		worth = worth.plus(p.passers(s, seat))
	}
	return worth
}
