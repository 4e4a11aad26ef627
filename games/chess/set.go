package chess

import (
	"math/bits"

	"github.com/tabletope/tabletope/surface"
)

// maxCells is the size of a Set, and of every table by cell. Indexing one with
// slot needs no bounds check.
const maxCells = 128

func slot(c surface.Cell) uint { return uint(c) % maxCells }

// Set is a set of cells. The zero Set is empty.
type Set struct {
	lo, hi uint64 // the compiler keeps two fields in registers, but not an array of two
}

var everywhere = Set{^uint64(0), ^uint64(0)}

var singletons = func() (sets [maxCells]Set) {
	for i := range 64 {
		sets[i].lo, sets[64+i].hi = 1<<i, 1<<i
	}
	return sets
}()

// only returns the set of just c.
func only(c surface.Cell) Set { return singletons[slot(c)] }

// With returns s and c, which must be a cell of the board.
func (s Set) With(c surface.Cell) Set { return s.Or(only(c)) }

// Has reports whether s holds c.
func (s Set) Has(c surface.Cell) bool { return s.meets(only(c)) }

// Len returns the number of cells.
func (s Set) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// Empty reports whether s holds no cell.
func (s Set) Empty() bool { return s.lo|s.hi == 0 }

// And returns the cells in both sets.
func (s Set) And(t Set) Set { return Set{s.lo & t.lo, s.hi & t.hi} }

// Or returns the cells in either set.
func (s Set) Or(t Set) Set { return Set{s.lo | t.lo, s.hi | t.hi} }

// Minus returns the cells of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }

// Pop returns the lowest cell and the rest. The set must not be empty.
func (s Set) Pop() (surface.Cell, Set) {
	if s.lo != 0 {
		return surface.Cell(bits.TrailingZeros64(s.lo)), Set{s.lo & (s.lo - 1), s.hi}
	}
	return surface.Cell(64 + bits.TrailingZeros64(s.hi)), Set{0, s.hi & (s.hi - 1)}
}

// Hash returns a number whose every bit depends on every cell. It may differ between releases.
func (s Set) Hash() uint64 {
	high, low := bits.Mul64(s.lo^0x9E3779B97F4A7C15, s.hi^0xD1B54A32D192ED03)
	return high ^ low
}

func (s Set) xor(t Set) Set { return Set{s.lo ^ t.lo, s.hi ^ t.hi} }

func (s Set) meets(t Set) bool { return s.lo&t.lo|s.hi&t.hi != 0 }
