package shogi

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// The two seats. Sente moves first from the usual start.
const (
	Sente game.Seat = 0
	Gote  game.Seat = 1
)

var seatNames = [2]string{"sente", "gote"}

func opponent(seat game.Seat) game.Seat { return seat ^ 1 }

// usualFacing is the way that a seat's pieces face on the plane.
func usualFacing(seat game.Seat) surface.Dir {
	if seat == Gote {
		return surface.S
	}
	return surface.N
}

// Role is what a piece is when it is not promoted.
type Role uint8

// The roles. A hand holds those from Pawn to Rook.
const (
	NoRole Role = iota
	Pawn
	Lance
	Knight
	Silver
	Gold
	Bishop
	Rook
	King
)

// Roles is the length of an array that is indexed by role.
const Roles = King + 1

var roleNames = [Roles]string{"none", "pawn", "lance", "knight", "silver", "gold", "bishop", "rook", "king"}

// String returns the English name in lower case.
func (r Role) String() string {
	if r >= Roles {
		r = NoRole
	}
	return roleNames[r]
}

// faces reports whether the role's moves depend on its facing.
func (r Role) faces() bool { return r <= Gold }

func (r Role) promotes() bool { return r != Gold && r != King }

// Piece is a role with an owner, a promotion flag and a facing. 0 is an empty square.
type Piece uint8

const (
	roleBits    Piece = 1<<4 - 1
	promotedBit Piece = 1 << 4
	downBit     Piece = 1 << 5
	seatShift         = 6
	// pieceCodes is the length of an array that is indexed by piece.
	pieceCodes = 2 << seatShift
)

// NewPiece returns a piece that faces [surface.N] or [surface.S]. What cannot
// matter is dropped, so that pieces compare equal if they play alike: a gold or
// king is never promoted, and a king, rook or bishop faces its owner's usual way.
func NewPiece(seat game.Seat, role Role, promoted bool, facing surface.Dir) Piece {
	if role == NoRole {
		return 0
	}
	piece := Piece(seat)<<seatShift | Piece(role)
	if promoted && role.promotes() {
		piece |= promotedBit
	}
	if !role.faces() {
		facing = usualFacing(seat)
	}
	if facing == surface.S {
		piece |= downBit
	}
	return piece
}

// Seat returns the owner.
func (p Piece) Seat() game.Seat { return game.Seat(p >> seatShift & 1) }

// Role returns the role, which promotion does not change.
func (p Piece) Role() Role { return Role(p & roleBits) }

// Promoted reports whether the piece is promoted.
func (p Piece) Promoted() bool { return p&promotedBit != 0 }

// Facing returns the piece's forward on the diagram: [surface.N] or [surface.S].
func (p Piece) Facing() surface.Dir {
	if p&downBit != 0 {
		return surface.S
	}
	return surface.N
}

// valid reports whether [NewPiece] could have made p.
func (p Piece) valid() bool {
	return p != 0 && p.Role() < Roles && p == NewPiece(p.Seat(), p.Role(), p.Promoted(), p.Facing())
}

func (p Piece) mayPromote() bool { return !p.Promoted() && p.Role().promotes() }

func (p Piece) isPawn() bool { return p&(roleBits|promotedBit) == Piece(Pawn) }

// noun names the piece in a refusal.
func (p Piece) noun() string {
	if p.Promoted() {
		return "promoted " + p.Role().String()
	}
	return p.Role().String()
}

// usual returns the seat's unpromoted piece of a role, facing the seat's usual way.
func usual(seat game.Seat, role Role) Piece {
	return Piece(seat)*(1<<seatShift|downBit) | Piece(role)
}
