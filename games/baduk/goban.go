package baduk

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Stone is what stands on a point.
type Stone uint8

// The contents of a point. Black is seat 0.
const (
	Empty Stone = iota
	Black
	White
)

// Other returns the colour of s's opponent.
func (s Stone) Other() Stone { return Black + White - s }

// Seat returns the seat that plays s, or [game.NoSeat] for Empty.
func (s Stone) Seat() game.Seat { return game.Seat(s) - 1 }

func (s Stone) String() string { return [...]string{"empty", "black", "white"}[s] }

// Goban is the stones on a board, with their chains and captures. It has no
// turn and no history, and so knows nothing of ko. Playing on it allocates nothing.
type Goban struct {
	board  *Board
	points []point
	empty  []surface.Cell
	key    uint64
}

type point struct {
	stone Stone
	// head is the stone that keeps the chain's counts, and next goes round its stones in a ring.
	head, next surface.Cell
	// slot is an empty point's index in Goban.empty.
	slot int16
	chain
}

// chain counts a liberty once for each of its stones that touches it, which is
// far cheaper to keep up than a set. The sums show when all are the same point.
type chain struct {
	stones, contacts int16
	sum, squares     uint32
}

func (ch *chain) gain(liberty surface.Cell) {
	ch.contacts++
	ch.sum += uint32(liberty)
	ch.squares += uint32(liberty) * uint32(liberty)
}

func (ch *chain) lose(liberty surface.Cell) {
	ch.contacts--
	ch.sum -= uint32(liberty)
	ch.squares -= uint32(liberty) * uint32(liberty)
}

// inAtari holds because numbers are all equal exactly when their variance is 0.
func (ch *chain) inAtari() bool {
	return uint64(ch.contacts)*uint64(ch.squares) == uint64(ch.sum)*uint64(ch.sum)
}

// NewGoban returns an empty board.
func NewGoban(b *Board) *Goban {
	g := &Goban{board: b, points: make([]point, b.Len()), empty: make([]surface.Cell, 0, b.Len())}
	g.rebuild()
	return g
}

// Board returns the graph under the stones.
func (g *Goban) Board() *Board { return g.board }

// Clone returns an independent copy.
func (g *Goban) Clone() *Goban {
	clone := &Goban{board: g.board, points: make([]point, len(g.points)), empty: make([]surface.Cell, 0, len(g.points))}
	clone.CopyFrom(g)
	return clone
}

// CopyFrom makes g the same as another goban of the same board.
func (g *Goban) CopyFrom(other *Goban) {
	copy(g.points, other.points)
	g.empty, g.key = append(g.empty[:0], other.empty...), other.key
}

// At returns what stands on c.
func (g *Goban) At(c surface.Cell) Stone { return g.points[c].stone }

// Empties returns the empty points in no order, until the next change. The caller must not change them.
func (g *Goban) Empties() []surface.Cell { return g.empty }

// Key is a hash of the stones.
func (g *Goban) Key() uint64 { return g.key }

// IsSuicide reports whether a stone of s on the empty point c would be left with no liberty.
func (g *Goban) IsSuicide(c surface.Cell, s Stone) bool {
	for _, n := range g.board.neighbours[c] {
		// It lives by an empty point, a friend with another liberty, or an enemy with none.
		if p := &g.points[n]; p.stone == Empty || (p.stone == s) != g.points[p.head].inAtari() {
			return false
		}
	}
	return true
}

// IsSelfAtari reports whether a stone of s on the empty point c would capture
// nothing, and leave its chain with one liberty at most.
func (g *Goban) IsSelfAtari(c surface.Cell, s Stone) bool {
	var after chain
	around := g.board.neighbours[c]
	for _, n := range around {
		switch p := &g.points[n]; {
		case p.stone == Empty:
			after.gain(n)
		case p.stone != s:
			if g.points[p.head].inAtari() {
				return false
			}
		default:
			joined := g.points[p.head].chain
			for _, m := range around {
				if q := &g.points[m]; q.stone == s && q.head == p.head {
					joined.lose(c)
				}
			}
			if !joined.inAtari() {
				return false
			}
			if joined.contacts > 0 {
				after.gain(surface.Cell(joined.sum / uint32(joined.contacts)))
			}
		}
		if !after.inAtari() {
			return false
		}
	}
	return true
}

