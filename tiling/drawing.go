package tiling

import (
	"math"
	"slices"
)

// Grain is the number of steps into which a [Drawing] divides the width of a cell.
// It is a power of two, so that arithmetic on its points is exact.
const Grain = 1 << 14

// Drawing is a tiling as polygons.
type Drawing struct {
	Width, Height int
	// Cells holds the outline of cell (x, y) at Width*y + x.
	Cells []Outline
}

// Draw samples each long wall once, in the given number of segments or else one,
// and gives the same points to both of its cells.
func (t *Tiling) Draw(segments int) Drawing {
	snapped := *t
	snapped.splits = make([]float64, len(t.splits))
	for i, h := range t.splits {
		snapped.splits[i] = snap(h)
	}
	upward, rightward := make([][]Point, len(t.splits)), make([][]Point, len(t.splits))
	for i := range t.splits {
		upward[i] = sample(snapped.upward(i%t.width, i/t.width), max(segments, 1))
		rightward[i] = sample(snapped.rightward(i%t.width, i/t.width), max(segments, 1))
	}
	placed := func(walls [][]Point, x, y int) []Point {
		wall := slices.Clone(walls[t.index(x, y)])
		for i := range wall {
			wall[i] = wall[i].plus(Point{float64(x - x%t.width), float64(y - y%t.height)})
		}
		return wall
	}
	d := Drawing{t.width, t.height, make([]Outline, len(t.splits))}
	for i := range d.Cells {
		x, y := i%t.width, i/t.width
		top, left := placed(rightward, x, y+1), placed(upward, x, y)
		slices.Reverse(top)
		slices.Reverse(left)
		d.Cells[i] = enclose(placed(rightward, x, y), placed(upward, x+1, y), top, left)
	}
	return d
}

func snap(v float64) float64 { return math.Round(v*Grain) / Grain }

func sample(w Wall, segments int) []Point {
	points := make([]Point, segments+1)
	for i := range points {
		p := w.At(float64(i) / float64(segments))
		points[i] = Point{snap(p.X), snap(p.Y)}
	}
	return points
}

// enclose closes the gaps between long walls with short ones.
func enclose(long ...[]Point) Outline {
	outline := make(Outline, 0, 2*len(long))
	for i, wall := range long {
		outline = append(outline, wall)
		if end, next := wall[len(wall)-1], long[(i+1)%len(long)][0]; end != next {
			outline = append(outline, []Point{end, next})
		}
	}
	return outline
}

// AppendCellsAt appends the cells that hold a point of the board, which is one unless walls cross.
// It takes no wall to stray more than a cell from its lattice edge.
func (d Drawing) AppendCellsAt(dst []int, p Point) []int {
	column, row := int(math.Floor(p.X)), int(math.Floor(p.Y))
	for y := row - 1; y <= row+1; y++ {
		for x := column - 1; x <= column+1; x++ {
			homeX, homeY := wrap(x, d.Width), wrap(y, d.Height)
			if cell := homeY*d.Width + homeX; d.Cells[cell].holds(p.plus(Point{float64(homeX - x), float64(homeY - y)})) {
				dst = append(dst, cell)
			}
		}
	}
	return dst
}
