package shogi

import (
	"math"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/internal/ai/terrain"
	"github.com/tabletope/tabletope/surface"
)

const maxCells = 162

// campRanks is the depth of the zone in which the enemy promotes.
const campRanks = 3

// tables holds what the evaluation has worked out from a board's steps and the weights.
type tables struct {
	board *rules.Board
	*terrain.Map
	traits [math.MaxUint8 + 1]*traits // by piece
	// The cells one step from each, and two.
	ring, outerRing [maxCells]rules.Set
	cells           rules.Set
	// camps holds, for each seat, the cells of the enemy's camp.
	camps [2]rules.Set
	// drops holds the pieces as which a seat may drop each role.
	drops [2][rules.Roles][]*traits
	// fitted holds the worth of each term on this board.
	fitted []int64
}

// traits is what the evaluation knows of one piece: a kind, with an owner and a facing.
type traits struct {
	// price is what the score swings by when the piece is taken.
	price int
	// slot and dropSlot begin the piece's runs of slots, which have one for each cell.
	slot, dropSlot uint16
	placement      [maxCells]int16
	guard, assault [terrain.Far + 1]int16 // by distance from its own king, and from the other
	mobility       [maxCells]int16        // by the squares that it may go to
	slides         bool
	// opposite is the piece turned round, which looks back along its lines.
	opposite rules.Piece
	gait     int
	compass  *compass
	// Its terms: for each cell, and the starts of its rows in three tables.
	square                         [maxCells]term
	nearOwn, nearOther, mobilities term
	// attacks holds the cells that it attacks from each, and aims those from which it attacks each, on an empty board.
	attacks, aims [maxCells]rules.Set
}

var tablesOf = search.PerBoard(newTables)

func newTables(b *rules.Board) *tables {
	t := &tables{board: b, Map: terrain.New(b.Board)}
	t.fitted = corrected(policy.Corrections(rules.Name, b.Surface(), len(terms.Weights)))
	compasses := map[surface.Dir]*compass{surface.N: t.newCompass(surface.N), surface.S: t.newCompass(surface.S)}
	for c := range b.Cells() {
		t.cells = t.cells.With(c)
		for other := range b.Cells() {
			switch t.From(c).At(other) {
			case 1:
				t.ring[c] = t.ring[c].With(other)
			case 2:
				t.outerRing[c] = t.outerRing[c].With(other)
			}
		}
	}
	t.traits[0] = new(traits)
	var slots uint16
	for c, king := range b.Start().Pieces {
		if king.Role() != rules.King {
			continue
		}
		toGo := t.FromRank(surface.Cell(c))
		seat := opponent(king.Seat())
		for c := range b.Cells() {
			if toGo.At(c) < campRanks {
				t.camps[seat] = t.camps[seat].With(c)
			}
		}
		for _, piece := range piecesOf(seat) {
			if t.traits[piece] == nil {
				t.traits[piece] = t.newTraits(piece, &toGo)
				t.traits[piece].compass = compasses[piece.Facing()]
				t.traits[piece].slot, slots = slots, slots+maxCells
				if !piece.Promoted() {
					t.traits[piece].dropSlot, slots = slots, slots+maxCells
					if piece.Facing() == king.Facing().Reverse() || t.twoFronts() {
						t.drops[seat][piece.Role()] = append(t.drops[seat][piece.Role()], t.traits[piece])
					}
				}
			}
		}
	}
	return t
}

// twoFronts reports whether the enemy lies both ahead and behind, so that a piece may be dropped facing either way.
func (t *tables) twoFronts() bool { return t.board.Height() > ranks }

// piecesOf returns every piece that a seat may have, some more than once.
func piecesOf(seat game.Seat) (pieces []rules.Piece) {
	for role := rules.Pawn; role <= rules.King; role++ {
		for _, facing := range []surface.Dir{surface.N, surface.S} {
			pieces = append(pieces, rules.NewPiece(seat, role, false, facing), rules.NewPiece(seat, role, true, facing))
		}
	}
	return pieces
}

// newTraits describes a piece, given each cell's distance from the enemy's home.
func (t *tables) newTraits(piece rules.Piece, toGo *terrain.Field) *traits {
	k := kindOf(piece)
	tr := &traits{price: weights.material[k] + weights.inHand[piece.Role()], gait: gaitOf(piece)}
	tr.opposite = rules.NewPiece(piece.Seat(), piece.Role(), piece.Promoted(), piece.Facing().Reverse())
	tr.nearOwn, tr.nearOther = terms.nearOwn.In(tr.gait, bearings, 0), terms.nearOther.In(tr.gait, bearings, 0)
	tr.mobilities = terms.mobility.In(int(k), mobilities, 0)
	for c := range t.board.Cells() {
		file := min(t.FromSide.At(c), files-2)
		if next := t.walk(c, piece.Facing(), 1); t.twoFronts() && piece != tr.opposite && next != surface.NoCell && toGo.At(next) > toGo.At(c) {
			file = files - 1
		}
		tr.square[c] = terms.square.In(int(k)*ranks+max(ranks-1-toGo.At(c), 0), files, file)
		tr.placement[c] = int16(weights.material[k] + weights.advance[k][max(ranks-1-toGo.At(c), 0)] +
			weights.inland[k][min(t.FromSide.At(c), len(weights.inland[k])-1)])
		tr.attacks[c] = t.board.Attacks(piece, c, rules.Set{})
		for target := range each(tr.attacks[c]) {
			tr.aims[target] = tr.aims[target].With(c)
		}
	}
	if piece.Role() == rules.King {
		tr.price = kingsPrice
	}
	for steps := range tr.guard {
		fade := min(steps, len(weights.guardFade)-1)
		tr.guard[steps] = int16(weights.guard[k] * weights.guardFade[fade] / 100)
		tr.assault[steps] = int16(weights.assault[k] * weights.assaultFade[fade] / 100)
	}
	tr.slides = piece.Role() == rules.Rook || piece.Role() == rules.Bishop || k == kind(rules.Lance)
	for squares := range tr.mobility {
		tr.mobility[squares] = int16(float64(weights.mobility[k]) * math.Sqrt(float64(squares)))
	}
	return tr
}

// worth returns what the piece counts for on c, given the distances from the two kings.
func (tr *traits) worth(c surface.Cell, ownKing, otherKing *terrain.Field) int {
	return int(tr.placement[c] + tr.guard[ownKing.At(c)&terrain.Far] + tr.assault[otherKing.At(c)&terrain.Far])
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
