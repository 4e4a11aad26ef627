package baduk

import (
	"math/bits"
	"strings"
	"sync"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// shape is the ring round a point, at two bits a place, as the mover sees it.
type shape uint16

// What may be at a place in a shape.
const (
	vacant shape = iota
	friend
	enemy
	beyond
)

// shapeClasses is the number of shapes that differ by more than a turn or a flip.
const shapeClasses = 8740

func shapeAt(g *baduk.Goban, r *ring, mover baduk.Stone) shape {
	at := func(d surface.Dir) shape { return shape(g.At(r.points[d])) << (2 * d) }
	s := r.edges | at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7)
	if mover == baduk.White {
		return s.swapped()
	}
	return s
}

func (s shape) at(d surface.Dir) shape { return s >> (2 * d) & 3 }

// swapped returns the shape as the opponent sees it.
func (s shape) swapped() shape { return s&0x5555<<1 | s>>1&0x5555 }

// images returns the shape in its four turns and their mirror images.
func (s shape) images() (all [8]shape) {
	// Reversing the bits mirrors the ring, but also turns it an eighth and swaps the colours.
	mirrored := bits.RotateLeft16(uint16(shape(bits.Reverse16(uint16(s))).swapped()), 2)
	for i := range 4 {
		all[i], all[4+i] = shape(bits.RotateLeft16(uint16(s), 4*i)), shape(bits.RotateLeft16(mirrored, 4*i))
	}
	return all
}

// urgentPictures are the contact fights that playouts answer, after Gelly, Wang,
// Munos and Teytaud (2006). Each is three rows with the move in the middle. X is
// the mover's, O the opponent's, x and o anything else, # off the board, and ? anything.
var urgentPictures = []struct {
	rows       string
	eitherSide bool
}{
	{"XOX .*. ???", true}, // bends round a stone
	{"XO. .*. ?.?", true},
	{"XO? X*. ?.?", true},
	{"XOO .*. ?.?", false},
	{"XO? O*o ?o?", true}, // cuts
	{"XO? O*X ???", true},
	{"?X? O*O ooo", true},
	{"X.? O*? ###", true}, // fights on an edge
	{"?X? x*O ###", true},
	{"?XO ?*? ###", false},
	{"?OX ?*o ###", false},
	{"?OX X*O ###", false},
}

// shapeTables says, for every shape, whether it is urgent and which class it is in.
type shapeTables struct {
	urgent [1 << 16]bool
	class  [1 << 16]uint16
}

var allShapes = sync.OnceValue(func() *shapeTables {
	t := new(shapeTables)
	for _, picture := range urgentPictures {
		for _, drawn := range shapesIn(picture.rows) {
			for _, s := range drawn.images() {
				t.urgent[s] = true
				t.urgent[s.swapped()] = t.urgent[s.swapped()] || picture.eitherSide
			}
		}
	}
	classes := uint16(0)
	for s := 1; s < len(t.class); s++ {
		if t.class[s] == 0 {
			classes++
			for _, image := range shape(s).images() {
				t.class[image] = classes
			}
		}
	}
	return t
})

// shapesIn returns every shape that fits a picture as it stands.
func shapesIn(picture string) []shape {
	meanings := map[byte][]shape{
		'.': {vacant}, 'X': {friend}, 'O': {enemy}, '#': {beyond},
		'x': {vacant, enemy, beyond}, 'o': {vacant, friend, beyond}, '?': {vacant, friend, enemy, beyond},
	}
	rows, shapes := strings.Fields(picture), []shape{0}
	for d := range surface.Dirs {
		dx, dy := d.Offset()
		var longer []shape
		for _, s := range shapes {
			for _, seen := range meanings[rows[1+dy][1+dx]] {
				longer = append(longer, s|seen<<(2*d))
			}
		}
		shapes = longer
	}
	return shapes
}
