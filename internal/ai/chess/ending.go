package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/terrain"
	"github.com/tabletope/tabletope/surface"
)

// These are the kinds of position in which a pawn more counts for more or for less than usual.
const (
	noEnding = iota
	oppositeBishops
	onlyOppositeBishops
	pawnEnding // and next, a minor piece each, and a rook or two minor pieces each
	endings    = pawnEnding + 3
)

func (p *position) ending(ours, theirs *army) int {
	white, black := p.Pieces(rules.White, rules.Bishop), p.Pieces(rules.Black, rules.Bishop)
	if white.Len() == 1 && black.Len() == 1 {
		if c, _ := white.Pop(); !meet(ours.outlook[at(c)].colour, black) {
			return oppositeBishops + fitted.Bit(ours.force+theirs.force == 2)
		}
	}
	if ours.force != theirs.force || ours.force > force[rules.Rook] {
		return noEnding
	}
	return pawnEnding + ours.force
}

// convert turns a side's lead into what it is worth once pawns run out: little
// if it is too small to mate with, and otherwise more as the mate comes nearer.
func (p *position) convert(lead int, ours, theirs *army) int {
	rook, onlyKnights := force[rules.Rook], p.Pieces(ours.seat, rules.Knight) == ours.pieces
	switch {
	case ours.pawns.Empty() && (ours.force-theirs.force < rook || onlyKnights && ours.force == rook):
		return lead / 8
	case p.hunts(ours.seat, ours.force, theirs.force):
		return lead + p.hunt(ours, theirs)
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
func (p *position) hunt(ours, theirs *army) int {
	const base = 400 // keeps the result above the bare lead
	prey, hunter := theirs.king, ours.king
	score := base - weights.toRim*p.Centrality.At(prey) - weights.approach*p.From(hunter).At(prey) -
		weights.freedom*p.room(prey, ours.covers.Or(p.ring(hunter)))
	if bishops := p.Pieces(ours.seat, rules.Bishop); bishops.Len() == 1 && ours.force == 2 {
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
	steps, diagonals := terrain.Far, &t.camps[rules.White].aims[rules.Bishop]
	for _, corner := range t.corners {
		if meet(diagonals[corner], diagonals[bishop].With(bishop)) {
			steps = min(steps, t.From(corner).At(king))
		}
	}
	return steps
}
