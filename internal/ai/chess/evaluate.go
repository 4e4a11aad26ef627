package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/surface"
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

// muster weighs a seat's men one by one.
func (p *position) muster(a *army, s *structure, seat game.Seat) {
	them, occupied := opponent(seat), p.occupied()
	unsafe, zone := s.attacks[them].Or(s.pawns[seat]).With(p.King(seat)), p.outlook[them][p.King(them)].zone
	ownKing, otherKing := p.From(p.King(seat)), p.From(p.King(them))
	worth, pawns := s.worth[seat], s.pawns[seat].Len()
	a.attacks[rules.Pawn], a.covers = s.attacks[seat], s.attacks[seat]
	a.attacks[rules.King] = p.ring(p.King(seat))
	for role := rules.Knight; role <= rules.Queen; role++ {
		n := 0
		for rest := p.Pieces(seat, role); !rest.Empty(); { // too long a body for each to be inlined
			var c surface.Cell
			c, rest = rest.Pop()
			attacks, o := p.board.Attacks(rules.NewPiece(seat, role), c, occupied), &p.outlook[seat][c]
			a.attacks[role], n = a.attacks[role].Or(attacks), n+1
			squares := attacks.Minus(unsafe).Len()
			worth = worth.plus(p.place(seat, role, c)).plus(p.mobility[role][squares]).
				plus(p.one(seat, terms.mobility.In(int(role), mobilities, mobilityClass(squares)))).
				plus(p.one(seat, terms.nearOwn.In(int(role), distances, ownKing.At(c)-1))).
				plus(p.one(seat, terms.nearOther.In(int(role), distances, otherKing.At(c)-1)))
			if near := attacks.And(zone); !near.Empty() {
				a.besiegers++
				a.siege += weights.besieger[role] + weights.attackedSquare*near.Len()
			}
			switch {
			case role == rules.Rook && !meet(o.ahead, s.pawns[seat]):
				if meet(o.ahead, s.pawns[them]) {
					worth = worth.plus(p.one(seat, terms.halfOpen))
				} else {
					worth = worth.plus(p.one(seat, terms.openFile))
				}
			case role < rules.Rook && o.advance > 2 && s.attacks[seat].Has(c) && !meet(o.watchers, s.pawns[them]):
				worth = worth.plus(p.one(seat, terms.outpost.At(int(role))))
			}
			if role == rules.Bishop {
				worth = worth.plus(p.count(seat, terms.blockedBishop, p.aims[seat][role][c].And(s.pawns[seat]).Len()))
			}
		}
		const usualPawns = 5
		worth = worth.plus(p.count(seat, terms.withPawns.At(int(role)), n*(pawns-usualPawns)))
		if n > 1 {
			worth = worth.plus(p.one(seat, terms.second.At(int(role))))
		}
		a.covers, a.force = a.covers.Or(a.attacks[role]), a.force+n*force[role]
	}
	a.worth = worth
}

// place returns the worth of a man on a cell, wherever the others stand.
func (p *position) place(seat game.Seat, role rules.Role, c surface.Cell) pair {
	return p.placement[seat][role][c].
		plus(p.one(seat, terms.square.In(int(role)*ranks+p.outlook[seat][c].advance, files, p.FromSide.At(c)))).
		plus(p.one(seat, terms.centrality.In(int(role), centralities, p.Centrality.At(c))))
}

// standing returns the worth of a seat's position, now that both sides' attacks are known.
func (p *position) standing(ours, theirs *army, s *structure, seat game.Seat) pair {
	worth := ours.worth.plus(p.kingsPlace(s, seat, theirs.force)).plus(p.attack(ours, theirs, seat)).plus(p.threats(ours, theirs, seat)).
		plus(p.count(seat, terms.space, ours.covers.Minus(theirs.covers).Len()))
	if !s.passed[seat].Empty() {
		worth = worth.plus(p.passers(ours, theirs, s, seat))
	}
	return worth
}

// threats weighs a seat's attacks on the other's men.
func (p *position) threats(ours, theirs *army, seat game.Seat) pair {
	them, turn := opponent(seat), fitted.Bit(seat == p.ToMove())
	men, guarded := p.Occupied(them), theirs.covers.Or(theirs.attacks[rules.King])
	pawns, majors := p.Pieces(them, rules.Pawn), p.Pieces(them, rules.Rook).Or(p.Pieces(them, rules.Queen))
	byPawn := men.Minus(pawns).And(ours.attacks[rules.Pawn])
	byMinor := majors.And(ours.attacks[rules.Knight].Or(ours.attacks[rules.Bishop]))
	hanging := men.Minus(guarded).And(ours.covers)
	worth := p.count(seat, terms.pawnThreat, byPawn.Len()).plus(p.count(seat, terms.minorThreat, byMinor.Len())).
		plus(p.count(seat, terms.hanging, hanging.Len())).
		plus(p.one(seat, terms.targets.In(turn, targetCounts, hanging.Minus(pawns).Or(byPawn).Or(byMinor).Len())))
	for role := rules.Pawn; role <= rules.King; role++ {
		for c := range each(men.And(ours.attacks[role])) {
			row := (turn*roles+int(role))*roles + int(p.At(c).Role())
			worth = worth.plus(p.one(seat, terms.threat.In(row, 2, fitted.Bit(guarded.Has(c)))))
		}
	}
	return worth
}
