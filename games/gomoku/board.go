package gomoku

import (
	"slices"
	"strconv"
	"sync"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/internal/memo"
	"github.com/tabletope/tabletope/surface"
)

// Set is a winning set: the first five different points met along some line,
// in the order met. Whoever fills one has won.
type Set [5]surface.Cell

// Board is a surface with its winning sets and the names of its points. It
// never changes, so any number of games and goroutines may share one.
type Board struct {
	*surface.Board
	names   []string
	sets    []Set
	through [][]int32 // by point, the indices of the sets that hold it
	unglued func() *Board
}

type boardKey struct {
	surface string
	size    int
}

// boards keeps each board once it is built, which costs far more than replaying a game on it.
// There is no end of custom boards, so only the latest are kept.
var (
	boards       sync.Map
	customBoards memo.Recent[boardKey, *Board]
)

// NewBoard returns the board with size by size points on the named surface, or on each chart of a custom one.
func NewBoard(surfaceName string, size int) (*Board, error) {
	key := boardKey{surfaceName, size}
	if custom.Is(surfaceName) {
		return customBoards.Get(key, func() (*Board, error) {
			tables, err := custom.NewBoard(surfaceName, size)
			if err != nil {
				return nil, game.AsRefusal(err)
			}
			return boardOn(tables), nil
		})
	}
	if b, ok := boards.Load(key); ok {
		return b.(*Board), nil
	}
	if size < MinSize || size > MaxSize {
		return nil, game.Refuse("bad_option", "a gomoku board is %d to %d points wide, not %d", MinSize, MaxSize, size)
	}
	gluing, err := surface.Named(surfaceName, size, size)
	if err != nil {
		return nil, game.Refuse("bad_option", "gomoku has no surface %.40q", surfaceName)
	}
	tables, err := surface.New(gluing)
	if err != nil {
		return nil, err
	}
	b, _ := boards.LoadOrStore(key, boardOn(tables))
	return b.(*Board), nil
}

func boardOn(tables *surface.Board) *Board {
	b := &Board{Board: tables, through: make([][]int32, tables.Len())}
	b.unglued = sync.OnceValue(func() *Board {
		bare, _ := surface.NewCharts(surface.Gluing{Width: b.Width(), Height: b.Height()}, b.Charts()) // it has the shape of a board
		return boardOn(bare)
	})
	seen := map[Set]bool{}
	for c := range b.Cells() {
		x, y := b.XY(c)
		b.names = append(b.names, columnName(x)+strconv.Itoa(y+1))
		// All eight directions, since a seam can make both ends of a line point the same way.
		for d := range surface.Dirs {
			set, ok := b.firstFive(c, d)
			sorted := set
			slices.Sort(sorted[:])
			if !ok || seen[sorted] {
				continue
			}
			seen[sorted] = true
			for _, point := range set {
				b.through[point] = append(b.through[point], int32(len(b.sets)))
			}
			b.sets = append(b.sets, set)
		}
	}
	return b
}

// firstFive follows a line until it has met five different points. It fails if
// the line ends or closes first.
func (b *Board) firstFive(start surface.Cell, heading surface.Dir) (set Set, ok bool) {
	found := set[:0]
	for c, d := start, heading; ; {
		if !slices.Contains(found, c) {
			found = append(found, c)
		}
		if len(found) == len(set) {
			return set, true
		}
		if c, d = b.Step(c, d); c == surface.NoCell || c == start && d == heading {
			return set, false
		}
	}
}

// Unglued returns the same points with no seams, as one who overlooks the seams sees them.
func (b *Board) Unglued() *Board { return b.unglued() }

// Sets returns every winning set, each once. The caller must not change them.
func (b *Board) Sets() []Set { return b.sets }

// SetsThrough returns the indices in [Board.Sets] of the sets that hold c.
// The caller must not change them.
func (b *Board) SetsThrough(c surface.Cell) []int32 { return b.through[c] }
