package tiling

import "math"

// Wall is the border between two cells.
type Wall struct {
	From, To Point
	Curve    Curve
}

// At returns the point of the wall at t, from 0 to 1.
func (w Wall) At(t float64) Point {
	var sum float64
	for k, c := range w.Curve {
		if c != 0 {
			sum += c * math.Sin(float64(k+1)*math.Pi*t)
		}
	}
	g, chord := math.Sin(math.Pi*t)*sum, w.To.minus(w.From)
	return w.From.plus(Point{t*chord.X - g*chord.Y, t*chord.Y + g*chord.X})
}

// reversed returns the same curve, run the other way.
func (w Wall) reversed() Wall {
	c := w.Curve
	return Wall{w.To, w.From, Curve{-c[0], c[1], -c[2], c[3]}}
}

func (t *Tiling) upward(x, y int) Wall {
	return Wall{t.Ports(x, y).Up, t.Ports(x, y+1).Down, t.figures[t.index(x, y)].A}
}

func (t *Tiling) rightward(x, y int) Wall {
	return Wall{t.Ports(x, y).Right, t.Ports(x+1, y).Left, t.figures[t.index(x, y)].B}
}

// Walls returns those of a cell, counter-clockwise from the bottom: four long
// ones, and a short straight one at each corner that is split toward the cell.
func (t *Tiling) Walls(x, y int) []Wall {
	long := [...]Wall{t.rightward(x, y), t.upward(x+1, y), t.rightward(x, y+1).reversed(), t.upward(x, y).reversed()}
	walls := make([]Wall, 0, 2*len(long))
	for i, wall := range long {
		walls = append(walls, wall)
		if next := long[(i+1)%len(long)]; wall.To != next.From {
			walls = append(walls, Wall{From: wall.To, To: next.From})
		}
	}
	return walls
}

// Area returns the exact area of a cell: that inside its walls' chords, less what
// each wall moves from its left to its right, which is |chord|² c₁/2.
func (t *Tiling) Area(x, y int) float64 {
	var twice float64
	walls := t.Walls(x, y)
	for _, w := range walls {
		chord := w.To.minus(w.From)
		twice += w.From.minus(walls[0].From).cross(chord) - (chord.X*chord.X+chord.Y*chord.Y)*w.Curve[0]
	}
	return twice / 2
}
