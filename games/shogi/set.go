package shogi

import (
	"math/bits"

	"github.com/tabletope/tabletope/surface"
)

// Set is a set of cells. The zero Set is empty.
type Set struct {
	// Named words, since the compiler keeps a struct in registers but not an array.
	low, mid, high uint64
}

// singles holds the set of each one cell. Any byte may index it, which saves a
// bounds check and makes the set of NoCell empty.
var singles = func() (sets [256]Set) {
	for c := range maxCells {
		var w [3]uint64
		w[c/64] = 1 << (c % 64)
		sets[c] = Set{w[0], w[1], w[2]}
	}
	return sets
}()

func only(c surface.Cell) Set { return singles[uint8(c)] }

// With returns s with c added.
func (s Set) With(c surface.Cell) Set { return s.Or(only(c)) }

// Has reports whether c is in s.
func (s Set) Has(c surface.Cell) bool { return s.meets(only(c)) }

// Len returns the number of cells in s.
func (s Set) Len() int {
	return bits.OnesCount64(s.low) + bits.OnesCount64(s.mid) + bits.OnesCount64(s.high)
}

// Empty reports whether s has no cell.
func (s Set) Empty() bool { return s.low|s.mid|s.high == 0 }

// And returns the cells that are in both s and t.
func (s Set) And(t Set) Set { return Set{s.low & t.low, s.mid & t.mid, s.high & t.high} }

// Or returns the cells that are in s or t.
func (s Set) Or(t Set) Set { return Set{s.low | t.low, s.mid | t.mid, s.high | t.high} }

// Minus returns the cells of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.low &^ t.low, s.mid &^ t.mid, s.high &^ t.high} }

// Pop returns the lowest cell of s, which must not be empty, and the others.
func (s Set) Pop() (surface.Cell, Set) {
	if s.low != 0 {
		return surface.Cell(bits.TrailingZeros64(s.low)), Set{s.low & (s.low - 1), s.mid, s.high}
	}
	if s.mid != 0 {
		return surface.Cell(64 + bits.TrailingZeros64(s.mid)), Set{0, s.mid & (s.mid - 1), s.high}
	}
	return surface.Cell(128 + bits.TrailingZeros64(s.high)), Set{0, 0, s.high & (s.high - 1)}
}

func (s Set) xor(t Set) Set { return Set{s.low ^ t.low, s.mid ^ t.mid, s.high ^ t.high} }

func (s Set) meets(t Set) bool { return s.low&t.low|s.mid&t.mid|s.high&t.high != 0 }

// upToLowest returns every cell up to and including the lowest of s.
// Subtracting one flips just those bits.
func (s Set) upToLowest() Set {
	low, borrow := bits.Sub64(s.low, 1, 0)
	mid, borrow := bits.Sub64(s.mid, 0, borrow)
	return s.xor(Set{low, mid, s.high - borrow})
}

// highest returns the highest cell of s, which must not be empty.
func (s Set) highest() uint8 {
	if s.high != 0 {
		return uint8(127 + bits.Len64(s.high))
	}
	if s.mid != 0 {
		return uint8(63 + bits.Len64(s.mid))
	}
	return uint8(bits.Len64(s.low) - 1)
}
