// Package render draws a diagram for people: as text for a terminal, and as a
// standalone SVG picture. It knows no rules.
package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// Terminal styles, as the parameters of an SGR escape in 256 colours.
const (
	styleFaint   = "2"
	styleBoard   = "48;5;72"
	styleLast    = "48;5;167"
	styleWinning = "48;5;178"
	stylePoint   = "38;5;23"
	styleDark    = "1;38;5;16"
	styleLight   = "1;38;5;231"
)

var seamStyles = []string{"38;5;209", "38;5;75", "38;5;177", "38;5;149"}

// Mark returns the letter that stands for a seat's stones in [Text].
func Mark(seat game.Seat) string { return [...]string{"X", "O"}[seat%2] }

// Text draws the diagram in ASCII, with terminal colours if asked. Sides with
// like arrows are glued, * is a cone point, (X) is the last move and [X] is
// part of a winning line, and x is dead. On a field, a blank cell is in the dark.
func Text(d diagram.Diagram, colour bool) string {
	t := textBoard{Diagram: d, layout: d.Layout(), colour: colour}
	if d.Lattice != nil {
		return t.layers()
	}
	var out strings.Builder
	rows := len(d.Rows) / d.Board.Charts()
	for t.chart = range d.Board.Charts() {
		out.WriteString(t.columns() + t.rowsFrom(t.chart*rows, rows))
	}
	out.WriteString(t.columns())
	if d.Tableau != nil {
		out.WriteString(t.hands())
	}
	return out.String()
}

type textBoard struct {
	diagram.Diagram
	layout diagram.Layout
	colour bool
	// chart is the one being drawn.
	chart int
}

// rowsFrom draws a chart, with its rims.
func (t textBoard) rowsFrom(top, rows int) string {
	var out strings.Builder
	out.WriteString(t.rim(surface.N, top))
	for y := top; y < top+rows; y++ {
		if y > top {
			out.WriteString(t.conesAbove(y))
		}
		out.WriteString(t.paint(styleFaint, fmt.Sprintf("%3s ", t.Rows[y])) + t.border(surface.W, y))
		for x := range t.Columns {
			out.WriteString(t.cell(t.Board.At(x, y)))
		}
		out.WriteString(t.gutter() + t.border(surface.E, y) + t.paint(styleFaint, " "+t.Rows[y]) + "\n")
	}
	return out.String() + t.rim(surface.S, top+rows)
}

func (t textBoard) paint(style, text string) string {
	if !t.colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func (t textBoard) columns() string {
	var labels strings.Builder
	for _, column := range t.Columns {
		fmt.Fprintf(&labels, "%-3s", column)
	}
	return t.paint(styleFaint, "       "+strings.TrimSpace(labels.String())) + "\n"
}

// rim draws the top or bottom side, which lies y cells down.
func (t textBoard) rim(side surface.Dir, y int) string {
	corner := func(x int) string {
		if slices.Contains(t.layout.Cones, diagram.Point{X: x, Y: y, Chart: t.chart}) {
			return "*"
		}
		return t.paint(styleFaint, "+")
	}
	var between strings.Builder
	for x := range t.Columns {
		between.WriteString(t.border(side, x))
	}
	return "     " + corner(0) + between.String() + t.gutter() + corner(len(t.Columns)) + "\n"
}

// conesAbove draws a line for the cone points that lie on the sides, between row y and the one above.
func (t textBoard) conesAbove(y int) string {
	if !slices.Contains(t.layout.Cones, diagram.Point{Y: y}) {
		return ""
	}
	return "     *" + strings.Repeat("   ", len(t.Columns)) + t.gutter() + "*\n"
}

// border draws what lies beyond one cell of a side: an edge, or a seam's arrow.
func (t textBoard) border(side surface.Dir, at int) string {
	edge, arrows, format := "---", [2]string{">", "<"}, " %-2s"
	switch side {
	case surface.W:
		edge, arrows, format = " |", [2]string{"v", "^"}, "%2s"
	case surface.E:
		edge, arrows, format = "| ", [2]string{"v", "^"}, "%-2s"
	}
	for i, seam := range t.layout.Seams {
		for _, arrow := range seam.Arrows {
			tail, head := arrow.Tail.X, arrow.Head.X
			if tail == head {
				tail, head = arrow.Tail.Y, arrow.Head.Y
			}
			if arrow.Side != int(side) || arrow.Tail.Chart != t.chart || at < min(tail, head) || at >= max(tail, head) {
				continue
			}
			glyph := arrows[0]
			if head < tail {
				glyph = arrows[1]
			}
			mark := strings.Repeat(glyph, 1+i)
			if t.layout.Custom {
				mark = glyph + seamLetter(i)
			} else if len(t.layout.Seams) > 2 { // too many to tell apart by doubling
				mark = glyph + strconv.Itoa(1+i)
			}
			return t.paint(seamStyles[i%len(seamStyles)], fmt.Sprintf(format, mark))
		}
	}
	return t.paint(styleFaint, edge)
}

func (t textBoard) cell(c surface.Cell) string {
	switch {
	case t.Field != nil:
		return t.fieldCell(c)
	case t.Tableau != nil:
		return t.square(c)
	}
	i := slices.IndexFunc(t.Stones, func(s diagram.Stone) bool { return s.Cell == c })
	if i < 0 && slices.Contains(t.Stars, c) {
		return t.paint(styleBoard+";"+stylePoint, " + ")
	} else if i < 0 {
		return t.paint(styleBoard+";"+stylePoint, " . ")
	}
	ground, format := styleBoard, " %s "
	if onLine(t.Lines, c) {
		ground, format = styleWinning, "[%s]"
	}
	stone := t.Stones[i]
	if stone.Last {
		ground, format = styleLast, "(%s)"
	}
	mark := Mark(stone.Seat)
	if stone.Dead {
		mark = strings.ToLower(mark)
	}
	return t.paint(ground+";"+[...]string{styleDark, styleLight}[stone.Seat%2], fmt.Sprintf(format, mark))
}

func onLine(lines [][]diagram.Visit, c surface.Cell) bool {
	return slices.ContainsFunc(lines, func(line []diagram.Visit) bool {
		return slices.ContainsFunc(line, func(v diagram.Visit) bool { return v.Cell == c })
	})
}
