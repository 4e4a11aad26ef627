package shogi

import "slices"

// headroom is how many plies a new or cloned position can make before it allocates.
const headroom = 256

// frame is what is remembered of one position of the game, and of the move that led to it.
type frame struct {
	key             uint64
	move            Move
	moved, captured Piece
	// repeats counts the earlier frames with this key, and first is the earliest one's index.
	repeats, first int32
	// checks counts the checks in a row that the last mover has given.
	checks int32
	// floor is the index of the last pass, before which no frame counts as a repetition.
	floor int32
	// chain is the index of the previous frame in the same bucket, or -1.
	chain int32
}

// history is a stack of frames that is also a hash table of their keys, so that
// finding a repetition takes the same time however long the game is.
type history struct {
	frames []frame
	// buckets holds the index of the last frame in each, or -1. Its length is a power of two.
	buckets []int32
}

func newHistory(key uint64, inCheck bool) history {
	start := frame{key: key}
	if inCheck {
		start.checks = 1
	}
	return history{frames: []frame{start}}.clone()
}

// clone returns a copy with room to grow.
func (h history) clone() history {
	size := headroom
	for size < len(h.frames)+headroom {
		size *= 2
	}
	h.frames = append(make([]frame, 0, size), h.frames...)
	h.buckets = slices.Repeat([]int32{-1}, 4*size)
	for i := range h.frames {
		bucket := h.bucket(h.frames[i].key)
		h.frames[i].chain, *bucket = *bucket, int32(i)
	}
	return h
}

func (h *history) bucket(key uint64) *int32 { return &h.buckets[key&uint64(len(h.buckets)-1)] }

func (h *history) plies() int { return len(h.frames) - 1 }

func (h *history) now() *frame { return &h.frames[len(h.frames)-1] }

// push adds the position after a move, or with no move after a pass.
func (h *history) push(key uint64, m Move, moved, captured Piece, inCheck bool) {
	if len(h.frames) == cap(h.frames) {
		*h = h.clone()
	}
	n, floor, bucket := int32(len(h.frames)), h.now().floor, h.bucket(key)
	if m == 0 {
		floor = n
	}
	h.frames = h.frames[:n+1]
	f := &h.frames[n]
	f.key, f.move, f.moved, f.captured = key, m, moved, captured
	f.repeats, f.first, f.checks, f.floor = 0, n, 0, floor
	f.chain, *bucket = *bucket, n
	if inCheck {
		f.checks = 1
		if n >= 2 {
			f.checks += h.frames[n-2].checks
		}
	}
	for i := f.chain; i >= floor; i = h.frames[i].chain {
		if earlier := &h.frames[i]; earlier.key == key {
			f.repeats, f.first = earlier.repeats+1, earlier.first
			break
		}
	}
}

// pop removes the last frame, which stays valid until the next push.
func (h *history) pop() *frame {
	f := h.now()
	*h.bucket(f.key) = f.chain
	h.frames = h.frames[:len(h.frames)-1]
	return f
}
