package shogi

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Position is a legal position and the moves that led to it. Only Make, Pass
// and Unmake change it.
type Position struct {
	board    *Board
	toMove   game.Seat
	kings    [2]surface.Cell
	occupied [2]Set
	squares  [maxCells]Piece
	hands    [2][Roles]int
	// stands holds the cells on which each piece stands.
	stands    [pieceCodes]Set
	firstMove int
	history   history
}

// Board returns the board that the position is on.
func (p *Position) Board() *Board { return p.board }

// At returns the piece on c, or 0.
func (p *Position) At(c surface.Cell) Piece { return p.squares[c] }

// ToMove returns the seat to move.
func (p *Position) ToMove() game.Seat { return p.toMove }

// Hand returns how many pieces of a role the seat has in hand.
func (p *Position) Hand(seat game.Seat, role Role) int { return p.hands[seat][role] }

// King returns the cell of the seat's king, or [surface.NoCell] if it has none.
func (p *Position) King(seat game.Seat) surface.Cell { return p.kings[seat] }

// Occupied returns the cells of the seat's pieces.
func (p *Position) Occupied(seat game.Seat) Set { return p.occupied[seat] }

// Pieces returns the cells of the seat's pieces of a role, promoted or not.
func (p *Position) Pieces(seat game.Seat, role Role) Set {
	up := Piece(seat)<<seatShift | Piece(role)
	return p.eitherSideUp(up).Or(p.eitherSideUp(up | downBit))
}

// eitherSideUp returns the cells of an unpromoted piece and of its promoted form.
func (p *Position) eitherSideUp(piece Piece) Set {
	return p.stands[piece%pieceCodes].Or(p.stands[(piece|promotedBit)%pieceCodes])
}

func (p *Position) all() Set { return p.occupied[Sente].Or(p.occupied[Gote]) }

func (p *Position) moverOn(c surface.Cell) *mover { return &p.board.movers[p.squares[c]%pieceCodes] }

// InCheck reports whether the king of the seat to move is attacked.
func (p *Position) InCheck() bool { return p.history.now().checks > 0 }

// Moves returns the moves made since the start, with 0 for a pass.
func (p *Position) Moves() []Move {
	moves := make([]Move, p.history.plies())
	for i := range moves {
		moves[i] = p.history.frames[i+1].move
	}
	return moves
}

// Setup returns the position without its history.
func (p *Position) Setup() Setup {
	return Setup{
		Board:      p.board,
		Pieces:     slices.Clone(p.squares[:p.board.Len()]),
		Hands:      p.hands,
		ToMove:     p.toMove,
		MoveNumber: p.firstMove + p.history.plies(),
	}
}

// String returns the position as SFEN.
func (p *Position) String() string { return p.Setup().String() }

// Clone returns an independent copy, history included.
func (p *Position) Clone() *Position {
	clone := *p
	clone.history = p.history.clone()
	return &clone
}
