package search

import "math/bits"

// Bound says how a score in a transposition table relates to the true one.
// It takes two bits, and with neither it says nothing.
type Bound uint8

// The true score is at least the stored one, at most that, or both.
const (
	AtLeast Bound = 1 << iota
	AtMost
	Exact = AtLeast | AtMost
)

// Settles reports whether a score so bounded lies outside a window for certain.
func (b Bound) Settles(score, alpha, beta int) bool {
	return score >= beta && b&AtLeast != 0 || score <= alpha && b&AtMost != 0
}

// Buckets returns the length of a table that fits in bytes: a power of two, and at least one.
func Buckets(bytes, bucketBytes int64) int {
	return 1 << (bits.Len64(uint64(max(bytes/bucketBytes, 1))) - 1)
}
