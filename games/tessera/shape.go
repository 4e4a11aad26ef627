package tessera

import "github.com/tabletope/tabletope/surface"

// Mode is the way in which a change of shape reaches the board.
type Mode string

const (
	// Whole changes every corner at once.
	Whole Mode = "whole"
	// Front changes a column of corners at a time, eastward, and takes one shape's time to go round the ring.
	Front Mode = "front"
)

// Split is the state of a lattice corner: which two of its four cells touch across it.
// It has the sign of the split in package tiling.
type Split int

// The splits. Up joins the lower-left and upper-right cells, and Down the other two.
const (
	Down   Split = -1
	Square Split = 0
	Up     Split = 1
)

func (s Split) String() string { return [...]string{"down", "square", "up"}[s-Down] }

// hold is the number of ticks for which a corner keeps a split.
const hold = 36

var cycle = [...]Split{Square, Up, Square, Down}

// Column is the state of the lattice corners that share an x. A cell has the
// corner of its own x and y at its lower left.
type Column struct {
	Split Split `json:"split"`
	Next  Split `json:"next"`
	// ChangeIn is 1 in the tick before Next.
	ChangeIn int `json:"changeIn"`
}

// local returns the time at the corners of column x, which is negative at the start of a run.
func (m Mode) local(x, tick int) int {
	if m == Front {
		return tick - x*hold/Width
	}
	return tick
}

func splitAt(local int) Split { return cycle[max(local, 0)/hold%len(cycle)] }

func changeIn(local int) int { return (max(local, 0)/hold+1)*hold - local }

func (m Mode) column(x, tick int) Column {
	local := m.local(x, tick)
	wait := changeIn(local)
	return Column{Split: splitAt(local), Next: splitAt(local + wait), ChangeIn: wait}
}

// Way returns the neighbour of c in a heading, and for how many ticks, counting
// the given one, the two will touch. That is 0 if the way is closed, and
// [MaxTicks] if it is straight, since those never close.
func (m Mode) Way(c surface.Cell, h Heading, tick int) (to surface.Cell, openFor int) {
	to = neighbours[c][h]
	if !h.diagonal() {
		return to, MaxTicks
	}
	eastern, way := c, compass[h]
	if way.dx > 0 {
		eastern = to
	}
	local := m.local(int(eastern%Width), tick)
	if splitAt(local) != Split(way.dx*way.dy) {
		return to, 0
	}
	return to, changeIn(local)
}

// Steer returns the heading that an input makes of h at c: h itself, or the next open one to that side.
// That is at most 90° away, since straight ways never close.
func (m Mode) Steer(c surface.Cell, h Heading, input Input, tick int) Heading {
	var turn Heading
	switch input {
	case Left:
		turn = 1
	case Right:
		turn = -1
	}
	h = h.turned(turn)
	if _, openFor := m.Way(c, h, tick); openFor == 0 {
		h = h.turned(turn)
	}
	return h
}

// mayPinch reports whether the tick is one of those in which corners close.
func (m Mode) mayPinch(tick int) bool {
	sincePinch := tick % (2 * hold)
	return sincePinch == 0 || m == Front && sincePinch < hold
}
