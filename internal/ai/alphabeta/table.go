package alphabeta

import (
	"sync/atomic"

	"github.com/tabletope/tabletope/internal/ai/search"
)

// entry is what a search learned of one position. The zero entry knows nothing.
type entry struct {
	// From the top: 32 bits of move, 16 of score, 8 of depth, 5 of age, 1 that is always set and 2 of bound.
	word  uint64
	guess int // the evaluation
}

const (
	ages      = 32
	inUse     = 1 << 2
	guessMask = 1<<16 - 1
)

func newEntry(move uint32, score, guess, depth int, b search.Bound) entry {
	return entry{uint64(move)<<32 | uint64(uint16(score))<<16 | uint64(depth)<<8 | inUse | uint64(b), guess}
}

func (e entry) found() bool         { return e.word != 0 }
func (e entry) move() uint32        { return uint32(e.word >> 32) }
func (e entry) score() int          { return int(int16(e.word >> 16)) }
func (e entry) depth() int          { return int(uint8(e.word >> 8)) }
func (e entry) age() uint8          { return uint8(e.word) >> 3 }
func (e entry) bound() search.Bound { return search.Bound(e.word) & search.Exact }

// cell holds an entry. Its seal is the key mixed with the word, so that threads
// need no lock: the halves of two different writes match no key. The guess
// takes the place of the key's low bits, which chose the bucket.
type cell struct{ word, seal atomic.Uint64 }

func (c *cell) read(key uint64) entry {
	word := c.word.Load()
	if rest := c.seal.Load() ^ word ^ key&^guessMask; rest <= guessMask {
		return entry{word, int(int16(rest))}
	}
	return entry{}
}

// bucket keeps the deepest entry of this search that fell into it, and the latest of the rest.
type bucket struct{ deepest, latest cell }

const bucketBytes = 32

// table is the transposition table.
type table struct {
	buckets []bucket // a power of two of them
	age     uint8    // tells this search's entries from those of earlier ones
}

// prepare readies the table for a search. It keeps its entries unless it must change size to fit in bytes.
func (t *table) prepare(bytes int64) {
	t.age = (t.age + 1) % ages
	if n := search.Buckets(bytes, bucketBytes); n != len(t.buckets) {
		t.buckets = make([]bucket, n)
	}
}

func (t *table) bucket(key uint64) *bucket { return &t.buckets[key&uint64(len(t.buckets)-1)] }

// prefetch starts a bucket on its way from memory, while the search looks for an ending.
func (t *table) prefetch(key uint64) { t.bucket(key).deepest.word.Load() }

func (t *table) probe(key uint64) entry {
	b := t.bucket(key)
	if e := b.deepest.read(key); e.found() {
		return e
	}
	return b.latest.read(key)
}

func (t *table) store(key uint64, e entry) {
	b := t.bucket(key)
	c := &b.deepest
	if held := (entry{word: c.word.Load()}); held.age() == t.age && held.depth() > e.depth() {
		const slack = 3 // a position's newer result is worth this much depth
		if !c.read(key).found() {
			c = &b.latest
		} else if held.depth() > e.depth()+slack && e.bound() != search.Exact {
			return
		}
	}
	word := e.word | uint64(t.age)<<3
	c.word.Store(word)
	c.seal.Store(word ^ key&^guessMask ^ uint64(uint16(e.guess)))
}
