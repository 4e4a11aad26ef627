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

// These are the lengths of tables by cell and by role. They are powers of two, so that an index needs no bounds check.
const maxCells, roleSlots = 128, 8

func at(c surface.Cell) uint { return uint(c) % maxCells }

// tables holds what the evaluation has worked out from a board's steps and the weights.
type tables struct {
	board *rules.Board
	*terrain.Map
	camps [2]camp
	// fitted holds the worth of each term on this board.
	fitted   *worths
	mobility [roleSlots][maxCells]freedom
	// jumps holds a knight's attacks.
	jumps [maxCells]rules.Set
	// bearing holds, for a king's cell, how far each other is from it: its place in a row of bearings.
	bearing [maxCells][maxCells]uint8
	// filesApart is the same for the files alone.
	filesApart [maxCells]terrain.Field
	// corners holds the cells with the fewest ways out, if some have only three.
	corners []surface.Cell
}

// camp holds the tables that differ by seat.
type camp struct {
	spots [roleSlots][maxCells]spot
	// aims holds the cells from which a man would attack each cell, were the board empty.
	aims      [roleSlots][maxCells]rules.Set
	outlook   [maxCells]outlook
	region    [regions]rules.Set
	enemyHalf rules.Set
	// homes holds the cells on which the men start.
	homes [rules.Roles]rules.Set
}

// spot is what a man on a cell is worth by judgement, and the terms that add to it.
type spot struct {
	judged             worth
	square, centrality int32
}

// freedom is the same for a piece's number of safe squares.
type freedom struct {
	judged worth
	term   term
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
			home := &t.camps[piece.Seat()].homes[piece.Role()]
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
		t.addSpots(seat)
	}
	for role, weight := range weights.mobility {
		for squares := range maxCells {
			const fine = 64
			judged := weight.times(int(math.Sqrt(float64(squares * fine * fine)))).over(fine)
			t.mobility[role][squares] = freedom{judged.packed(), terms.mobility.In(role, mobilities, mobilityClass(squares))}
		}
	}
	for c := range b.Cells() {
		t.jumps[c] = b.Attacks(rules.NewPiece(rules.White, rules.Knight), c, rules.Set{})
		if t.ring(c).Len() == 3 {
			t.corners = append(t.corners, c)
		}
	}
	return t
}

// ring returns the cells next to c.
func (t *tables) ring(c surface.Cell) rules.Set { return t.camps[rules.White].aims[rules.King][at(c)] }

func (t *tables) addAims(seat game.Seat) {
	aims := &t.camps[seat].aims
	for role := rules.Pawn; role <= rules.King; role++ {
		for from := range t.board.Cells() {
			for c := range each(t.board.Attacks(rules.NewPiece(seat, role), from, rules.Set{})) {
				aims[role][c] = aims[role][c].With(from)
			}
		}
	}
}

func (t *tables) addSpots(seat game.Seat) {
	home := &t.camps[seat]
	for role := rules.Pawn; role <= rules.King; role++ {
		for c := range t.board.Cells() {
			home.spots[role][c] = spot{
				judged:     t.judge(home, role, c).packed(),
				square:     int32(terms.square.In(int(role)*ranks+home.outlook[c].advance, files, t.FromSide.At(c))),
				centrality: int32(terms.centrality.In(int(role), centralities, t.Centrality.At(c))),
			}
		}
	}
}

// judge returns what a man on a cell is worth before any term.
func (t *tables) judge(home *camp, role rules.Role, c surface.Cell) pair {
	// A king gains nothing by going further from the centre than castling takes it.
	const developedRanks, castled, centralFile = 3, 3, 6
	advance, centrality := home.outlook[c].advance, t.Centrality.At(c)
	sum := weights.material[role].plus(weights.centrality[role].times(centrality)).plus(weights.developed[role].times(min(advance, developedRanks)))
	switch {
	case role == rules.King:
		sum.early += weights.centrality[role].early * int32(max(castled-centrality, 0))
	case role == rules.Rook && advance == pawnSteps-1:
		sum = sum.plus(weights.seventh)
	case role == rules.Pawn && advance < pawnSteps:
		file := t.Centrality.At(home.queeningSquare(c))
		central := weights.centrePawn[advance].times(file * file * file).over(centralFile * centralFile * centralFile)
		sum = sum.plus(weights.advance[advance]).plus(central)
	}
	return sum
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
	home := &t.camps[seat]
	for c := range t.board.Cells() {
		advance, region := home.outlook[c].advance, restOfOwnHalf
		if 2*advance > pawnSteps {
			home.enemyHalf, region = home.enemyHalf.With(c), restOfEnemyHalf
		}
		if t.FromSide.At(c) >= 2 && advance >= 3 && advance <= 5 {
			region = centre
		}
		home.region[region] = home.region[region].With(c)
	}
}
