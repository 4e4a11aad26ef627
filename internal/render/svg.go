package render

import (
	"bytes"
	"fmt"
	"html"

	"github.com/rivo/uniseg"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// Lengths in the picture, whose origin is the top left corner of the board.
const (
	cell        = 40
	half        = cell / 2
	stoneRadius = 17
	margin      = 60
	labelGap    = 34
	captionRoom = 52
	handRoom    = 40
)

// Picture says what an SVG shows besides the diagram.
type Picture struct {
	// Title and Caption go under the board. They may be anybody's text.
	Title, Caption string
	// Numbers writes on each stone the move that played it.
	Numbers bool
}

// SVG draws the diagram as a file that needs no other.
func SVG(d diagram.Diagram, picture Picture) []byte {
	c := newCanvas(d)
	width, height := c.width+2*margin, c.height+2*margin+captionRoom
	top, foot := -margin, c.height+margin
	if d.Tableau != nil && len(d.Tableau.Hands) > 0 {
		top, foot, height = top-handRoom, foot+handRoom, height+2*handRoom
	}
	c.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %d %[1]d %[2]d" role="img" font-family="system-ui, sans-serif" text-anchor="middle">`,
		width, height, -margin, top)
	c.add(`<title>%s</title><desc>%s</desc>`, escape(picture.Title), escape(picture.Caption))
	c.add("%s", paints)
	c.add(`<rect x="%d" y="%d" width="%d" height="%d" rx="16" fill="url(#sky)"/>`, -margin, top, width, height)
	layout := d.Layout()
	switch {
	case d.Field != nil:
		c.ground()
		c.pieces()
	case d.Tableau != nil:
		c.squares()
		c.men()
		c.hands()
	case d.Lattice != nil:
		c.lattice()
	default:
		c.board()
	}
	c.coordinates()
	c.seams(layout.Seams)
	c.cones(layout.Cones)
	c.stones()
	if d.Goban != nil && d.Goban.Phase != baduk.Playing {
		c.territory()
	}
	c.winningLines()
	c.lastMove(picture.Numbers)
	if picture.Numbers {
		c.numbers()
	}
	c.caption(picture.Title, 20, foot+10, `font-family="Palatino, Georgia, serif" fill="`+ink+`"`)
	c.caption(picture.Caption, 13, foot+32, `fill="`+inkSoft+`"`)
	c.add(`</svg>`)
	return c.out.Bytes()
}

type canvas struct {
	diagram.Diagram
	width, height int
	// depth is a lattice's extent.
	depth int
	out   bytes.Buffer
}

func newCanvas(d diagram.Diagram) *canvas {
	if d.Lattice == nil {
		c := &canvas{Diagram: d}
		_, _, c.width, _ = c.chartBox(c.chartsAcross() - 1)
		_, _, _, c.height = c.chartBox(c.charts() - 1)
		return c
	}
	c := &canvas{Diagram: d, depth: extent(d.Lattice)}
	right, _ := c.obliquely(surface.Point{c.depth, 0, c.depth})
	_, bottom := c.obliquely(surface.Point{0, c.depth, 0})
	c.width, c.height = right+half, bottom+half
	return c
}

func (c *canvas) add(format string, args ...any) { fmt.Fprintf(&c.out, format+"\n", args...) }

func (c *canvas) centre(at surface.Cell) (x, y int) {
	if c.Lattice != nil {
		return c.obliquely(c.Lattice.Places[at])
	}
	x, y = c.Board.XY(at)
	x, y = c.place(diagram.Point{X: x, Y: y, Chart: y / c.chartRows()})
	return x + half, y + half
}

func escape(text string) string { return html.EscapeString(Printable(text)) }

func (c *canvas) coordinates() {
	const baseline = 5
	c.add(`<g class="coordinates" font-size="14" fill="%s">`, inkSoft)
	label := func(x, y int, text string) { c.add(`<text x="%d" y="%d">%s</text>`, x, y+baseline, escape(text)) }
	for chart := range c.charts() {
		left, top, right, bottom := c.chartBox(chart)
		for i, column := range c.Columns {
			label(left+i*cell+half, top-labelGap, column)
			label(left+i*cell+half, bottom+labelGap, column)
		}
		for i, row := range c.Rows[chart*c.chartRows():][:c.chartRows()] {
			label(left-labelGap, top+i*cell+half, row)
			label(right+labelGap, top+i*cell+half, row)
		}
	}
	c.add(`</g>`)
}

// caption centres a line of text, in smaller type if it would overrun the picture.
func (c *canvas) caption(text string, size, y int, style string) {
	const emsPerColumn = 0.58 // a generous guess, since the viewer chooses the font
	room := float64(c.width + 3*margin/2)
	fitted := min(float64(size), room/(emsPerColumn*float64(uniseg.StringWidth(text))))
	c.add(`<text x="%d" y="%d" font-size="%.3g" %s>%s</text>`, c.width/2, y, fitted, style, escape(text))
}

// night begins a picture that has no coordinates, and only a rim of sky.
func (c *canvas) night(picture Picture, rim int) {
	width, height := c.width+2*rim, c.height+2*rim+captionRoom
	c.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %[3]d %[1]d %[2]d" role="img" font-family="system-ui, sans-serif" text-anchor="middle">`,
		width, height, -rim)
	c.add(`<title>%s</title><desc>%s</desc>`, escape(picture.Title), escape(picture.Caption))
	c.add(`<rect x="%d" y="%[1]d" width="%d" height="%d" rx="16" fill="%s"/>`, -rim, width, height, sky)
}

// signed ends one with its captions.
func (c *canvas) signed(picture Picture, rim int) []byte {
	c.caption(picture.Title, 20, c.height+rim+16, `font-family="Palatino, Georgia, serif" fill="`+ink+`"`)
	c.caption(picture.Caption, 13, c.height+rim+38, `fill="`+inkSoft+`"`)
	c.add(`</svg>`)
	return c.out.Bytes()
}
