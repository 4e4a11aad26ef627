package shogi

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/surface"
)

// army is what a look at one side's pieces finds.
type army struct {
	worth int
	// The cells that it attacks, but with its king; those that it attacks twice; and those that its pawns, promoted or not, attack.
	covers, twice, pawnCovers rules.Set
	pawns                     rules.Set
	// menace is the percentage that its hand adds to any danger to the other king.
	menace int
}

func (p *position) Evaluate() int {
	us, them := p.ToMove(), opponent(p.ToMove())
	var ours, theirs army
	p.muster(&ours, us)
	p.muster(&theirs, them)
	return weights.tempo + p.standing(&ours, &theirs, us) - p.standing(&theirs, &ours, them)
}

// muster weighs a seat's pieces one by one.
func (p *position) muster(a *army, seat game.Seat) {
	ownKing, otherKing := p.From(p.King(seat)), p.From(p.King(opponent(seat)))
	own, occupied, pawns := p.Occupied(seat), p.occupied(), p.Pieces(seat, rules.Pawn)
	sliders := p.Pieces(seat, rules.Lance).Or(p.Pieces(seat, rules.Bishop)).Or(p.Pieces(seat, rules.Rook))
	worth := 0
	for c := range each(own) {
		worth += p.traits[p.At(c)].worth(c, ownKing, otherKing)
	}
	// A loop for each sort of piece is quicker than asking each piece its sort.
	var covers, twice rules.Set
	for c := range each(pawns) {
		covers = covers.Or(p.traits[p.At(c)].attacks[c])
	}
	a.pawns, a.pawnCovers = pawns, covers
	for c := range each(own.Minus(pawns).Minus(sliders).Minus(p.Pieces(seat, rules.King))) {
		attacks := p.traits[p.At(c)].attacks[c]
		covers, twice = covers.Or(attacks), twice.Or(covers.And(attacks))
	}
	for c := range each(sliders) {
		attacks := p.board.Attacks(p.At(c), c, occupied)
		covers, twice = covers.Or(attacks), twice.Or(covers.And(attacks))
		worth += int(p.traits[p.At(c)].mobility[attacks.Minus(own).Len()])
	}
	for role := rules.Pawn; role < rules.King; role++ {
		if n := p.Hand(seat, role); n > 0 {
			const useful = 2 // of one role, in one attack
			worth += weights.firstInHand[role] + n*weights.inHand[role]
			a.menace += min(n, useful) * weights.menace[role]
		}
	}
	a.worth, a.covers, a.twice = worth, covers, twice
}

// standing returns the worth of a seat's position, now that both sides' attacks are known.
func (p *position) standing(ours, theirs *army, seat game.Seat) int {
	worth := ours.worth + weights.space*ours.covers.Len()
	pieces := p.Occupied(seat).Minus(ours.pawns)
	loose := pieces.Minus(ours.covers)
	// A mating problem gives one side no king.
	if king := p.King(seat); king != surface.NoCell {
		loose = loose.Minus(p.ring[king].With(king))
		worth -= p.danger(king, ours, theirs, seat)
	}
	return worth + weights.loose*loose.Len() + weights.hanging*loose.And(theirs.covers).Len() +
		weights.forked*pieces.And(theirs.pawnCovers).Len()
}

// danger returns the cost of the attack on a seat's king. It needs no edge to
// drive the king to: it grows as the squares round it are taken away. Dangers
// feed on each other, so their sum is squared.
func (p *position) danger(king surface.Cell, ours, theirs *army, seat game.Seat) int {
	attacked := p.ring[king].And(theirs.covers)
	points := weights.outerAttacked * p.outerRing[king].And(theirs.covers).Len()
	if !attacked.Empty() {
		flights := p.ring[king].Minus(attacked).Minus(p.Occupied(seat)).Len()
		points += weights.attacked*attacked.Len() + weights.unguarded*attacked.Minus(ours.covers).Len() +
			weights.doubled*attacked.And(theirs.twice).Minus(ours.twice).Len() + weights.flights[min(flights, len(weights.flights)-1)]
	}
	const steepest = 200 // beyond which the cost rises only in proportion
	points = points * (100 + theirs.menace) / 100
	return points * min(points, steepest) / weights.dangerScale
}
