package chess

import "github.com/tabletope/tabletope/surface"

// Move is a move in some position. Castling is the king's move, and the zero Move is no move.
type Move uint32

const (
	toShift        = 8
	promotionShift = 16
)

func newMove(from, to surface.Cell, promotion Role) Move {
	return Move(from) | Move(to)<<toShift | Move(promotion)<<promotionShift
}

// From returns the cell that the man leaves.
func (m Move) From() surface.Cell { return surface.Cell(m % maxCells) }

// To returns the cell that the man reaches.
func (m Move) To() surface.Cell { return surface.Cell(m >> toShift % maxCells) }

// Promotion returns what a pawn becomes, or NoRole.
func (m Move) Promotion() Role { return Role(m >> promotionShift) }
