package chess

import (
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/surface"
)

// threats weighs a side's attacks on the other's men.
func (p *position) threats(ours, theirs *army) worth {
	guarded := theirs.covers.Or(theirs.attacks[rules.King])
	sum := p.count(terms.outnumbered.At(ours.turn), theirs.men.And(ours.twice).Minus(theirs.twice).Minus(theirs.guards).Len())
	for role := rules.Pawn; role <= rules.King; role++ {
		for c := range each(theirs.men.And(ours.attacks[role])) {
			row := (ours.turn*roles+int(role))*roles + int(p.At(c).Role())
			sum += p.one(terms.threat.At(row*guardKinds + fitted.Bit(guarded.Has(c)) + fitted.Bit(theirs.guards.Has(c))))
		}
	}
	byPawn := theirs.men.Minus(theirs.pawns).And(ours.guards)
	byMinor := theirs.queens.Or(p.Pieces(theirs.seat, rules.Rook)).And(ours.attacks[rules.Knight].Or(ours.attacks[rules.Bishop]))
	hanging := theirs.men.Minus(guarded).And(ours.covers)
	if byPawn.Or(byMinor).Or(hanging).Empty() {
		return sum + p.one(terms.targets.In(ours.turn, targetCounts, 0))
	}
	sum += p.count(terms.pawnThreat, byPawn.Len()) + p.count(terms.minorThreat, byMinor.Len()) + p.count(terms.hanging, hanging.Len())
	return sum + p.one(terms.targets.In(ours.turn, targetCounts, hanging.Minus(theirs.pawns).Or(byPawn).Or(byMinor).Len()))
}

// harassment weighs the safe squares from which a side's pieces could attack a queen.
func (p *position) harassment(ours, theirs *army) (sum worth) {
	for rest := theirs.queens; !rest.Empty(); {
		var queen surface.Cell
		queen, rest = rest.Pop()
		safe := ours.covers.Minus(ours.men).Minus(theirs.twice).Minus(theirs.guards)
		row := terms.harry.At(ours.turn * roles)
		posts := safe.And(ours.attacks[rules.Knight]).And(ours.aims[rules.Knight][at(queen)]).And(p.jumps[at(queen)])
		sum += p.count(row.At(int(rules.Knight)), posts.Len())
		safe = safe.And(ours.twice) // the queen attacks a slider back
		if posts = safe.And(ours.attacks[rules.Bishop]); !posts.Empty() {
			sum += p.count(row.At(int(rules.Bishop)), posts.And(p.sights.bishop(queen, p.all)).Len())
		}
		if posts = safe.And(ours.attacks[rules.Rook]); !posts.Empty() {
			sum += p.count(row.At(int(rules.Rook)), posts.And(p.sights.rook(queen, p.all)).Len())
		}
	}
	return sum
}

// pushes weighs the steps that a side's pawns could take.
func (p *position) pushes(ours, theirs *army) worth {
	safe := ours.stops.Minus(p.all).Minus(theirs.guards).Minus(theirs.covers.Minus(ours.covers))
	sum := p.count(terms.freePawns, safe.Len()) + p.count(terms.cloggedPawns, ours.stops.And(ours.men).Len())
	for c := range each(theirs.men.Minus(theirs.pawns).And(ours.menaces)) {
		if meet(ours.aims[rules.Pawn][at(c)], safe) {
			sum += p.one(terms.pushThreat.At(ours.turn))
		}
	}
	return sum
}
