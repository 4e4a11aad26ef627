package critters

import (
	"iter"

	"github.com/tabletope/tabletope/game"
)

// Cell is a place on a board or in a pattern.
type Cell struct{ Y, X int }

// locate returns the word and the mask of a cell. A torus wraps; outside a
// framed board the mask is 0.
func (b *Board) locate(y, x int) (word *uint64, mask uint64) {
	if !b.contains(y, x) {
		if b.edge == Frame {
			return &b.words[0], 0
		}
		y, x = modulo(y, b.height), modulo(x, b.width)
	}
	strip, bit := b.column(x >> 1)
	return &b.words[b.index(strip, y, x&1)], 1 << bit
}

func modulo(a, n int) int { return (a%n + n) % n }

// admit refuses a cell that can never be live.
func (b *Board) admit(y, x int) error {
	switch {
	case b.edge == Torus:
		return nil
	case !b.contains(y, x):
		return game.Refuse("off_board", "row %d, column %d is outside the board of %d by %d", y, x, b.width, b.height)
	case min(y, x, b.height-1-y, b.width-1-x) < FrameWidth:
		return game.Refuse("in_frame", "row %d, column %d is in the frame, whose %d outer rows and columns must be empty", y, x, FrameWidth)
	}
	return nil
}

// Get reports whether a cell is live. Here and in every method that takes a
// cell, a torus wraps, and all outside a frame is empty.
func (b *Board) Get(y, x int) bool {
	word, mask := b.locate(y, x)
	return *word&mask != 0
}

// Set makes a cell live or empty. It refuses a live cell in or beyond a frame.
func (b *Board) Set(y, x int, live bool) error {
	word, mask := b.locate(y, x)
	if !live {
		*word &^= mask
		return nil
	}
	if err := b.admit(y, x); err != nil {
		return err
	}
	*word |= mask
	return nil
}

// Stamp makes a pattern's cells live, with the top-left corner of its box at
// (y, x), and leaves the rest of the box as it is. If it refuses one, as
// [Board.Set] would, it changes nothing.
func (b *Board) Stamp(y, x int, p Pattern) error {
	for c := range p.Cells() {
		if err := b.admit(y+c.Y, x+c.X); err != nil {
			return err
		}
	}
	for c := range p.Cells() {
		word, mask := b.locate(y+c.Y, x+c.X)
		*word |= mask
	}
	return nil
}

// Whole reports whether every cell of a pattern anchored at (y, x) is live,
// whatever is around them.
func (b *Board) Whole(y, x int, p Pattern) bool {
	for c := range p.Cells() {
		if !b.Get(y+c.Y, x+c.X) {
			return false
		}
	}
	return true
}

// Clear empties the box whose top-left cell is (y, x).
func (b *Board) Clear(y, x, height, width int) {
	for word, mask := range b.box(y, x, height, width) {
		*word &^= mask
	}
}

// Empty reports whether the box whose top-left cell is (y, x) holds no live cell.
func (b *Board) Empty(y, x, height, width int) bool {
	for word, mask := range b.box(y, x, height, width) {
		if *word&mask != 0 {
			return false
		}
	}
	return true
}

// box yields the word and the mask of each cell that a box covers.
func (b *Board) box(y, x, height, width int) iter.Seq2[*uint64, uint64] {
	if b.edge == Frame {
		y, height = max(y, 0), height+min(y, 0)
		x, width = max(x, 0), width+min(x, 0)
	}
	return func(yield func(*uint64, uint64) bool) {
		for dy := range min(height, b.height) {
			for dx := range min(width, b.width) {
				if !yield(b.locate(y+dy, x+dx)) {
					return
				}
			}
		}
	}
}

// Cells yields the live cells in reading order.
func (b *Board) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		row := make([]byte, (b.width+7)/8)
		for y := range b.height {
			clear(row)
			b.copyRow(row, 0, y)
			for x := range ones(row) {
				if !yield(Cell{y, x}) {
					return
				}
			}
		}
	}
}
