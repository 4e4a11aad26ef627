package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/surface"
)

// army is what a look at one side's men finds.
type army struct {
	*camp
	*formation
	seat game.Seat
	// turn is 1 for the side to move, and armed is 1 if it has a queen.
	turn, armed int
	king        surface.Cell
	// pieces holds its men but for the pawns and the king.
	men, pieces, queens rules.Set
	// bearing and zone are its king's.
	bearing *[maxCells]uint8
	zone    rules.Set

	force   int
	unsafe  rules.Set // the cells that do not count toward a piece's mobility
	attacks [roleSlots]rules.Set
	// covers holds all that it attacks, and twice all that two of its men do, leaving out the king.
	covers, twice rules.Set
	// besiegers counts the pieces that attack the other king's zone, and siege the danger that they make.
	besiegers, siege int
}

// enrol fills in what can be told of an army without the other.
func (p *position) enrol(a *army, s *structure, turn int) {
	a.formation, a.turn, a.king = &s.of[a.seat&1], turn, p.King(a.seat)
	a.men, a.queens = p.Occupied(a.seat), p.Pieces(a.seat, rules.Queen)
	a.pieces, a.armed = a.men.Minus(a.pawns.With(a.king)), fitted.Bit(!a.queens.Empty())
	a.bearing, a.zone = &p.bearing[at(a.king)], a.outlook[at(a.king)].zone
	clear(a.attacks[rules.Knight:rules.King])
	a.attacks[rules.Pawn], a.attacks[rules.King] = a.guards, p.ring(a.king)
	a.covers, a.twice = a.guards, rules.Set{}
	a.force, a.besiegers, a.siege = 0, 0, 0
}

// muster weighs a side's men one by one.
func (p *position) muster(ours, theirs *army) worth {
	ours.unsafe = theirs.guards.Or(ours.pawns).With(ours.king)
	sum := ours.worth
	var counts [rules.Roles]int
	for c := range each(p.Pieces(ours.seat, rules.Knight)) {
		sum += p.knight(ours, theirs, c)
		counts[rules.Knight]++
	}
	for c := range each(p.Pieces(ours.seat, rules.Bishop)) {
		sum += p.bishop(ours, theirs, c)
		counts[rules.Bishop]++
	}
	for c := range each(p.Pieces(ours.seat, rules.Rook)) {
		sum += p.rook(ours, theirs, c)
		counts[rules.Rook]++
	}
	for c := range each(ours.queens) {
		sum += p.piece(ours, theirs, rules.Queen, c, p.sights.queen(c, p.all))
		counts[rules.Queen]++
	}
	const usualPawns = 5
	for role := int(rules.Knight); role <= int(rules.Queen); role++ {
		n := counts[role]
		sum += p.count(terms.withPawns.At(role), n*(ours.pawnCount-usualPawns)) + p.count(terms.second.At(role), fitted.Bit(n > 1))
		ours.force += n * force[role]
	}
	return sum
}

// piece weighs what is common to all four kinds, and adds the piece's attacks to its army's.
func (p *position) piece(ours, theirs *army, role rules.Role, c surface.Cell, attacks rules.Set) worth {
	r := int(role % roleSlots)
	ours.attacks[r] = ours.attacks[r].Or(attacks)
	ours.covers, ours.twice = ours.covers.Or(attacks), ours.twice.Or(ours.covers.And(attacks))
	sum := p.one(terms.nearOwn.At(r*bearings + int(ours.bearing[at(c)])))
	sum += p.one(terms.nearOther.At(r*bearings + int(theirs.bearing[at(c)])))
	if ours.screened.Has(c) {
		sum += p.one(terms.screened.At(r))
	}
	sum += p.place(&ours.spots[r][at(c)])
	if near := attacks.And(theirs.zone); !near.Empty() {
		squares := near.Len()
		ours.besiegers++
		ours.siege += weights.besieger[r] + weights.attackedSquare*squares
		sum += p.one(terms.besieger.In(ours.armed*roles+r, ringCounts, squares))
	}
	safe := attacks.Minus(ours.unsafe)
	sum += p.count(terms.inroads.At(r), safe.And(ours.enemyHalf).Len())
	freedom := &p.mobility[r][uint(safe.Len())%maxCells]
	return sum + freedom.judged + p.one(freedom.term)
}

// place returns the worth of a man on a cell, wherever the others stand.
func (p *position) place(s *spot) worth {
	return s.judged + p.one(term(s.square)) + p.one(term(s.centrality))
}

func (p *position) knight(ours, theirs *army, c surface.Cell) worth {
	attacks := p.jumps[at(c)]
	return p.outpost(ours, rules.Knight, c, attacks) + p.piece(ours, theirs, rules.Knight, c, attacks)
}

func (p *position) bishop(ours, theirs *army, c surface.Cell) worth {
	colour, attacks := &ours.outlook[at(c)].colour, p.sights.bishop(c, p.all)
	sum := p.count(terms.blockedBishop, ours.aims[rules.Bishop][at(c)].And(ours.pawns).Len())
	sum += p.count(terms.ownColour, colour.And(ours.pawns).Len())
	sum += p.count(terms.rammedColour, colour.And(ours.rammed).Len())
	sum += p.count(terms.otherColour, colour.And(theirs.pawns).Len())
	return sum + p.outpost(ours, rules.Bishop, c, attacks) + p.slider(ours, theirs, rules.Bishop, c, attacks)
}

func (p *position) rook(ours, theirs *army, c surface.Cell) (sum worth) {
	switch file := ours.outlook[at(c)].ahead; {
	case meet(file, ours.pawns):
	case meet(file, theirs.pawns):
		sum = p.one(terms.halfOpen)
	default:
		sum = p.one(terms.openFile)
	}
	return sum + p.slider(ours, theirs, rules.Rook, c, p.sights.rook(c, p.all))
}

// outpost weighs a minor piece that stands on one, or could move there.
func (p *position) outpost(ours *army, role rules.Role, c surface.Cell, attacks rules.Set) worth {
	switch {
	case ours.outposts.Has(c):
		return p.one(terms.outpost.At(int(role)))
	case meet(ours.outposts, attacks):
		return p.one(terms.nearOutpost.At(int(role)))
	}
	return 0
}

// slider weighs a bishop or a rook, with what lies along its lines.
func (p *position) slider(ours, theirs *army, role rules.Role, c surface.Cell, attacks rules.Set) (sum worth) {
	if meet(attacks, p.Pieces(ours.seat, role).Or(ours.queens)) {
		sum = p.one(terms.linkedLine.At(int(role)))
	}
	if hidden := ours.aims[role%roleSlots][at(c)].And(theirs.queens.With(theirs.king)).Minus(attacks); !hidden.Empty() {
		sum += p.pins(ours, theirs, role, hidden, attacks)
	}
	return sum + p.piece(ours, theirs, role, c, attacks)
}

// pins weighs the men that alone hide a king or a queen from a slider.
func (p *position) pins(ours, theirs *army, role rules.Role, hidden, attacks rules.Set) (sum worth) {
	for target := range each(hidden) {
		row := 2 * fitted.Bit(target != theirs.king)
		for between := range each(p.sights.attacks(rules.NewPiece(ours.seat, role), target, p.all).And(attacks).And(p.all)) {
			man := p.At(between)
			sum += p.one(terms.pin.In(row+fitted.Bit(man.Seat() == ours.seat), roles, int(man.Role())))
		}
	}
	return sum
}
