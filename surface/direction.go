package surface

import (
	"fmt"
	"slices"
)

// Dir is a direction on the diagram of a board, where N is up.
type Dir uint8

// The directions run clockwise, and the odd ones are diagonal.
const (
	N Dir = iota
	NE
	E
	SE
	S
	SW
	W
	NW
)

// Dirs is the number of directions: range over it to visit each.
const Dirs Dir = 8

var (
	dirNames   = [Dirs]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}
	dirOffsets = [Dirs][2]int{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
)

// Reverse returns the opposite direction.
func (d Dir) Reverse() Dir { return d.rotate(4) }

// Diagonal reports whether d points at a corner of a cell.
func (d Dir) Diagonal() bool { return d%2 == 1 }

// Offset returns d as a step on the diagram, x rightward and y downward.
// It is for drawing: only [Board.Step] knows where a step really leads.
func (d Dir) Offset() (dx, dy int) { return dirOffsets[d][0], dirOffsets[d][1] }

func (d Dir) rotate(eighths int) Dir { return Dir((int(d) + eighths) & 7) }

// String returns the compass name of d.
func (d Dir) String() string {
	if d >= Dirs {
		return fmt.Sprintf("Dir(%d)", uint8(d))
	}
	return dirNames[d]
}

// MarshalText writes the compass name.
func (d Dir) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a compass name.
func (d *Dir) UnmarshalText(text []byte) error {
	i := slices.Index(dirNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("surface: %.16q is not a direction", text)
	}
	*d = Dir(i)
	return nil
}

// Twist is what a step does to directions: one of the eight symmetries of a
// square. The zero Twist, that of every step inside the diagram, changes nothing.
//
// Twists 0 to 3 are that many quarter turns clockwise. Twists 4 to 7 first swap
// left and right, and then turn likewise.
type Twist uint8

const twists Twist = 8

// Mirrors reports whether t swaps clockwise and anticlockwise.
func (t Twist) Mirrors() bool { return t >= 4 }

// Apply returns the direction that d becomes.
func (t Twist) Apply(d Dir) Dir {
	if t.Mirrors() {
		d = N.rotate(-int(d))
	}
	return d.rotate(2 * int(t%4))
}

// Then returns the twist of t followed by next.
func (t Twist) Then(next Twist) Twist {
	turns := Twist(next.Apply(t.Apply(N)) / 2)
	if t.Mirrors() != next.Mirrors() {
		return turns + 4
	}
	return turns
}
