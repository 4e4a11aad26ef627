package chess

import (
	"sync"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

const (
	files      = 8
	shortRanks = 8
	longRanks  = 14

	shortStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	longStart  = "PPPPPPPP/8/8/8/8/pppppppp/" + shortStart
)

// variant is all that tells one board from another.
type variant struct {
	name   string
	gluing surface.Gluing
	start  string
	// loneBishopMates is set where a king and a bishop can mate a bare king.
	loneBishopMates bool

	once  sync.Once
	board *Board
}

// Package surface mirrors the side seam, and chess the end seam, hence the transposing.
var variants = []*variant{
	{name: surface.Plane, start: shortStart, gluing: must(surface.Named(surface.Plane, files, shortRanks))},
	{name: surface.Cylinder, start: shortStart, gluing: must(surface.Named(surface.Cylinder, files, shortRanks))},
	{name: surface.Mobius, start: longStart, gluing: must(surface.Named(surface.Mobius, longRanks, files)).Transposed()},
	{name: surface.Torus, start: longStart, gluing: must(surface.Named(surface.Torus, files, longRanks))},
	{name: surface.Klein, start: longStart, gluing: must(surface.Named(surface.Klein, longRanks, files)).Transposed(), loneBishopMates: true},
	// Rows 2 and 3 of the two charts are ranks 12 and 11, and 5 and 4.
	{name: surface.Genus2, start: longStart, gluing: surface.GenusTwo(files, longRanks/2, 2, 2), loneBishopMates: true},
}

// NewBoard returns the board on the named surface, building its tables on first use.
func NewBoard(surfaceName string) (*Board, error) {
	for _, v := range variants {
		if v.name == surfaceName {
			v.once.Do(func() { v.board = newBoard(v) })
			return v.board, nil
		}
	}
	return nil, game.Refuse("bad_option", "chess has no surface %.40q", surfaceName)
}

// must is for what only a mistake in variants could make fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
