package chess

import "github.com/tabletope/tabletope/game"

// The seats.
const (
	White game.Seat = iota
	Black
)

var seatNames = [2]string{"white", "black"}

func opponent(seat game.Seat) game.Seat { return seat ^ 1 }

// side indexes a table by seat with no bounds check.
func side(seat game.Seat) uint { return uint(seat) % 2 }

// Role is a kind of man, of either colour.
type Role uint8

// The roles, from the weakest.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// Roles is one more than the last role, and so the length of a table by role.
const Roles = King + 1

var roleNames = [Roles]string{"none", "pawn", "knight", "bishop", "rook", "queen", "king"}

// String returns the role's English name in lower case.
func (r Role) String() string {
	if r >= Roles {
		r = NoRole
	}
	return roleNames[r]
}

// Piece is a man of one colour. The zero Piece is an empty square.
type Piece uint8

const (
	// A Piece is its role, with its seat above that.
	roleBits = 3
	// roleKinds and pieceKinds are the lengths of tables that any Piece can index.
	roleKinds  = 1 << roleBits
	pieceKinds = 2 * roleKinds
)

// NewPiece returns a seat's man of the given role.
func NewPiece(seat game.Seat, role Role) Piece { return Piece(seat)<<roleBits | Piece(role) }

// Seat returns the owner, or game.NoSeat for an empty square.
func (p Piece) Seat() game.Seat {
	if p == 0 {
		return game.NoSeat
	}
	return p.owner()
}

// owner is Seat for a piece known not to be 0.
func (p Piece) owner() game.Seat { return game.Seat(p >> roleBits) }

// Role returns the kind of man, or NoRole for an empty square.
func (p Piece) Role() Role { return Role(p % roleKinds) }

// pieceLetters holds each piece's letter in FEN at its index.
const pieceLetters = "?PNBRQK??pnbrqk?"

func (p Piece) letter() byte { return pieceLetters[min(p, pieceKinds-1)] }

func (p Piece) valid() bool { return p.letter() != '?' }
