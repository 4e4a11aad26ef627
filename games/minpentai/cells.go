package minpentai

import (
	"iter"
	"math/bits"

	"github.com/tabletope/tabletope/surface"
)

// maxCells is the size of the largest board.
const maxCells = 21 * 21

// Cells is a set of the squares of a board, a bit for each.
type Cells [(maxCells + 63) / 64]uint64

// Has reports whether c is in the set.
func (s *Cells) Has(c surface.Cell) bool { return s[c>>6]>>(c&63)&1 != 0 }

// Add puts c in the set.
func (s *Cells) Add(c surface.Cell) { s[c>>6] |= 1 << (c & 63) }

// Remove takes c out of the set.
func (s *Cells) Remove(c surface.Cell) { s[c>>6] &^= 1 << (c & 63) }

// Or returns the squares in either set.
func (s Cells) Or(t Cells) Cells {
	for i := range s {
		s[i] |= t[i]
	}
	return s
}

// And returns the squares in both sets.
func (s Cells) And(t Cells) Cells {
	for i := range s {
		s[i] &= t[i]
	}
	return s
}

// Without returns the squares of s that are not in t.
func (s Cells) Without(t Cells) Cells {
	for i := range s {
		s[i] &^= t[i]
	}
	return s
}

// Len returns the number of squares in the set.
func (s Cells) Len() int {
	n := 0
	for i := range s {
		n += bits.OnesCount64(s[i])
	}
	return n
}

// All yields the squares in ascending order.
func (s Cells) All() iter.Seq[surface.Cell] {
	return func(yield func(surface.Cell) bool) {
		for i := range s {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(surface.Cell(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
