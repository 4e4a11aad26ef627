package critters

import (
	"encoding/binary"
	"hash/fnv"
	"iter"
	"math/bits"
	"slices"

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

// ones yields the places of a bitmap's set bits, in ascending order.
func ones(bitmap []byte) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, octet := range bitmap {
			for ; octet != 0; octet &= octet - 1 {
				if !yield(8*i + bits.TrailingZeros8(octet)) {
					return
				}
			}
		}
	}
}

// copyRow sets bit offset+x of a bitmap for each live cell (y, x).
func (b *Board) copyRow(bitmap []byte, offset, y int) {
	for strip := range b.strips {
		for side := range 2 {
			for word := b.words[b.index(strip, y, side)]; word != 0; word &= word - 1 {
				at := offset + 2*(bits.TrailingZeros64(word)*b.strips+strip) + side
				bitmap[at>>3] |= 1 << (at & 7)
			}
		}
	}
}

func (b *Board) bitmapSize() int { return (b.width*b.height + 7) / 8 }

// AppendBits appends the board at a bit a cell: (y, x) is bit y·width + x,
// counting from the lowest bit of the first byte.
func (b *Board) AppendBits(dst []byte) []byte {
	start := len(dst)
	dst = slices.Grow(dst, b.bitmapSize())[:start+b.bitmapSize()]
	clear(dst[start:])
	for y := range b.height {
		b.copyRow(dst[start:], y*b.width, y)
	}
	return dst
}

// SetBits replaces every cell from the form that [Board.AppendBits] writes.
// If it refuses them, it changes nothing.
func (b *Board) SetBits(bitmap []byte) error {
	if len(bitmap) != b.bitmapSize() {
		return game.Refuse("bad_size", "a board of %d by %d takes %d bytes, not %d", b.width, b.height, b.bitmapSize(), len(bitmap))
	}
	next := *b
	next.words = make([]uint64, len(b.words))
	y, rowStart := 0, 0
	for at := range ones(bitmap) {
		for at >= rowStart+b.width {
			y, rowStart = y+1, rowStart+b.width
		}
		if y == b.height {
			return game.Refuse("off_board", "bit %d is beyond the board's last cell", at)
		}
		if err := next.Set(y, at-rowStart, true); err != nil {
			return err
		}
	}
	b.words = next.words
	return nil
}

// Fingerprint returns the 64-bit FNV-1a hash of the width and the height, as
// little-endian 16-bit numbers, followed by [Board.AppendBits].
func (b *Board) Fingerprint() uint64 {
	size := binary.LittleEndian.AppendUint16(nil, uint16(b.width))
	size = binary.LittleEndian.AppendUint16(size, uint16(b.height))
	hash := fnv.New64a()
	_, _ = hash.Write(b.AppendBits(size)) // a hash never fails
	return hash.Sum64()
}
