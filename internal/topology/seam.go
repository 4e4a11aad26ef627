package topology

import "github.com/tabletope/tabletope/surface"

// Crosses reports whether a step, which must exist, crosses a seam: whether it
// leads anywhere but straight on to the next cell of its chart.
func Crosses(b *surface.Board, c surface.Cell, d surface.Dir) bool {
	x, y := b.XY(c)
	dx, dy := d.Offset()
	next, _ := b.Step(c, d)
	rows := b.Height() / b.Charts()
	return next != b.At(x+dx, y+dy) || (y+dy)/rows != y/rows || b.Twist(c, d) != 0
}
