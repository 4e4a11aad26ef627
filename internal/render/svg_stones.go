package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/topology"
	"github.com/tabletope/tabletope/surface"
)

func (c *canvas) stones() {
	for _, stone := range c.Stones {
		x, y := c.centre(stone.Cell)
		if stone.Dead {
			c.add(`<circle class="dead" cx="%d" cy="%d" r="%d" fill="url(#stone%d)" opacity=".4"/>`, x, y, stoneRadius, stone.Seat%2)
			continue
		}
		c.add(`<circle cx="%d" cy="%d" r="%d" fill="%s" opacity=".35"/>`, x+1, y+2, stoneRadius, sky)
		c.add(`<circle class="stone" cx="%d" cy="%d" r="%d" fill="url(#stone%d)"/>`, x, y, stoneRadius, stone.Seat%2)
		if onLine(c.Lines, stone.Cell) {
			c.add(`<circle cx="%d" cy="%d" r="%d" fill="none" stroke="%s" stroke-width="2.5"/>`, x, y, stoneRadius+1, markPath)
		}
	}
}

// territory marks each point that counts for a side but holds no living stone.
func (c *canvas) territory() {
	const side = 12
	for i, owner := range c.Goban.Count.Owners {
		at := surface.Cell(i)
		if owner != game.NoSeat && !slices.ContainsFunc(c.Stones, func(s diagram.Stone) bool { return s.Cell == at && !s.Dead }) {
			x, y := c.centre(at)
			c.add(`<rect class="territory" x="%d" y="%d" width="%d" height="%[3]d" fill="url(#stone%d)" stroke="%s"/>`, x-side/2, y-side/2, side, owner, jade)
		}
	}
}

func (c *canvas) winningLines() {
	for _, line := range c.Lines {
		path := c.trace(line)
		c.add(`<path d="%s" fill="none" stroke="%s" stroke-width="7" stroke-linecap="round" opacity=".55"/>`, path, sky)
		c.add(`<path class="line" d="%s" fill="none" stroke="%s" stroke-width="4" stroke-linecap="round"/>`, path, markPath)
	}
}

// trace returns the path of a line. At a seam it runs out over the border, and
// comes back in from beyond the border on the other side.
func (c *canvas) trace(line []diagram.Visit) string {
	const overshoot = half + 14
	var path strings.Builder
	add := func(command string, v diagram.Visit, ahead int) {
		x, y := c.centre(v.Cell)
		dx, dy := v.Heading.Offset()
		fmt.Fprintf(&path, "%s%d %d", command, x+dx*ahead, y+dy*ahead)
	}
	add("M", line[0], 0)
	for i, from := range line {
		to := line[(i+1)%len(line)]
		if next, heading := c.Board.Step(from.Cell, from.Heading); next != to.Cell || heading != to.Heading {
			break // only a ring leads from its last point to its first
		}
		if topology.Crosses(c.Board, from.Cell, from.Heading) {
			add("L", from, overshoot)
			add("M", to, -overshoot)
		}
		add("L", to, 0)
	}
	return path.String()
}

// lastMove puts a dot on the last stone, or a ring round it if it bears a number.
func (c *canvas) lastMove(numbered bool) {
	i := slices.IndexFunc(c.Stones, func(s diagram.Stone) bool { return s.Last })
	if i < 0 {
		return
	}
	x, y := c.centre(c.Stones[i].Cell)
	if numbered {
		c.add(`<circle class="last" cx="%d" cy="%d" r="%d" fill="none" stroke="%s" stroke-width="3"/>`, x, y, stoneRadius-1, markLast)
		return
	}
	c.add(`<circle class="last" cx="%d" cy="%d" r="6" fill="%s" stroke="%s" stroke-width="1.5"/>`, x, y, markLast, stoneLight)
}

func (c *canvas) numbers() {
	const baseline = 5
	colours := [...]string{stoneDark, stoneLight}
	c.add(`<g font-size="14" font-weight="600" stroke-width="5" stroke-linejoin="round" paint-order="stroke">`)
	for _, stone := range c.Stones {
		if stone.Number == 0 || stone.Dead {
			continue
		}
		x, y := c.centre(stone.Cell)
		outline := "none"
		if onLine(c.Lines, stone.Cell) {
			outline = colours[stone.Seat%2] // parts the number from the line beneath it
		}
		c.add(`<text class="number" x="%d" y="%d" fill="%s" stroke="%s">%d</text>`, x, y+baseline, colours[1-stone.Seat%2], outline, stone.Number)
	}
	c.add(`</g>`)
}
