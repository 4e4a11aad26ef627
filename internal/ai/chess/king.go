package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/terrain"
)

// kingsPlace weighs a king's shelter and, once the enemy has little force, its nearness to the pawns.
func (p *position) kingsPlace(s *structure, seat game.Seat, enemyForce int) pair {
	king, pawns := p.King(seat), s.pawns[seat]
	cover := &s.cover[seat]
	if !cover.known || cover.king != king {
		cover.known, cover.king, cover.worth = true, king, p.shelter(s, seat)
	}
	lines := p.board.Attacks(rules.NewPiece(seat, rules.Queen), king, p.Occupied(seat).Or(s.pawns[opponent(seat)])).Minus(p.Occupied(seat))
	worth := cover.worth.plus(p.one(seat, terms.openLines.In(0, mobilities, mobilityClass(lines.Len()))))
	if home := &p.homes[seat]; home[rules.King].Has(king) {
		worth = worth.plus(p.one(seat, terms.castling.In(0, rookCounts, home[rules.Rook].And(p.Pieces(seat, rules.Rook)).Len())))
	}
	if all := pawns.Or(s.pawns[opponent(seat)]); enemyForce <= fullForce/4 && !all.Empty() {
		nearest := terrain.Far
		for c := range each(all) {
			nearest = min(nearest, p.From(king).At(c))
		}
		worth = worth.plus(p.count(seat, terms.pawnHunt, nearest-1))
	}
	return worth
}

// shelter weighs where a king stands among the pawns.
func (p *position) shelter(s *structure, seat game.Seat) pair {
	king, pawns, enemies := p.King(seat), s.pawns[seat], s.pawns[opponent(seat)]
	o, ring := &p.outlook[seat][king], p.ring(king)
	worth := p.place(seat, rules.King, king).
		plus(p.count(seat, terms.shelter, pawns.And(ring).Len())).
		plus(p.count(seat, terms.outerShelter, pawns.And(o.zone).Minus(ring).Len())).
		plus(p.count(seat, terms.storm, enemies.And(o.zone).Len()))
	if !meet(pawns, o.ahead) {
		worth = worth.plus(p.one(seat, terms.bareFile))
	}
	for c := range each(pawns.Or(enemies).And(o.wing)) {
		table := terms.wall
		if enemies.Has(c) {
			table = terms.breach
		}
		worth = worth.plus(p.one(seat, table.In(p.filesApart[king].At(c), ranks, p.outlook[seat][c].advance)))
	}
	bare, open := 0, 0
	for _, file := range &o.files {
		if !file.Empty() && !meet(file, pawns) {
			bare, open = bare+1, open+fitted.Bit(!meet(file, enemies))
		}
	}
	return worth.plus(p.one(seat, terms.gaps.In(bare, gapCounts, open)))
}

// attack weighs the danger in which a seat has put the other king. Dangers
// feed on each other, so their sum is squared.
func (p *position) attack(ours, theirs *army, seat game.Seat) pair {
	queens, them := p.Pieces(seat, rules.Queen).Len(), opponent(seat)
	king, occupied := p.King(them), p.occupied()
	ring, armed := p.ring(king), min(queens, 1)
	row, weak := 2*armed+fitted.Bit(seat == p.ToMove()), ring.And(ours.covers).Minus(theirs.covers).Len()
	worth := p.one(seat, terms.weakRing.In(armed, ringCounts, weak)).
		plus(p.one(seat, terms.flights.In(armed, ringCounts, ring.Minus(ours.covers).Minus(p.Occupied(them)).Len())))
	zone := p.outlook[them][king].zone
	const calm = 4 // keeps the count of a well guarded zone above 0
	pressure := zone.And(ours.covers).Len() + zone.And(ours.twice).Len() - zone.And(theirs.covers).Len()/2
	worth = worth.plus(p.one(seat, terms.besiegers.In(armed, ringCounts, ours.besiegers))).
		plus(p.one(seat, terms.pressure.In(armed, mobilities, max(pressure+calm, 0))))
	danger := ours.siege + weights.weakSquare*weak
	for role := rules.Knight; role <= rules.Queen; role++ {
		posts := ours.attacks[role].And(p.aims[seat][role][king]).Minus(p.Occupied(seat))
		if posts.Empty() {
			continue
		}
		switch posts = posts.And(p.board.Attacks(rules.NewPiece(seat, role), king, occupied)); {
		case !posts.Minus(theirs.covers).Minus(ring).Empty():
			danger += weights.safeCheck[role]
			worth = worth.plus(p.one(seat, terms.safeCheck.In(row, roles, int(role))))
		case !posts.Empty():
			worth = worth.plus(p.one(seat, terms.riskyCheck.In(armed, roles, int(role))))
		}
	}
	if ours.besiegers+queens < 2 {
		danger = 0
	} else if queens == 0 {
		danger /= 2
	}
	const most = 700
	return worth.plus(p.one(seat, terms.danger.In(row, dangers, danger/dangerStep))).
		plus(pair{int32(min(danger*danger/weights.dangerScale, most)), int32(danger / 4)})
}
