package critters

import (
	"iter"
	"strings"
)

// Pattern is a box of cells as text: rows of equal length separated by "/",
// with "o" for a live cell and "." for an empty one. Its anchor is the box's
// top-left corner.
type Pattern string

// Height returns the number of rows.
func (p Pattern) Height() int { return strings.Count(string(p), "/") + 1 }

// Width returns the number of columns.
func (p Pattern) Width() int {
	first, _, _ := strings.Cut(string(p), "/")
	return len(first)
}

// Population returns the number of live cells.
func (p Pattern) Population() int { return strings.Count(string(p), "o") }

// Cells yields the live cells in reading order, measured from the anchor.
func (p Pattern) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		var c Cell
		for i := range len(p) {
			if p[i] == 'o' && !yield(c) {
				return
			}
			if c.X++; p[i] == '/' {
				c = Cell{Y: c.Y + 1}
			}
		}
	}
}

// Turned returns the pattern after a quarter turn clockwise.
func (p Pattern) Turned() Pattern {
	height, width := p.Height(), p.Width()
	text := []byte(strings.Repeat(strings.Repeat(".", height)+"/", width))
	for c := range p.Cells() {
		if c.X < width {
			text[c.X*(height+1)+height-1-c.Y] = 'o'
		}
	}
	return Pattern(strings.TrimSuffix(string(text), "/"))
}

// Direction is the way that a piece flies.
type Direction uint8

// The directions, clockwise. North is toward row 0.
const (
	North Direction = iota
	East
	South
	West
)

// String returns the direction's name in lower case.
func (d Direction) String() string { return [...]string{"north", "east", "south", "west"}[d%4] }
