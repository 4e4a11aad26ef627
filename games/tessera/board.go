package tessera

import "github.com/tabletope/tabletope/surface"

// The board is a torus. The cell x round the ring and y round the tube is number
// Width*y + x, and y runs up.
const (
	Width  = 24
	Height = 10
	cells  = Width * Height
)

// Heading is one of the eight directions, in eighths of a turn counter-clockwise from east.
type Heading int

const (
	east Heading = iota
	northEast
	north
	northWest
	west
	southWest
	south
	southEast
	headings
)

// compass describes each heading. Package surface counts its rows downward, so its north is our south.
var compass = [headings]struct {
	name   string
	dx, dy int
	dir    surface.Dir
}{
	{"E", 1, 0, surface.E}, {"NE", 1, 1, surface.SE}, {"N", 0, 1, surface.S}, {"NW", -1, 1, surface.SW},
	{"W", -1, 0, surface.W}, {"SW", -1, -1, surface.NW}, {"S", 0, -1, surface.N}, {"SE", 1, -1, surface.NE},
}

func (h Heading) String() string { return compass[h].name }

func (h Heading) turned(eighths Heading) Heading { return (h + eighths + headings) % headings }

func (h Heading) diagonal() bool { return h%2 == 1 }

var neighbours = func() (table [cells][headings]surface.Cell) {
	gluing, _ := surface.Named(surface.Torus, Width, Height) // a torus of any size is sound
	board, _ := surface.New(gluing)
	for c := range board.Cells() {
		for h := range headings {
			table[c][h], _ = board.Step(c, compass[h].dir)
		}
	}
	return table
}()

// distance counts straight steps, the short way round.
func distance(a, b surface.Cell) int {
	dx := (int(a%Width-b%Width) + Width) % Width
	dy := (int(a/Width-b/Width) + Height) % Height
	return min(dx, Width-dx) + min(dy, Height-dy)
}
