package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// extent returns the largest coordinate in a lattice.
func extent(l *diagram.Lattice) (most int) {
	for _, p := range l.Places {
		most = max(most, p[0], p[1], p[2])
	}
	return most
}

// layers draws a lattice one z at a time, with as many layers abreast as fit a terminal.
func (t textBoard) layers() string {
	const terminalWidth, gap = 78, "   "
	side := extent(t.Lattice) + 1
	abreast := max(1, terminalWidth/(3*side+3+len(gap)))
	var out strings.Builder
	for first := 0; first < side; first += abreast {
		lines := make([]string, side+2)
		for z := first; z < min(first+abreast, side); z++ {
			for i, line := range t.layer(z, side) {
				lines[i] += line + gap
			}
		}
		for _, line := range lines {
			out.WriteString(strings.TrimRight(line, " ") + "\n")
		}
		out.WriteString("\n")
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func (t textBoard) layer(z, side int) []string {
	header := []byte(`y\x`)
	for x := range side {
		header = fmt.Appendf(header, "%2d ", x)
	}
	lines := []string{fmt.Sprintf("%-*s", len(header), fmt.Sprint("z = ", z)), t.paint(styleFaint, string(header))}
	for y := range side {
		points := slices.Repeat([]string{t.paint(styleBoard, "   ")}, side)
		for x := range points {
			if c := slices.Index(t.Lattice.Places, surface.Point{x, y, z}); c >= 0 {
				points[x] = t.cell(surface.Cell(c))
			}
		}
		lines = append(lines, t.paint(styleFaint, fmt.Sprintf("%2d ", y))+strings.Join(points, ""))
	}
	return lines
}

// obliquely returns where a lattice's point is drawn: x rightward, y downward and z
// into the picture, by steps with which no stone hides another at the usual sizes.
func (c *canvas) obliquely(p surface.Point) (x, y int) {
	across, inward, upward := 72, 7, 5
	if c.Surface == surface.Cubic {
		across, inward, upward = 80, 32, 16
	}
	return half + p[0]*across + p[2]*inward, half + p[1]*across + (c.depth-p[2])*upward
}

// axes labels x and y along the front layer, and z from the corner where the three meet.
func (c *canvas) axes() {
	const gap, baseline = labelGap + half/2, 5
	c.add(`<g class="coordinates" font-size="14" fill="%s">`, inkSoft)
	for i := range c.depth + 1 {
		x, y := c.obliquely(surface.Point{i, i, 0})
		c.add(`<text x="%d" y="%d">%d</text><text x="%d" y="%d">%[3]d</text>`, x, c.height-half+gap, i, half-gap, y+baseline)
	}
	c.add(`<text x="%d" y="%d" text-anchor="start" font-style="italic">x across, y down, z away</text></g>`, half-gap-baseline, half-gap)
}

// lattice draws the bonds and the points, fainter the deeper they lie, and sorts the stones from the back.
func (c *canvas) lattice() {
	places := c.Lattice.Places
	fade := func(at surface.Cell) float64 { return 1 - 0.7*float64(places[at][2])/float64(c.depth) }
	for _, bond := range c.Lattice.Bonds {
		x1, y1 := c.centre(bond[0])
		x2, y2 := c.centre(bond[1])
		c.add(`<path class="bond" d="M%d %dL%d %d" stroke="%s" stroke-width="2.5" opacity="%.2f"/>`, x1, y1, x2, y2, jade, fade(bond[1]))
	}
	for at := range surface.Cell(len(places)) {
		x, y := c.centre(at)
		c.add(`<circle cx="%d" cy="%d" r="5" fill="%s" opacity="%.2f"><title>%s</title></circle>`, x, y, jade, fade(at), c.Names[at])
	}
	for _, stone := range c.Stones { // a dark one would be lost against the sky
		x, y := c.centre(stone.Cell)
		c.add(`<circle cx="%d" cy="%d" r="%d" fill="none" stroke="%s" stroke-width="3"/>`, x, y, stoneRadius, jade)
	}
	c.axes()
	c.Stones = slices.SortedStableFunc(slices.Values(c.Stones), func(a, b diagram.Stone) int {
		return cmp.Compare(places[b.Cell][2], places[a.Cell][2])
	})
}
