package render

import (
	"fmt"
	"math"
	"strings"

	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/surface"
	"github.com/tabletope/tabletope/tiling"
)

// SnakeText draws a run of Tessera in ASCII: @ is the head, o the body, * the food
// and + a pellet. A slash joins two cells that touch across a corner.
func SnakeText(v tessera.View) string {
	marks := []byte(strings.Repeat(".", tessera.Width*tessera.Height))
	for _, pellet := range v.Pellets {
		marks[pellet.Cell] = '+'
	}
	for _, c := range v.Body {
		marks[c] = 'o'
	}
	marks[v.Body[0]] = '@'
	if v.Food != surface.NoCell {
		marks[v.Food] = '*'
	}
	var corners, out strings.Builder
	for _, column := range v.Columns {
		fmt.Fprintf(&corners, "%c  ", `\ /`[column.Split-tessera.Down])
	}
	for y := tessera.Height - 1; y >= 0; y-- {
		for _, mark := range marks[y*tessera.Width:][:tessera.Width] {
			fmt.Fprintf(&out, "  %c", mark)
		}
		out.WriteString("\n" + strings.TrimRight(corners.String(), " ") + "\n")
	}
	return out.String()
}

// SnakeSVG draws a run of Tessera on its unrolled torus.
func SnakeSVG(v tessera.View, picture Picture) []byte {
	const rim = half
	c := &canvas{width: tessera.Width * cell, height: tessera.Height * cell}
	c.night(picture, rim)
	// Inside this group a cell is 1 wide, and y runs up.
	c.add(`<g transform="matrix(%d 0 0 -%[1]d 0 %d)" stroke-linecap="round" stroke-linejoin="round">`, cell, c.height)
	c.tiles(v.Columns)
	for _, pellet := range v.Pellets {
		c.dot(pellet.Cell, 0.15, accent)
	}
	if v.Food != surface.NoCell {
		c.dot(v.Food, 0.28, seamColours[0])
	}
	c.joints(v)
	c.dot(v.Body[0], 0.36, accent)
	c.dot(v.Body[0], 0.12, sky)
	c.add(`</g>`)
	return c.signed(picture, rim)
}

func (c *canvas) tiles(columns []tessera.Column) {
	board, _ := tiling.New(tessera.Width, tessera.Height) // the sides are sound
	for y := range tessera.Height {
		for x, column := range columns {
			board.SetSplit(x, y, float64(column.Split)*tiling.MaxSplit)
			board.SetFigure(x, y, tessera.Walls())
		}
	}
	shades := [...]string{fieldLit, jadeLine, skyLow, jadeDeep}
	for i, outline := range board.Draw(8).Cells {
		var points strings.Builder
		for _, p := range outline.AppendPolygon(nil) {
			fmt.Fprintf(&points, "%.2f,%.2f ", p.X, p.Y)
		}
		c.add(`<polygon points="%s" fill="%s" stroke="%s" stroke-width=".03"/>`, &points, shades[i%2+i/tessera.Width%2*2], fieldEdge)
	}
}

func middle(c surface.Cell) (x, y float64) {
	return float64(c%tessera.Width) + 0.5, float64(c/tessera.Width) + 0.5
}

func (c *canvas) dot(at surface.Cell, radius float64, colour string) {
	x, y := middle(at)
	c.add(`<circle cx="%g" cy="%g" r="%g" fill="%s"/>`, x, y, radius, colour)
}

// joints draws half of each from either end, so that one may cross a seam. Diagonal ones are red.
func (c *canvas) joints(v tessera.View) {
	for i, closesIn := range v.Joints {
		colour := ink
		if closesIn > 0 {
			colour = markLast
		}
		ax, ay := middle(v.Body[i])
		bx, by := middle(v.Body[i+1])
		dx, dy := math.Remainder(bx-ax, tessera.Width)/2, math.Remainder(by-ay, tessera.Height)/2
		c.add(`<path d="M%g %gl%g %gM%g %gl%g %g" stroke="%s" stroke-width=".45"/>`, ax, ay, dx, dy, bx, by, -dx, -dy, colour)
	}
}
