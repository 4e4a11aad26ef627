package gomoku

import (
	"sync/atomic"

	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// entry is what a search learned of one position. It is a single word, so that
// threads can share entries without locks and never read half of one. From the
// top: 27 bits of hash, 11 of move, 16 of score, 8 of depth and 2 of bound.
// The zero entry has no move and no bound.
type entry uint64

const hashShift = 37

func newEntry(hash uint64, move surface.Cell, score, depth int, b search.Bound) entry {
	return entry(hash>>hashShift<<hashShift) | entry(move+1)<<26 | entry(uint16(score))<<10 | entry(depth)<<2 | entry(b)
}

func (e entry) matches(hash uint64) bool { return (uint64(e)^hash)>>hashShift == 0 }
func (e entry) move() surface.Cell       { return surface.Cell(e>>26&0x7ff) - 1 }
func (e entry) score() int               { return int(int16(e >> 10)) }
func (e entry) depth() int               { return int(uint8(e >> 2)) }
func (e entry) bound() search.Bound      { return search.Bound(e) & search.Exact }

// bucket keeps the deepest entry that fell into it, and the latest of the rest.
type bucket struct{ deepest, latest atomic.Uint64 }

const bucketBytes = 16

// table is the transposition table. Its length is a power of two.
type table []bucket

// reset returns an empty table of at most the given size, in t's memory if that will do.
func (t table) reset(bytes int64) table {
	n := search.Buckets(bytes, bucketBytes)
	if n > cap(t) {
		return make(table, n)
	}
	clear(t[:n])
	return t[:n]
}

func (t table) bucket(hash uint64) *bucket { return &t[hash&uint64(len(t)-1)] }

// probe returns the entry for a position, or the zero entry.
func (t table) probe(hash uint64) entry {
	b := t.bucket(hash)
	if e := entry(b.latest.Load()); e.matches(hash) {
		return e
	}
	if e := entry(b.deepest.Load()); e.matches(hash) {
		return e
	}
	return 0
}

func (t table) store(hash uint64, e entry) {
	b := t.bucket(hash)
	if e.depth() < entry(b.deepest.Load()).depth() || entry(b.latest.Load()).matches(hash) {
		b.latest.Store(uint64(e))
	} else {
		b.deepest.Store(uint64(e))
	}
}
