package baduk

import (
	"slices"
	"sync"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/internal/memo"
	"github.com/tabletope/tabletope/surface"
)

// Board is a graph of named points. It never changes, so any number of games
// and goroutines may share one.
type Board struct {
	surface    string
	size       int
	grid       *surface.Board
	lattice    *surface.Lattice
	neighbours [][]surface.Cell
	names      []string
	byName     map[string]surface.Cell
	// keys holds a random number for each point and stone. Their sum stands for a board.
	keys [][White + 1]uint64
}

type kind struct {
	name  string
	sizes game.Range
}

var gluedSizes = game.Range{Default: 9, Min: 3, Max: 25}

var kinds = []kind{
	{surface.Plane, game.Range{Default: 19, Min: 2, Max: 25}},
	{surface.Cylinder, gluedSizes},
	{surface.Torus, gluedSizes},
	{surface.Mobius, gluedSizes},
	{surface.Klein, gluedSizes},
	{surface.Projective, gluedSizes},
	{surface.Sphere, gluedSizes},
	{surface.Genus2, game.Range{Default: 9, Min: 3, Max: 13}},
	{surface.Cubic, game.Range{Default: 5, Min: 2, Max: 9}},
	{surface.Diamond, game.Range{Default: 2, Min: 1, Max: 4}},
	{surface.Laves, game.Range{Default: 2, Min: 2, Max: 4}},
}

type boardKey struct {
	surface string
	size    int
}

// There is no end of custom boards, so only the latest are kept.
var (
	boards       sync.Map
	customBoards memo.Recent[boardKey, *Board]
)

// NewBoard returns the board of a size on the named surface or lattice.
func NewBoard(surfaceName string, size int) (*Board, error) {
	key := boardKey{surfaceName, size}
	if custom.Is(surfaceName) {
		return customBoards.Get(key, key.buildCustom)
	}
	if b, ok := boards.Load(key); ok {
		return b.(*Board), nil
	}
	i := slices.IndexFunc(kinds, func(k kind) bool { return k.name == surfaceName })
	if i < 0 {
		return nil, game.Refuse("bad_option", "Go has no surface %.40q", surfaceName)
	}
	if sizes := kinds[i].sizes; size < sizes.Min || size > sizes.Max {
		return nil, game.Refuse("bad_option", "a Go board on %s has a size from %d to %d, not %d", surfaceName, sizes.Min, sizes.Max, size)
	}
	b := key.emptyBoard()
	if err := b.build(); err != nil {
		return nil, err
	}
	shared, _ := boards.LoadOrStore(key, b)
	return shared.(*Board), nil
}

func (k boardKey) emptyBoard() *Board {
	return &Board{surface: k.surface, size: k.size, byName: map[string]surface.Cell{}}
}

func (k boardKey) buildCustom() (*Board, error) {
	grid, err := custom.NewBoard(k.surface, k.size)
	if err != nil {
		return nil, game.AsRefusal(err)
	}
	b := k.emptyBoard()
	b.grid = grid
	b.addGrid()
	return b, nil
}

func (b *Board) build() (err error) {
	var gluing surface.Gluing
	switch b.surface {
	case surface.Cubic, surface.Diamond, surface.Laves:
		return b.buildLattice()
	case surface.Genus2:
		first := b.size / 3
		gluing = surface.GenusTwo(b.size, b.size, first, b.size-2*first)
	default:
		if gluing, err = surface.Named(b.surface, b.size, b.size); err != nil {
			return err
		}
	}
	if b.grid, err = surface.New(gluing); err != nil {
		return err
	}
	b.addGrid()
	return nil
}

func (b *Board) addGrid() {
	for c := range b.grid.Cells() {
		var around []surface.Cell
		for d := surface.N; d < surface.Dirs; d += 2 {
			// A seam may lead a point to itself, or to one neighbour twice.
			if next, _ := b.grid.Step(c, d); next != surface.NoCell && next != c && !slices.Contains(around, next) {
				around = append(around, next)
			}
		}
		b.add(vertexName(b.grid, c), around)
	}
}

func (b *Board) buildLattice() (err error) {
	if b.lattice, err = surface.NewLattice(b.surface, b.size); err != nil {
		return err
	}
	for c := range surface.Cell(b.lattice.Len()) {
		b.add(placeName(b.lattice.Place(c)), b.lattice.Neighbours(c))
	}
	return nil
}

func (b *Board) add(name string, neighbours []surface.Cell) {
	random := game.SplitMix64(len(b.names))
	b.byName[name] = surface.Cell(len(b.names))
	b.names, b.neighbours = append(b.names, name), append(b.neighbours, slices.Clip(neighbours))
	b.keys = append(b.keys, [...]uint64{Black: random.Uint64(), White: random.Uint64()})
}

// Surface returns the name of the board's surface or lattice.
func (b *Board) Surface() string { return b.surface }

// Size returns the board's option "size".
func (b *Board) Size() int { return b.size }

// Len returns the number of points. They are the cells from 0.
func (b *Board) Len() int { return len(b.names) }

// Neighbours returns the points next to c, each once. The caller must not change them.
func (b *Board) Neighbours(c surface.Cell) []surface.Cell { return b.neighbours[c] }

// Grid returns the step tables of a surface, or nil on a lattice.
func (b *Board) Grid() *surface.Board { return b.grid }

// Lattice returns the places of a lattice's points, or nil on a surface.
func (b *Board) Lattice() *surface.Lattice { return b.lattice }
