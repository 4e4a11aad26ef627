package chess

import (
	"math"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/internal/ai/terrain"
	"github.com/tabletope/tabletope/surface"
)

const maxCells = 128

// tables holds what the evaluation has worked out from a board's steps and the weights.
type tables struct {
	board *rules.Board
	*terrain.Map
	// fitted holds the worth of each term on this board.
	fitted    []pair
	placement [2][rules.Roles][maxCells]pair
	mobility  [rules.Roles][maxCells]pair
	// aims holds the cells from which a man would attack each cell, were the board empty.
	aims    [2][rules.Roles][maxCells]rules.Set
	outlook [2][maxCells]outlook
	// corners holds the cells with the fewest ways out, if some have only three.
	corners []surface.Cell
}

// outlook is how a cell lies for one side.
type outlook struct {
	advance int          // the steps from its first rank toward promotion, by either front
	stop    surface.Cell // the next of those steps
	ahead   rules.Set    // all the rest
	// watchers holds the cells from which an enemy pawn attacks this one or may come to.
	watchers rules.Set
	// flanks holds the cells of the files on either side, on this front; abreast, the nearest two.
	flanks, abreast rules.Set
	// zone holds the cells where an attack threatens a king that stands here.
	zone rules.Set
}

var tablesOf = search.PerBoard(newTables)

func newTables(b *rules.Board) *tables {
	t := &tables{board: b, Map: terrain.New(b.Board)}
	t.fitted = corrected(policy.Corrections(rules.Name, b.Surface(), 2*len(terms.Weights)))
	var fromHome [2]terrain.Field
	for c, piece := range b.Start().Pieces {
		if piece.Role() == rules.King {
			fromHome[piece.Seat()] = t.FromRank(surface.Cell(c))
		}
	}
	for seat := rules.White; seat <= rules.Black; seat++ {
		t.addAims(seat)
		t.addPaths(seat, &fromHome[opponent(seat)])
	}
	for seat := rules.White; seat <= rules.Black; seat++ {
		t.addSurroundings(seat)
		t.addPlacement(seat)
	}
	for role, weight := range weights.mobility {
		for squares := range maxCells {
			const fine = 64
			t.mobility[role][squares] = weight.times(int(math.Sqrt(float64(squares * fine * fine)))).over(fine)
		}
	}
	for c := range b.Cells() {
		if t.ring(c).Len() == 3 {
			t.corners = append(t.corners, c)
		}
	}
	return t
}

// ring returns the cells next to c.
func (t *tables) ring(c surface.Cell) rules.Set { return t.aims[rules.White][rules.King][c] }

func (t *tables) addAims(seat game.Seat) {
	for role := rules.Pawn; role <= rules.King; role++ {
		for from := range t.board.Cells() {
			for c := range each(t.board.Attacks(rules.NewPiece(seat, role), from, rules.Set{})) {
				t.aims[seat][role][c] = t.aims[seat][role][c].With(from)
			}
		}
	}
}

// addPaths finds the way of a pawn from each cell: downhill, toward the enemy's home.
func (t *tables) addPaths(seat game.Seat, toGo *terrain.Field) {
	for steps := range pawnSteps + 1 {
		for c := range t.board.Cells() {
			if toGo.At(c) != steps {
				continue
			}
			o := &t.outlook[seat][c]
			o.advance, o.stop = pawnSteps-steps, c
			for _, d := range []surface.Dir{surface.N, surface.S} {
				if next, _ := t.board.Step(c, d); next != surface.NoCell && toGo.At(next) < steps {
					o.stop, o.ahead = next, o.ahead.Or(t.outlook[seat][next].ahead).With(next)
				}
			}
		}
	}
}

func (t *tables) addSurroundings(seat game.Seat) {
	ours, theirs := &t.outlook[seat], &t.outlook[opponent(seat)]
	for c := range t.board.Cells() {
		o := &ours[c]
		for on := range each(o.ahead.With(c)) {
			o.watchers = o.watchers.Or(t.aims[opponent(seat)][rules.Pawn][on])
		}
		for _, d := range []surface.Dir{surface.W, surface.E} {
			if beside, _ := t.board.Step(c, d); beside != surface.NoCell {
				o.abreast = o.abreast.With(beside)
				o.flanks = o.flanks.Or(ours[beside].ahead).Or(theirs[beside].ahead).With(beside)
			}
		}
		o.zone = t.ring(c)
		for next := range each(t.ring(c).And(o.ahead)) {
			o.zone = o.zone.Or(t.ring(next))
		}
	}
}

func (t *tables) addPlacement(seat game.Seat) {
	// A king gains nothing by going further from the centre than castling takes it.
	const developedRanks, castled, centralFile = 3, 3, 6
	for c := range t.board.Cells() {
		o, centrality := &t.outlook[seat][c], t.Centrality.At(c)
		for role := rules.Pawn; role <= rules.King; role++ {
			worth := weights.material[role].plus(weights.centrality[role].times(centrality))
			t.placement[seat][role][c] = worth.plus(weights.developed[role].times(min(o.advance, developedRanks)))
		}
		t.placement[seat][rules.King][c].early += weights.centrality[rules.King].early * int32(max(castled-centrality, 0))
		if o.advance == pawnSteps-1 {
			t.placement[seat][rules.Rook][c] = t.placement[seat][rules.Rook][c].plus(weights.seventh)
		}
		if o.advance < pawnSteps {
			file := t.Centrality.At(t.queeningSquare(seat, c))
			central := weights.centrePawn[o.advance].times(file * file * file).over(centralFile * centralFile * centralFile)
			t.placement[seat][rules.Pawn][c] = t.placement[seat][rules.Pawn][c].plus(weights.advance[o.advance]).plus(central)
		}
	}
}

func (t *tables) queeningSquare(seat game.Seat, c surface.Cell) surface.Cell {
	for t.outlook[seat][c].stop != c {
		c = t.outlook[seat][c].stop
	}
	return c
}

// each yields the cells of a set.
func each(s rules.Set) func(yield func(surface.Cell) bool) {
	return func(yield func(surface.Cell) bool) {
		for rest := s; !rest.Empty(); {
			var c surface.Cell
			if c, rest = rest.Pop(); !yield(c) {
				return
			}
		}
	}
}
