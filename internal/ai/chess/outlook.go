package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/terrain"
	"github.com/tabletope/tabletope/surface"
)

// A king's wing is this many files wide on either side, counting its own, and this many steps deep.
const wingFiles, wingDepth = 3, 5

// outlook is how a cell lies for one side.
type outlook struct {
	advance int          // the steps from its first rank toward promotion, by either front
	stop    surface.Cell // the next of those steps
	ahead   rules.Set    // all the rest
	// previous holds the cells from which one of those steps, by either front, leads here.
	previous rules.Set
	captures rules.Set // a pawn's
	// watchers holds the cells from which an enemy pawn attacks this one or may come to.
	watchers rules.Set
	// flanks holds the cells of the files on either side, on this front; abreast, the nearest two.
	flanks, abreast rules.Set
	// zone holds the cells where an attack threatens a king that stands here.
	zone rules.Set
	// files holds its own file and those on either side, as far as they lie ahead or abreast.
	files [3]rules.Set
	wing  rules.Set
	// colour holds the cells that a bishop could ever reach from here.
	colour rules.Set
}

// addPaths finds the way of a pawn from each cell: downhill, toward the enemy's home.
func (t *tables) addPaths(seat game.Seat, toGo *terrain.Field) {
	outlooks := &t.camps[seat].outlook
	for steps := range pawnSteps + 1 {
		for c := range t.board.Cells() {
			if toGo.At(c) != steps {
				continue
			}
			o := &outlooks[c]
			o.advance, o.stop = pawnSteps-steps, c
			o.captures = t.board.Attacks(rules.NewPiece(seat, rules.Pawn), c, rules.Set{})
			for _, d := range []surface.Dir{surface.N, surface.S} {
				if next, _ := t.board.Step(c, d); next != surface.NoCell && toGo.At(next) < steps {
					o.stop, o.ahead = next, o.ahead.Or(outlooks[next].ahead).With(next)
					outlooks[next].previous = outlooks[next].previous.With(c)
				}
			}
		}
	}
}

func (t *tables) addSurroundings(seat game.Seat) {
	ours, theirs := &t.camps[seat].outlook, &t.camps[opponent(seat)].outlook
	for c := range t.board.Cells() {
		o := &ours[c]
		for on := range each(o.ahead.With(c)) {
			o.watchers = o.watchers.Or(t.camps[opponent(seat)].aims[rules.Pawn][on])
		}
		o.files[0], o.colour = o.ahead, t.colourOf(c)
		for i, d := range []surface.Dir{surface.W, surface.E} {
			if beside, _ := t.board.Step(c, d); beside != surface.NoCell {
				o.abreast, o.files[1+i] = o.abreast.With(beside), ours[beside].ahead.With(beside)
				o.flanks = o.flanks.Or(ours[beside].ahead).Or(theirs[beside].ahead).With(beside)
			}
		}
		for other := range t.board.Cells() {
			if t.filesApart[c].At(other) < wingFiles && t.From(c).At(other) <= wingDepth {
				o.wing = o.wing.With(other)
			}
		}
		o.zone = t.ring(c)
		for next := range each(t.ring(c).And(o.ahead)) {
			o.zone = o.zone.Or(t.ring(next))
		}
	}
}

func (home *camp) queeningSquare(c surface.Cell) surface.Cell {
	for home.outlook[c].stop != c {
		c = home.outlook[c].stop
	}
	return c
}

func (t *tables) colourOf(c surface.Cell) rules.Set {
	reached, fresh := only(c), only(c)
	for !fresh.Empty() {
		var from surface.Cell
		from, fresh = fresh.Pop()
		next := t.camps[rules.White].aims[rules.Bishop][from].Minus(reached)
		reached, fresh = reached.Or(next), fresh.Or(next)
	}
	return reached
}
