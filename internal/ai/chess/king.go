package chess

import (
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/terrain"
)

// refuge is what the pawns mean to a king on one cell.
type refuge struct {
	// king is that cell plus one, so that the zero refuge is for none.
	king uint8
	// nearest is the steps to the nearest pawn, or 1 if there is none.
	nearest uint8
	shelter worth
}

// kingsPlace weighs a king's shelter and, once the enemy has little force, its nearness to the pawns.
func (p *position) kingsPlace(ours, theirs *army) worth {
	seat, king, known := ours.seat, ours.king, &ours.refuges[at(ours.king)%refugesKept]
	if known.king != uint8(king+1) {
		*known = refuge{uint8(king + 1), p.stepsToPawn(ours, theirs), p.shelter(ours, theirs)}
	}
	lines := p.kingsLines.queen(king, ours.men.Or(theirs.pawns)).Minus(ours.men)
	sum := known.shelter + p.one(terms.openLines.In(0, mobilities, mobilityClass(lines.Len())))
	if ours.homes[rules.King].Has(king) {
		sum += p.one(terms.castling.In(0, rookCounts, ours.homes[rules.Rook].And(p.Pieces(seat, rules.Rook)).Len()))
	}
	if theirs.force <= fullForce/4 {
		sum += p.count(terms.pawnHunt, int(known.nearest)-1)
	}
	return sum
}

func (p *position) stepsToPawn(ours, theirs *army) uint8 {
	pawns, nearest, steps := ours.pawns.Or(theirs.pawns), terrain.Far, p.From(ours.king)
	if pawns.Empty() || meet(pawns, ours.attacks[rules.King]) {
		return 1
	}
	for c := range each(pawns) {
		nearest = min(nearest, steps.At(c))
	}
	return uint8(nearest)
}

// shelter weighs where a king stands among the pawns.
func (p *position) shelter(ours, theirs *army) worth {
	king, pawns, enemies := ours.king, ours.pawns, theirs.pawns
	o, ring := &ours.outlook[at(king)], p.ring(king)
	sum := p.place(&ours.spots[rules.King][at(king)])
	sum += p.count(terms.shelter, pawns.And(ring).Len())
	sum += p.count(terms.outerShelter, pawns.And(o.zone).Minus(ring).Len())
	sum += p.count(terms.storm, enemies.And(o.zone).Len())
	if !meet(pawns, o.ahead) {
		sum += p.one(terms.bareFile)
	}
	for c := range each(pawns.Or(enemies).And(o.wing)) {
		table := terms.wall
		if enemies.Has(c) {
			table = terms.breach
		}
		sum += p.one(table.In(p.filesApart[at(king)].At(c), ranks, ours.outlook[at(c)].advance))
	}
	bare, open := 0, 0
	for _, file := range &o.files {
		if !file.Empty() && !meet(file, pawns) {
			bare, open = bare+1, open+fitted.Bit(!meet(file, enemies))
		}
	}
	return sum + p.one(terms.gaps.In(bare, gapCounts, open))
}

// attack weighs the danger in which a side has put the other king. Dangers
// feed on each other, so their sum is squared.
func (p *position) attack(ours, theirs *army) worth {
	const calm = 4 // keeps the count of a well guarded zone above 0
	seat, armed, ring := ours.seat, ours.armed, &theirs.attacks[rules.King]
	weak := ring.And(ours.covers).Minus(theirs.covers).Len()
	sum := p.one(terms.weakRing.In(armed, ringCounts, weak))
	sum += p.one(terms.flights.In(armed, ringCounts, ring.Minus(ours.covers).Minus(theirs.men).Len()))
	sum += p.one(terms.besiegers.In(armed, ringCounts, ours.besiegers))
	pressure := theirs.zone.And(ours.covers).Len() + theirs.zone.And(ours.twice).Len() - theirs.zone.And(theirs.covers).Len()>>1
	sum += p.one(terms.pressure.In(armed, mobilities, max(pressure+calm, 0)))

	row, danger := 2*armed+ours.turn, ours.siege+weights.weakSquare*weak
	for role := rules.Knight; role <= rules.Queen; role++ {
		posts := ours.attacks[role].And(ours.aims[role][at(theirs.king)]).Minus(ours.men)
		if posts.Empty() {
			continue
		}
		switch posts = posts.And(p.sights.attacks(rules.NewPiece(seat, role), theirs.king, p.all)); {
		case !posts.Minus(theirs.covers).Minus(*ring).Empty():
			danger += weights.safeCheck[role]
			sum += p.one(terms.safeCheck.In(row, roles, int(role)))
		case !posts.Empty():
			sum += p.one(terms.riskyCheck.In(armed, roles, int(role)))
		}
	}
	if ours.besiegers+ours.queens.Len() < 2 {
		danger = 0
	} else if armed == 0 {
		danger /= 2
	}
	const most = 700
	return sum + p.one(terms.danger.In(row, dangers, danger/dangerStep)) +
		pair{int32(min(danger*danger/dangerScale, most)), int32(danger / 4)}.packed()
}
