package critters

import (
	"encoding/binary"
	"hash/fnv"
	"iter"
	"math/bits"
	"slices"

	"github.com/tabletope/tabletope/game"
)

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
