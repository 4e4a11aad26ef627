package shogi

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/surface"
)

// army is what a look at one side's pieces finds.
type army struct {
	worth int64
	// The cells that it attacks, but with its king; those that it attacks twice; and those that its pawns, promoted or not, attack.
	covers, twice, pawnCovers rules.Set
	pawns                     rules.Set
	// menace is the percentage that its hand adds to any danger to the other king.
	menace int
}

// handClass says how dangerous the hand is, from 0 for one of pawns at most.
func (a *army) handClass() int {
	const pawns, step = 4, 22
	return min((a.menace+step-pawns-1)/step, handClasses-1)
}

func (p *position) Evaluate() int { return int(p.sum()) }

// sum is linear in the terms.
func (p *position) sum() int64 {
	us, them := p.ToMove(), opponent(p.ToMove())
	var ours, theirs army
	p.muster(&ours, us)
	p.muster(&theirs, them)
	return p.one(terms.tempo) + p.standing(&ours, &theirs, us) - p.standing(&theirs, &ours, them)
}

// muster weighs a seat's pieces one by one.
func (p *position) muster(a *army, seat game.Seat) {
	king, target := p.King(seat), p.King(opponent(seat))
	ownKing, otherKing := p.From(king), p.From(target)
	own, occupied, pawns := p.Occupied(seat), p.occupied(), p.Pieces(seat, rules.Pawn)
	sliders := p.Pieces(seat, rules.Lance).Or(p.Pieces(seat, rules.Bishop)).Or(p.Pieces(seat, rules.Rook))
	var worth int64
	for c := range each(own) {
		tr := p.traits[p.At(c)]
		worth += int64(tr.worth(c, ownKing, otherKing)) + p.one(tr.square[c])
		// A mating problem gives one side no king.
		if king != surface.NoCell {
			worth += p.one(tr.nearOwn.At(int(tr.compass[king][c])))
		}
		if target != surface.NoCell {
			worth += p.one(tr.nearOther.At(int(tr.compass[target][c])))
		}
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
		tr, squares := p.traits[p.At(c)], attacks.Minus(own).Len()
		worth += int64(tr.mobility[squares]) + p.one(tr.mobilities.In(0, mobilities, squares))
	}
	for role := rules.Pawn; role < rules.King; role++ {
		if n := p.Hand(seat, role); n > 0 {
			const useful = 2 // of one role, in one attack
			worth += int64(weights.firstInHand[role] + n*weights.inHand[role])
			for i := range n {
				worth += p.one(terms.hand.In(int(role), handCounts, i))
			}
			a.menace += min(n, useful) * weights.menace[role]
		}
	}
	a.worth, a.covers, a.twice = worth, covers, twice
}

// standing returns the worth of a seat's position, now that both sides' attacks are known.
func (p *position) standing(ours, theirs *army, seat game.Seat) int64 {
	them, guarded := opponent(seat), ours.covers
	camp := p.camps[seat]
	worth := ours.worth + p.count(terms.space, ours.covers.Len()) + p.count(terms.depth, ours.twice.Len()) +
		p.count(terms.camp, camp.And(ours.covers).Len()) +
		p.count(terms.holes.At(ours.handClass()), camp.Minus(theirs.covers).Minus(p.occupied()).Len())
	if king := p.King(seat); king != surface.NoCell {
		guarded = guarded.Or(p.ring[king]).With(king)
	}
	if king := p.King(them); king != surface.NoCell {
		worth += p.attack(king, ours, theirs, seat)
	}
	pieces, turn := p.Occupied(seat).Minus(ours.pawns), fitted.Bit(seat == p.ToMove())
	loose := pieces.Minus(guarded)
	hanging, forked := loose.And(theirs.covers), pieces.And(theirs.pawnCovers)
	for c := range each(loose) {
		worth += p.one(terms.loose.At(p.traits[p.At(c)].gait))
	}
	for c := range each(p.Occupied(seat).And(theirs.covers)) {
		row := (turn*gaits+p.traits[p.At(c)].gait)*2 + fitted.Bit(theirs.pawnCovers.Has(c))
		worth += p.one(terms.attacked.In(row, 2, fitted.Bit(guarded.Has(c))))
	}
	return worth + p.count(terms.hanging, hanging.Len()) + p.count(terms.forked, forked.Len()) +
		p.one(terms.targets.In(turn, targetCounts, hanging.Or(forked).Len()))
}
