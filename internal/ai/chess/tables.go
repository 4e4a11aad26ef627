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
	// bearing holds, for a king's cell, how far each other is from it: its place in a row of bearings.
	bearing [maxCells][maxCells]uint8
	// filesApart is the same for the files alone.
	filesApart [maxCells]terrain.Field
	region     [2][regions]rules.Set
	enemyHalf  [2]rules.Set
	// homes holds the cells on which the men start.
	homes [2][rules.Roles]rules.Set
	// corners holds the cells with the fewest ways out, if some have only three.
	corners []surface.Cell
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
		if piece != 0 {
			home := &t.homes[piece.Seat()][piece.Role()]
			*home = home.With(surface.Cell(c))
		}
	}
	for seat := rules.White; seat <= rules.Black; seat++ {
		t.addAims(seat)
		t.addPaths(seat, &fromHome[opponent(seat)])
	}
	t.addBearings()
	for seat := rules.White; seat <= rules.Black; seat++ {
		t.addSurroundings(seat)
		t.addRegions(seat)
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

func (t *tables) addBearings() {
	for king := range t.board.Cells() {
		file := []surface.Cell{king}
		for _, d := range []surface.Dir{surface.N, surface.S} {
			for at := range t.board.Slide(king, d) {
				file = append(file, at)
			}
		}
		t.filesApart[king] = t.Spread(file, surface.W, surface.E)
		for c := range t.board.Cells() {
			t.bearing[king][c] = uint8(max(min(t.From(king).At(c), distances)-1, 0)*wings + min(t.filesApart[king].At(c), wings-1))
		}
	}
}

// These part the board, for each seat.
const (
	centre = iota
	restOfEnemyHalf
	restOfOwnHalf
	regions
)

func (t *tables) addRegions(seat game.Seat) {
	for c := range t.board.Cells() {
		advance, region := t.outlook[seat][c].advance, restOfOwnHalf
		if 2*advance > pawnSteps {
			t.enemyHalf[seat], region = t.enemyHalf[seat].With(c), restOfEnemyHalf
		}
		if t.FromSide.At(c) >= 2 && advance >= 3 && advance <= 5 {
			region = centre
		}
		t.region[seat][region] = t.region[seat][region].With(c)
	}
}
