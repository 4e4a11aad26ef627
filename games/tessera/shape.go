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
	Previous Split `json:"previous"`
	Split    Split `json:"split"`
	Next     Split `json:"next"`
	// Age is 0 in the tick that brought Split, and ChangeIn is 1 in the tick before Next.
	// Until the first change, Previous is Square too.
	Age      int `json:"age"`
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
	age := hold - wait
	if local < hold {
		age = tick
	}
	return Column{Previous: splitAt(local - hold), Split: splitAt(local), Next: splitAt(local + wait), Age: age, ChangeIn: wait}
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

// mayPinch reports whether the tick is one of those in which corners close.
func (m Mode) mayPinch(tick int) bool {
	sincePinch := tick % (2 * hold)
	return sincePinch == 0 || m == Front && sincePinch < hold
}
