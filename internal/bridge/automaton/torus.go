package automaton

import "github.com/tabletope/tabletope/critters"

// torus is a board of this package's own making. Unlike a frame it refuses
// no cell and no step, so its methods return no errors.
type torus struct{ *critters.Board }

func newTorus(width, height int, rule critters.Rule) torus {
	b, err := critters.NewBoard(width, height, critters.Torus, rule)
	if err != nil {
		panic(err) // the sides are constants, and the rule is a card's
	}
	return torus{b}
}

func (t torus) stamp(y, x int, p critters.Pattern) { _ = t.Stamp(y, x, p) }

func (t torus) tick() { _ = t.Step(1) }

// crop returns the cells of a box.
func (t torus) crop(top, left, height, width int) Cells {
	cells := Cells{Width: width, Height: height, Bits: make([]byte, (width*height+7)/8)}
	for i := range width * height {
		if t.Get(top+i/width, left+i%width) {
			cells.Bits[i/8] |= 1 << (i % 8)
		}
	}
	return cells
}

// film returns the board at each of so many generations from now.
func (t torus) film(generations int) []Cells {
	frames := make([]Cells, generations)
	for i := range frames {
		frames[i] = cellsOf(t.Board)
		t.tick()
	}
	return frames
}