// KeyAfter returns what [Goban.Key] would be after [Goban.Put].
func (g *Goban) KeyAfter(c surface.Cell, s Stone) uint64 {
	key, around := g.key^g.board.keys[c][s], g.board.neighbours[c]
	for i, n := range around {
		if g.At(n) != s.Other() || !g.InAtari(n) || slices.ContainsFunc(around[:i], func(m surface.Cell) bool { return g.At(m) != Empty && g.Head(m) == g.Head(n) }) {
			continue
		}
		for stone := range g.Chain(n) {
			key ^= g.board.keys[stone][s.Other()]
		}
	}
	return key
}

// Put sets a stone of s on c, and removes the chains that it captures. The point
// must be empty and not suicide. It returns the number of stones taken, whose
// points are then the last of [Goban.Empties].
func (g *Goban) Put(c surface.Cell, s Stone) (taken int) {
	last := g.empty[len(g.empty)-1]
	slot := g.points[c].slot
	g.empty[slot], g.points[last].slot = last, slot
	g.empty = g.empty[:len(g.empty)-1]
	g.key ^= g.board.keys[c][s]

	here := &g.points[c]
	*here = point{stone: s, head: c, next: c, chain: chain{stones: 1}}
	around := g.board.neighbours[c]
	for _, n := range around {
		if p := &g.points[n]; p.stone == Empty {
			here.gain(n)
		} else {
			g.points[p.head].lose(c)
		}
	}
	for _, n := range around {
		switch p := &g.points[n]; {
		case p.stone == s:
			g.merge(here.head, p.head)
		case p.stone != Empty && g.points[p.head].contacts == 0:
			taken += g.remove(n)
		}
	}
	return taken
}

// merge joins two chains by their heads, renaming the stones of the smaller.
func (g *Goban) merge(a, b surface.Cell) {
	if a == b {
		return
	}
	if g.points[a].stones < g.points[b].stones {
		a, b = b, a
	}
	for c := range g.Chain(b) {
		g.points[c].head = a
	}
	kept, joined := &g.points[a], &g.points[b]
	kept.next, joined.next = joined.next, kept.next
	kept.chain = chain{kept.stones + joined.stones, kept.contacts + joined.contacts, kept.sum + joined.sum, kept.squares + joined.squares}
}

// remove takes the chain through a stone off the board, and returns its size.
func (g *Goban) remove(through surface.Cell) (stones int) {
	colour := g.At(through)
	for c := range g.Chain(through) {
		g.points[c].stone, g.points[c].slot = Empty, int16(len(g.empty))
		g.empty = append(g.empty, c)
		g.key ^= g.board.keys[c][colour]
		stones++
		for _, n := range g.board.neighbours[c] {
			if p := &g.points[n]; p.stone == colour.Other() {
				g.points[p.head].gain(c)
			}
		}
	}
	return stones
}

// rebuild works out all else from the points' stones alone. It captures nothing.
func (g *Goban) rebuild() {
	g.empty, g.key = g.empty[:0], 0
	for i := range g.points {
		c, p := surface.Cell(i), &g.points[i]
		*p = point{stone: p.stone, head: c, next: c, slot: int16(len(g.empty)), chain: chain{stones: 1}}
		if p.stone == Empty {
			g.empty = append(g.empty, c)
			continue
		}
		g.key ^= g.board.keys[c][p.stone]
		for _, n := range g.board.neighbours[c] {
			if g.At(n) == Empty {
				g.points[p.head].gain(n)
			} else if n < c && g.At(n) == p.stone {
				g.merge(p.head, g.points[n].head)
			}
		}
	}
}
