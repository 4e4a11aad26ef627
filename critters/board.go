package critters

import (
	"math/bits"
	"slices"

	"github.com/tabletope/tabletope/game"
)

const (
	// MaxSide is the greatest width and height of a board.
	MaxSide = 16384
	// FrameWidth is how many outer rows and columns a [Frame] takes.
	FrameWidth = 2
)

// Edge is what happens at a board's border.
type Edge string

const (
	// Torus glues opposite sides.
	Torus Edge = "torus"
	// Frame empties the outer rows and columns after every tick.
	Frame Edge = "frame"
)

// margin is how many outer rows and columns can hold no live cell.
func (e Edge) margin() int {
	if e == Frame {
		return FrameWidth
	}
	return 0
}

// Board is the automaton's display at one generation. Any number of goroutines
// may read a board while none changes it.
type Board struct {
	layout
	edge       Edge
	rule       Rule
	generation int
	words      []uint64

	passes *passes
	// circuits is indexed by direction, forward first, and then by the cut's parity.
	circuits [2][2]circuit
}

// NewBoard returns an empty board at generation 0. Its sides are even and at
// most [MaxSide]; they are at least 2 on a torus and 6 in a frame.
func NewBoard(width, height int, edge Edge, rule Rule) (*Board, error) {
	least := 2 + 2*edge.margin()
	switch {
	case edge != Torus && edge != Frame:
		return nil, game.Refuse("bad_option", "the edge is %s or %s, not %.40q", Torus, Frame, edge)
	case max(width, height) > MaxSide:
		return nil, tooLarge(width, height, MaxSide)
	case min(width, height) < least || (width|height)&1 != 0:
		return nil, game.Refuse("bad_size", "the sides of a %s are even and at least %d, not %d by %d", edge, least, width, height)
	}
	if err := rule.Validate(); err != nil {
		return nil, err
	}
	b := &Board{layout: newLayout(width, height), edge: edge, rule: rule}
	b.words = make([]uint64, b.strips*planes*b.stride)
	b.use(&kernels[len(kernels)-1])
	return b, nil
}

func tooLarge(width, height, limit int) error {
	return game.Refuse("too_large", "a board of %d by %d is over the limit of %d a side", width, height, limit)
}

// Width returns the number of columns, with the frame's.
func (b *Board) Width() int { return b.width }

// Height returns the number of rows, with the frame's.
func (b *Board) Height() int { return b.height }

// Edge returns what happens at the border.
func (b *Board) Edge() Edge { return b.edge }

// Rule returns the raw table that the board runs.
func (b *Board) Rule() Rule { return b.rule }

// Generation returns the number of ticks run, less those run backward.
func (b *Board) Generation() int { return b.generation }

// SetGeneration renumbers the present, and so chooses the next cut. It changes no cell.
func (b *Board) SetGeneration(generation int) { b.generation = generation }

// Clone returns a board that shares nothing with b.
func (b *Board) Clone() *Board {
	clone := *b
	clone.words = slices.Clone(b.words)
	return &clone
}

// Equal reports whether two boards have one size and the same live cells,
// whatever their edges, rules and generations.
func (b *Board) Equal(other *Board) bool {
	return b.layout == other.layout && slices.Equal(b.words, other.words)
}

// Population returns the number of live cells.
func (b *Board) Population() int {
	population := 0
	for _, word := range b.words {
		population += bits.OnesCount64(word)
	}
	return population
}
