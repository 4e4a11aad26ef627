package minpentai

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Kind is what stands on a square. In JSON it is the name in lower case.
type Kind uint8

// The kinds. Those from Tower on are pieces, which belong to a seat.
const (
	Empty Kind = iota
	Rock
	Tower
	Square
	// Cracked is a square that has been hit once.
	Cracked
	Glider
)

var kindNames = []string{"empty", "rock", "tower", "square", "cracked", "glider"}

// String returns the kind's name.
func (k Kind) String() string {
	if k > Glider {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return kindNames[k]
}

// MarshalText writes the name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a name.
func (k *Kind) UnmarshalText(text []byte) error {
	i := slices.Index(kindNames, string(text))
	if i < 0 {
		return game.Refuse("bad_piece", "%.16q is not a kind of piece", text)
	}
	*k = Kind(i)
	return nil
}

// Point is a square: X runs right and Y runs down, both from 0.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Piece is a piece as a view shows it.
type Piece struct {
	Kind Kind      `json:"kind"`
	Seat game.Seat `json:"seat"`
	Point
	// Heading is set for a glider only.
	Heading *surface.Dir `json:"heading,omitempty"`
}

// Placement is a piece as a search handles it: by cell, with nothing to allocate.
type Placement struct {
	Seat game.Seat
	Cell surface.Cell
	Kind Kind
	// Heading is N for all but gliders.
	Heading surface.Dir
}

// comparePlacements is the order of the notation. Sorting also hides the order
// in which pieces were placed.
func comparePlacements(a, b Placement) int {
	return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Heading, b.Heading), cmp.Compare(a.Seat, b.Seat))
}

func (b *Board) piece(p Placement) Piece {
	piece := Piece{Kind: p.Kind, Seat: p.Seat, Point: b.Point(p.Cell)}
	if p.Kind == Glider {
		piece.Heading = new(p.Heading)
	}
	return piece
}

func (b *Board) pieces(placements []Placement) []Piece {
	pieces := make([]Piece, len(placements))
	for i, p := range placements {
		pieces[i] = b.piece(p)
	}
	return pieces
}

// placement checks a stranger's piece, apart from whether its square is free.
func (b *Board) placement(piece Piece) (Placement, error) {
	cell, err := b.checkedCell(piece.Point)
	p := Placement{Seat: piece.Seat, Cell: cell, Kind: piece.Kind}
	switch {
	case err != nil:
		return p, err
	case !b.hasSeat(piece.Seat):
		return p, game.Refuse("bad_piece", "there is no seat %d", piece.Seat)
	case piece.Kind < Tower || piece.Kind > Glider:
		return p, game.Refuse("bad_piece", "%q is not a kind of piece", piece.Kind)
	case (piece.Kind == Glider) != (piece.Heading != nil):
		return p, game.Refuse("bad_piece", "a glider needs a heading, and no other piece has one")
	case piece.Kind == Glider:
		p.Heading = *piece.Heading
		return p, b.checkHeading(p.Heading)
	}
	return p, nil
}
