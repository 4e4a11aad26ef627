package critters

import (
	"runtime"
	"sync"

	"github.com/tabletope/tabletope/game"
)

// wordsAThread is the least work that repays waking a thread for two ticks.
const wordsAThread = 1 << 16

// Step runs n generations, backward if n is negative, which a frame refuses.
// A large board uses up to GOMAXPROCS threads; any other allocates nothing.
func (b *Board) Step(n int) error {
	if n < 0 && b.edge == Frame {
		return game.Refuse("irreversible", "a framed board cannot run backward: what the frame absorbed is lost")
	}
	b.run(n)
	return nil
}

func (b *Board) run(n int) {
	threads := min(len(b.words)/wordsAThread, b.strips/2)
	if threads > 1 {
		threads = min(threads, runtime.GOMAXPROCS(0))
	}
	b.runOn(threads, n)
}

// sweep is one visit to every strip: an even tick, an odd one, or both in that
// order, which halves the traffic to memory. A nil circuit skips its tick.
type sweep struct{ even, odd *circuit }

func (b *Board) runOn(threads, n int) {
	circuits, ticks, first := &b.circuits[0], n, b.generation
	if n < 0 {
		// Going back from t+1 uses the cut of t.
		circuits, ticks, first = &b.circuits[1], -n, b.generation-1
	}
	even, odd := &circuits[0], &circuits[1]
	if first&1 == 1 && ticks > 0 {
		b.sweep(threads, sweep{odd: odd})
		ticks--
	}
	for ; ticks >= 2; ticks -= 2 {
		b.sweep(threads, sweep{even, odd})
	}
	if ticks == 1 {
		b.sweep(threads, sweep{even: even})
	}
	b.generation += n
}

// sweep gives each thread a band of strips. The odd cut's blocks that lie
// between bands or across the torus's seam wait until all have finished.
func (b *Board) sweep(threads int, w sweep) {
	if threads > 1 {
		b.sweepBands(threads, w)
	} else {
		b.sweepBand(0, b.strips, w)
	}
	if w.odd == nil {
		return
	}
	ghost, bit, padded := b.ghost()
	for i := 1; i < threads; i++ {
		if right := i * b.strips / threads; right != ghost {
			b.oddTick(right-1, right, w.odd)
		}
	}
	if padded {
		b.moveLeftHalf(0, 0, ghost, bit)
	}
	b.oddTick(b.strips-1, 0, w.odd)
	if ghost != 0 {
		b.oddTick(ghost-1, ghost, w.odd)
	}
	if padded {
		b.moveLeftHalf(ghost, bit, 0, 0)
	}
}

func (b *Board) sweepBands(threads int, w sweep) {
	var bands sync.WaitGroup
	for i := range threads {
		bands.Go(func() { b.sweepBand(i*b.strips/threads, (i+1)*b.strips/threads, w) })
	}
	bands.Wait()
}

func (b *Board) sweepBand(from, to int, w sweep) {
	ghost, _, _ := b.ghost()
	for s := from; s < to; s++ {
		if w.even != nil {
			strip := b.strip(s)
			b.passes.even(strip, strip, keepAll, keepAll, w.even)
		}
		if w.odd != nil && s != from && s != ghost {
			b.oddTick(s-1, s, w.odd)
		}
	}
}

// ghost returns the column of padding just past the last, where a torus that
// does not fill its words keeps its first column during an odd tick.
func (b *Board) ghost() (strip int, bit uint, padded bool) {
	if b.edge == Frame || b.width == 128*b.strips {
		return 0, 0, false
	}
	strip, bit = b.column(b.width / 2)
	return strip, bit, true
}

// moveLeftHalf moves the left cells of a block column to an empty one.
func (b *Board) moveLeftHalf(fromStrip int, fromBit uint, toStrip int, toBit uint) {
	for _, plane := range [...]int{topLeft, bottomLeft} {
		from := b.strip(fromStrip)[plane*b.stride:][:b.height/2]
		to := b.strip(toStrip)[plane*b.stride:][:len(from)]
		for i, word := range from {
			from[i] = word &^ (1 << (fromBit & 63))
			to[i] |= word >> (fromBit & 63) & 1 << (toBit & 63)
		}
	}
}

// oddTick replaces the odd cut's blocks that lie between two neighbouring strips.
func (b *Board) oddTick(l, r int, c *circuit) {
	left, right, rows := b.strip(l), b.strip(r), b.height/2
	pass := b.passes.odd
	if r == 0 {
		pass = b.passes.seam
	}
	leftTop, rightTop := left[topRight*b.stride:], right[topLeft*b.stride:]
	if b.edge == Torus {
		// The first row of cells visits the padding below the last.
		leftTop[rows], rightTop[rows] = leftTop[0], rightTop[0]
		pass(left, right, keepAll, keepAll, c)
		leftTop[0], rightTop[0] = leftTop[rows], rightTop[rows]
		leftTop[rows], rightTop[rows] = 0, 0
		return
	}
	// The frame is the even cut's outer blocks, so only this tick can reach it.
	keepLeft, keepRight := keepAll, keepAll
	if l == 0 {
		keepLeft &^= 1
	}
	if last, bit := b.column(b.width/2 - 1); r == last {
		keepRight &^= 1 << bit
	}
	pass(left, right, keepLeft, keepRight, c)
	left[bottomRight*b.stride], right[bottomLeft*b.stride] = 0, 0
	leftTop[rows-1], rightTop[rows-1] = 0, 0
}
