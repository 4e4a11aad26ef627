package shogi

import (
	"sync"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

const (
	files      = 9
	chartRanks = 9
	maxCells   = 2 * chartRanks * files
)

// layout is all that tells one board from another. On each, a file is a
// straight line or ring: only a seam between the sides may turn a facing.
type layout struct {
	surface string
	gluing  surface.Gluing
	start   string
	// zones holds the ranks where each seat promotes.
	zones [2]string
	// twoWay lets either seat's pieces face either way, and so a drop choose.
	twoWay bool
}

const (
	armies     = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL"
	rearGuards = "/9/9/PvPvPvPvPvPvPvPvPv/9/9/9/p^p^p^p^p^p^p^p^p^/9/9"
)

// surfaces lists the boards in the order in which menus offer them.
var surfaces = []string{surface.Plane, surface.Torus, surface.Klein, surface.Genus2}

func layoutOf(name string) (l layout, err error) {
	l = layout{surface: name, start: armies + rearGuards + " b - 1", zones: [2]string{"abcpqr", "ghijkl"}, twoWay: true}
	switch name {
	case surface.Plane:
		l = layout{surface: name, start: armies + " b - 1", zones: [2]string{"abc", "ghi"}}
		l.gluing, err = surface.Named(name, files, chartRanks)
	case surface.Torus, surface.Klein:
		l.gluing, err = surface.Named(name, files, 2*chartRanks)
	case surface.Genus2:
		l.gluing = surface.GenusTwo(files, chartRanks, 3, 3)
	default:
		err = game.Refuse("bad_option", "shogi has no surface %.40q", name)
	}
	return l, err
}

// Board is a surface with the tables by which pieces move on it. Cell 0 is 9a,
// at the top left. It never changes, so any number of games and goroutines may share one.
type Board struct {
	*surface.Board
	layout layout
	names  [maxCells]string
	all    Set
	zones  [2]Set
	// far holds, by seat, the cells from which no step or jump can promote.
	far [2]Set
	// movers holds the tables of each piece. Those of an invalid one are empty.
	movers [pieceCodes]mover
	// drops lists, by seat and role, the pieces that a drop may put down.
	drops [2][Roles][]Piece
	spots [maxCells]spot
}

// boards keeps each board once it is built, which costs more than replaying a game on it.
var boards sync.Map

// NewBoard returns the board on the named surface: plane, torus, klein or genus2.
func NewBoard(surfaceName string) (*Board, error) {
	if b, ok := boards.Load(surfaceName); ok {
		return b.(*Board), nil
	}
	b, err := buildBoard(surfaceName)
	if err != nil {
		return nil, err
	}
	kept, _ := boards.LoadOrStore(surfaceName, b)
	return kept.(*Board), nil
}

func buildBoard(surfaceName string) (*Board, error) {
	l, err := layoutOf(surfaceName)
	if err != nil {
		return nil, err
	}
	steps, err := surface.New(l.gluing)
	if err != nil {
		return nil, err
	}
	b := &Board{Board: steps, layout: l}
	b.buildSquares()
	b.buildSpots()
	b.buildMovers()
	b.buildDrops()
	return b, nil
}

// Surface returns the name of the board's surface.
func (b *Board) Surface() string { return b.layout.surface }

// Start returns the usual starting position.
func (b *Board) Start() Setup {
	setup, err := ParseSetup(b, b.layout.start)
	if err != nil {
		panic(err) // the layouts are constants
	}
	return setup
}

// Attacks returns the cells that piece attacks from c, whoever holds them. A
// slide includes the first occupied cell that it meets.
func (b *Board) Attacks(piece Piece, c surface.Cell, occupied Set) Set {
	m := &b.movers[piece%pieceCodes]
	attacks := m.hops[c]
	for rest := m.slides; rest != 0; {
		var d surface.Dir
		d, rest = rest.pop()
		attacks = attacks.Or(b.spots[c].rays[d].seen(occupied))
	}
	return attacks
}
