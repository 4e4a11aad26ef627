package chess

import (
	"strconv"

	"github.com/tabletope/tabletope/surface"
)

// Board is a surface with the moves of every man from every square. It never
// changes, so any number of games and goroutines may share one. Cell 0 is the
// top left of the diagram: a8, or a14 on a long board.
type Board struct {
	*surface.Board
	variant *variant
	names   []string
	squares [maxCells]square
	// By seat: the rank on which its pawns promote, and the cells a step short of it.
	lastRank, promotesFrom [2]Set
	castles                [2][2]castle
	// rightsLost holds the castling rights that end with any move from or to a cell.
	rightsLost [maxCells]Castling
}

// square holds the moves from one cell.
type square struct {
	straight, diagonal fan
	knight, king       Set
	pawn               [2]pawnMoves
	// pawnAttackers holds, by seat, the cells from which its pawns attack this one.
	pawnAttackers [2]Set
}

func newBoard(v *variant) *Board {
	b := &Board{Board: must(surface.New(v.gluing)), variant: v}
	for c := range b.Cells() {
		x, _ := b.XY(c)
		b.names = append(b.names, string(rune('a'+x))+strconv.Itoa(b.rank(c)))
		s := b.square(c)
		s.straight, s.diagonal = b.newFan(c, surface.E), b.newFan(c, surface.SE)
		for d := range surface.Dirs {
			s.king = s.king.Or(b.neighbour(c, d))
		}
		for _, jump := range knightJumps {
			if to, _ := b.Jump(c, jump.long, jump.short); to != surface.NoCell {
				s.knight = s.knight.With(to)
			}
		}
		b.addPawnMoves(White, c)
		b.addPawnMoves(Black, c)
	}
	b.addCastles(White)
	b.addCastles(Black)
	return b
}

var knightJumps = [...]struct{ long, short surface.Dir }{
	{surface.N, surface.W}, {surface.N, surface.E}, {surface.E, surface.N}, {surface.E, surface.S},
	{surface.S, surface.E}, {surface.S, surface.W}, {surface.W, surface.S}, {surface.W, surface.N},
}

// neighbour returns the cell one step from c, if there is one.
func (b *Board) neighbour(c surface.Cell, d surface.Dir) Set {
	if to, _ := b.Step(c, d); to != surface.NoCell {
		return only(to)
	}
	return Set{}
}

func (b *Board) square(c surface.Cell) *square { return &b.squares[slot(c)] }

func (b *Board) rank(c surface.Cell) int {
	_, y := b.XY(c)
	return b.Height() - y
}

// cell returns the square on a file, given by its letter, and a rank, or NoCell.
func (b *Board) cell(file byte, rank int) surface.Cell { return b.At(int(file-'a'), b.Height()-rank) }

// Surface returns the name of the board's surface.
func (b *Board) Surface() string { return b.variant.name }

// Start returns the board's usual array, with White to move.
func (b *Board) Start() Setup { return must(ParseSetup(b, b.variant.start)) }

// Attacks returns the cells that a piece on c attacks when men stand on
// occupied, whoever owns them. It never holds c.
func (b *Board) Attacks(piece Piece, c surface.Cell, occupied Set) Set {
	s := b.square(c)
	switch piece.Role() {
	case Pawn:
		return s.pawn[side(piece.owner())].captures
	case Knight:
		return s.knight
	case Bishop:
		return s.diagonal.reach(occupied)
	case Rook:
		return s.straight.reach(occupied)
	case Queen:
		return s.diagonal.reach(occupied).Or(s.straight.reach(occupied))
	case King:
		return s.king
	}
	return Set{}
}
