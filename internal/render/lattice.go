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
	return out.String()
}

func (t textBoard) layer(z, side int) []string {
	header := "y\\x"
	for x := range side {
		header += fmt.Sprintf("%2d ", x)
	}
	lines := []string{fmt.Sprintf("%-*s", len(header), fmt.Sprint("z = ", z)), t.paint(styleFaint, header)}
	for y := range side {
		line := t.paint(styleFaint, fmt.Sprintf("%2d ", y))
		for x := range side {
			if c := slices.Index(t.Lattice.Places, surface.Point{x, y, z}); c >= 0 {
				line += t.cell(surface.Cell(c))
			} else {
				line += t.paint(styleBoard, "   ")
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// obliquely returns where a lattice's point is drawn: x rightward, y downward and z
// into the picture, by steps so chosen that few points hide others.
func obliquely(p surface.Point, deepest int) (x, y int) {
	const across, inward, upward = 2 * cell, 29, 19
	scale := 4 // in quarters
	if deepest > 4 {
		scale = 3
	}
	return half + (p[0]*across+p[2]*inward)*scale/4, half + (p[1]*across+(deepest-p[2])*upward)*scale/4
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
	c.Stones = slices.SortedStableFunc(slices.Values(c.Stones), func(a, b diagram.Stone) int {
		return cmp.Compare(places[b.Cell][2], places[a.Cell][2])
	})
}
