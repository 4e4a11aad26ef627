package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// board draws the grid. A line runs on to the border only where a seam carries it further.
func (c *canvas) board() {
	for chart := range c.charts() {
		left, top, right, bottom := c.chartBox(chart)
		c.add(`<rect class="board" x="%d" y="%d" width="%d" height="%d" fill="url(#jade)" stroke="%s" stroke-width="3"/>`, left, top, right-left, bottom-top, jadeLine)
	}
	end := func(at surface.Cell, d surface.Dir) string {
		x, y := c.centre(at)
		if next, _ := c.Board.Step(at, d); next != surface.NoCell {
			dx, dy := d.Offset()
			x, y = x+dx*half, y+dy*half
		}
		return fmt.Sprintf("%d %d", x, y)
	}
	var grid strings.Builder
	b := c.Board
	for top := 0; top < b.Height(); top += c.chartRows() {
		for x := range b.Width() {
			fmt.Fprintf(&grid, "M%sL%s", end(b.At(x, top), surface.N), end(b.At(x, top+c.chartRows()-1), surface.S))
		}
	}
	for y := range b.Height() {
		fmt.Fprintf(&grid, "M%sL%s", end(b.At(0, y), surface.W), end(b.At(b.Width()-1, y), surface.E))
	}
	c.add(`<path d="%s" stroke="%s" stroke-width="1.2" stroke-linecap="square" opacity=".8"/>`, &grid, jadeLine)
	for _, star := range c.Stars {
		x, y := c.centre(star)
		c.add(`<circle cx="%d" cy="%d" r="4" fill="%s"/>`, x, y, jadeLine)
	}
}

// seams draws each pair of glued stretches in a colour, and for those who cannot
// tell colours apart also with a number of arrowheads, or a letter, of its own.
func (c *canvas) seams(seams []diagram.Seam) {
	quarters := []int{1, 3}
	lettered := custom.Is(c.Surface)
	if len(seams) > 2 && !lettered { // and so some are short
		quarters = []int{2}
	}
	for i, seam := range seams {
		c.add(`<g class="seam" fill="%s" stroke="%[1]s" stroke-linejoin="round">`, seamColours[i%len(seamColours)])
		for _, arrow := range seam.Arrows {
			if lettered {
				c.arrow(arrow, 1, quarters)
				c.letter(arrow, seamLetter(i))
			} else {
				c.arrow(arrow, i+1, quarters)
			}
		}
		c.add(`</g>`)
	}
}

func (c *canvas) letter(a diagram.Arrow, letter string) {
	const radius, baseline = 11, 5
	outX, outY := surface.Dir(a.Side).Offset()
	x1, y1 := c.place(a.Tail)
	x2, y2 := c.place(a.Head)
	x, y := (x1+x2)/2+outX*radius, (y1+y2)/2+outY*radius
	c.add(`<circle cx="%d" cy="%d" r="%d"/>`, x, y, radius)
	c.add(`<text x="%d" y="%d" font-size="15" font-weight="700" fill="%s" stroke="none">%s</text>`, x, y+baseline, sky, letter)
}

// arrow draws a band with a group of heads at each of the given quarters of its length.
func (c *canvas) arrow(a diagram.Arrow, heads int, quarters []int) {
	const thickness, headLength = 5, 15
	// The band lies just outside the board, so that it covers none of it.
	outX, outY := surface.Dir(a.Side).Offset()
	x1, y1 := c.place(a.Tail)
	x2, y2 := c.place(a.Head)
	x1, y1, x2, y2 = x1+outX*thickness, y1+outY*thickness, x2+outX*thickness, y2+outY*thickness
	c.add(`<path d="M%d %dL%d %d" stroke-width="%d" stroke-linecap="round"/>`, x1, y1, x2, y2, thickness)
	dx, dy := cmp.Compare(x2, x1), cmp.Compare(y2, y1)
	// The heads of a short band close up, to keep clear of the cone points at its ends.
	headPitch := min(headLength, ((x2-x1)*dx+(y2-y1)*dy-headLength)/heads)
	for _, quarter := range quarters {
		for head := range heads {
			shift := head*headPitch - (heads-1)*headPitch/2
			x, y := x1+(x2-x1)*quarter/4+dx*shift, y1+(y2-y1)*quarter/4+dy*shift
			c.add(`<path class="head" d="M-7 -10L9 0L-7 10Z" transform="matrix(%d %d %d %d %d %d)" stroke="%s"/>`, dx, dy, -dy, dx, x, y, sky)
		}
	}
}

func (c *canvas) cones(points []diagram.Point) {
	for _, p := range points {
		x, y := c.place(p)
		c.add(`<path class="cone" d="M%d %dm0 -11l11 11l-11 11l-11 -11Z" fill="%s" stroke="%s" stroke-width="2.5"/>`, x, y, accent, sky)
	}
}
