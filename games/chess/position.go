package chess

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Position is a legal position and the moves that led to it, in the form that a
// search needs: generating, making and unmaking moves allocate nothing.
type Position struct {
	board  *Board
	cells  [maxCells]Piece
	armies [2]army
	toMove game.Seat
	ply
	// past holds the ply before each move made.
	past []ply
	// firstPly counts the plies before the start, from White's first move.
	firstPly int
}

// army holds the cells of one side's men.
type army struct {
	roles [roleKinds]Set
	all   Set
	king  surface.Cell
}

func (p *Position) army(seat game.Seat) *army { return &p.armies[side(seat)] }

// ply is the part of a position that Unmake restores from a copy.
type ply struct {
	key uint64
	// answers holds the cells on which a man other than the king meets every
	// check. Out of check, that is everywhere.
	answers Set
	// pinned holds the mover's men that alone shield their king from a slider.
	pinned Set
	// last is the move that led here, and taken what stood on the cell that it reached.
	last  Move
	taken Piece

	castling Castling
	// enPassant is NoCell unless a capture there is legal.
	enPassant surface.Cell
	// halfMoves counts the plies since a capture or a pawn's move.
	halfMoves int32
	// reversible counts those of them in past since a Pass: a repetition can lie no further back.
	reversible int32
}

// searchRoom is how many moves a new position can make before it has to allocate.
const searchRoom = 128

// Clone returns an independent copy.
func (p *Position) Clone() *Position {
	clone := *p
	clone.past = append(make([]ply, 0, len(p.past)+searchRoom), p.past...)
	return &clone
}

// Board returns the board being played on.
func (p *Position) Board() *Board { return p.board }

// At returns what stands on c.
func (p *Position) At(c surface.Cell) Piece { return p.cells[slot(c)] }

// ToMove returns the seat whose turn it is.
func (p *Position) ToMove() game.Seat { return p.toMove }

// Occupied returns the cells of a seat's men.
func (p *Position) Occupied(seat game.Seat) Set { return p.army(seat).all }

func (p *Position) occupied() Set { return p.armies[White].all.Or(p.armies[Black].all) }

// Pieces returns the cells of a seat's men of one role.
func (p *Position) Pieces(seat game.Seat, role Role) Set {
	return p.army(seat).roles[role%roleKinds]
}

// King returns the cell of a seat's king.
func (p *Position) King(seat game.Seat) surface.Cell { return p.army(seat).king }

// HalfMoves returns the plies since a capture or a pawn's move.
func (p *Position) HalfMoves() int { return int(p.halfMoves) }

// Moves returns the moves made so far, in order. A [Position.Pass] is the zero Move.
func (p *Position) Moves() []Move {
	moves := make([]Move, len(p.past))
	last := p.last
	for i := len(moves) - 1; i >= 0; i-- {
		moves[i], last = last, p.past[i].last
	}
	return moves
}

// Becomes returns what will stand on the cell that a legal move reaches.
func (p *Position) Becomes(m Move) Piece {
	if m.Promotion() != NoRole {
		return NewPiece(p.toMove, m.Promotion())
	}
	return p.At(m.From())
}

// String returns the position as FEN.
func (p *Position) String() string { return p.Setup().String() }
