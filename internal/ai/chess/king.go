package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/terrain"
	"github.com/tabletope/tabletope/surface"
)

// kingsPlace weighs a king's shelter and, once the enemy has little force, its nearness to the pawns.
func (p *position) kingsPlace(s *structure, seat game.Seat, enemyForce int) pair {
	king, pawns := p.King(seat), s.pawns[seat]
	o, ring := &p.outlook[seat][king], p.ring(king)
	lines := p.board.Attacks(rules.NewPiece(seat, rules.Queen), king, p.Occupied(seat).Or(s.pawns[opponent(seat)])).Minus(p.Occupied(seat))
	worth := p.place(seat, rules.King, king).
		plus(p.count(seat, terms.shelter, pawns.And(ring).Len())).
		plus(p.count(seat, terms.outerShelter, pawns.And(o.zone).Minus(ring).Len())).
		plus(p.count(seat, terms.storm, s.pawns[opponent(seat)].And(o.zone).Len())).
		plus(p.one(seat, terms.openLines.In(0, mobilities, mobilityClass(lines.Len()))))
	if !meet(pawns, o.ahead) {
		worth = worth.plus(p.one(seat, terms.bareFile))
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

// attack weighs the danger in which a seat has put the other king. Dangers
// feed on each other, so their sum is squared.
func (p *position) attack(ours, theirs *army, seat game.Seat) pair {
	queens, them := p.Pieces(seat, rules.Queen).Len(), opponent(seat)
	king, occupied := p.King(them), p.occupied()
	ring, armed := p.ring(king), min(queens, 1)
	row, weak := 2*armed+fitted.Bit(seat == p.ToMove()), ring.And(ours.covers).Minus(theirs.covers).Len()
	worth := p.one(seat, terms.weakRing.In(armed, ringCounts, weak)).
		plus(p.one(seat, terms.flights.In(armed, ringCounts, ring.Minus(ours.covers).Minus(p.Occupied(them)).Len())))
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

// convert turns a seat's lead into what it is worth once pawns run out: little
// if it is too small to mate with, and otherwise more as the mate comes nearer.
func (p *position) convert(lead int, ours, theirs *army, seat game.Seat) int {
	pawns, rook := p.Pieces(seat, rules.Pawn), force[rules.Rook]
	onlyKnights := p.Pieces(seat, rules.Knight).Len() == ours.force
	switch {
	case pawns.Empty() && (ours.force-theirs.force < rook || onlyKnights && ours.force == rook):
		return lead / 8
	case p.hunts(seat, ours.force, theirs.force):
		return lead + p.hunt(ours, seat)
	}
	return lead
}

// hunts reports whether a seat is a rook ahead of a king that has no pawn, and at most a rook.
func (p *position) hunts(seat game.Seat, ourForce, theirForce int) bool {
	rook := force[rules.Rook]
	return ourForce-theirForce >= rook && theirForce <= rook && p.Pieces(opponent(seat), rules.Pawn).Empty()
}

// onlyMateIsLeft reports whether either seat hunts the other's king.
func (p *position) onlyMateIsLeft() bool {
	white, black := p.forceOf(rules.White), p.forceOf(rules.Black)
	return p.hunts(rules.White, white, black) || p.hunts(rules.Black, black, white)
}

func (p *position) forceOf(seat game.Seat) (sum int) {
	for role := rules.Knight; role <= rules.Queen; role++ {
		sum += force[role] * p.Pieces(seat, role).Len()
	}
	return sum
}

// hunt rewards driving a king toward mate. Where a board has no rim to drive it
// to, there is still the room that it has left, and the other king's approach.
func (p *position) hunt(ours *army, seat game.Seat) int {
	const base = 400 // keeps the result above the bare lead
	prey, hunter := p.King(opponent(seat)), p.King(seat)
	score := base - weights.toRim*p.Centrality.At(prey) - weights.approach*p.From(hunter).At(prey) -
		weights.freedom*p.room(prey, ours.covers.Or(p.ring(hunter)))
	if bishops := p.Pieces(seat, rules.Bishop); bishops.Len() == 1 && ours.force == 2 {
		bishop, _ := bishops.Pop()
		score += weights.toCorner * (terrain.Far - p.stepsToCorner(prey, bishop))
	}
	return score
}

// room counts the cells that a king could reach in two steps without crossing those barred.
func (t *tables) room(king surface.Cell, barred rules.Set) int {
	reached := t.ring(king).Minus(barred)
	for c := range each(reached) {
		reached = reached.Or(t.ring(c))
	}
	return reached.Minus(barred).Len()
}

// stepsToCorner returns a king's distance from the nearest corner in which a bishop can give check.
func (t *tables) stepsToCorner(king, bishop surface.Cell) int {
	steps, diagonals := terrain.Far, &t.aims[rules.White][rules.Bishop]
	for _, corner := range t.corners {
		if meet(diagonals[corner], diagonals[bishop].With(bishop)) {
			steps = min(steps, t.From(corner).At(king))
		}
	}
	return steps
}
