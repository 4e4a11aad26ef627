package render

import "github.com/tabletope/tabletope/internal/diagram"

// chartGap leaves room between two charts for the arrows and labels of both.
const chartGap = 2 * margin

// charts returns how many parts the board is drawn in. Only a custom board has several.
func (c *canvas) charts() int {
	if c.Board == nil {
		return 1
	}
	return c.Board.Charts()
}

func (c *canvas) chartRows() int {
	if c.Board == nil {
		return 0
	}
	return c.Board.Height() / c.charts()
}

// chartsAcross keeps to two rows of charts.
func (c *canvas) chartsAcross() int {
	if c.charts() <= 3 {
		return c.charts()
	}
	return (c.charts() + 1) / 2
}

// place returns where a corner of cells lies in the picture.
func (c *canvas) place(p diagram.Point) (x, y int) {
	across := c.chartsAcross()
	left := p.Chart % across * (len(c.Columns)*cell + chartGap)
	top := p.Chart / across * (c.chartRows()*cell + chartGap)
	return left + p.X*cell, top + (p.Y-p.Chart*c.chartRows())*cell
}

// chartBox returns the sides of a chart in the picture.
func (c *canvas) chartBox(chart int) (left, top, right, bottom int) {
	left, top = c.place(diagram.Point{Y: chart * c.chartRows(), Chart: chart})
	return left, top, left + len(c.Columns)*cell, top + c.chartRows()*cell
}

// seamLetter names a seam of a custom board, which may have too many to count in arrowheads.
func seamLetter(index int) string { return string(rune('A' + index)) }
