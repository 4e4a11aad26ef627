// Package tiling is a tiling of a torus that morphs between squares and hexagons,
// and whose cells keep their identities as it does.
//
// A [Tiling] is exact. A [Drawing] is its outlines as polygons, from which the
// census and the crossing check are made, so that they judge what is seen.
package tiling

import (
	"fmt"
	"math"
)

// MaxSplit is the split at which cells are hexagons with equal walls.
const MaxSplit = 0.25

const maxSide = 256

// Point is a place in the plane that covers the torus. A cell is 1 wide, and y runs up.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Tiling has a split at each lattice point and a curve on each lattice edge. Cell
// (x, y) has lattice point (x, y) at its lower left. Coordinates wrap.
type Tiling struct {
	width, height int
	splits        []float64
	// figures holds the curves of the walls that leave each lattice point upward and rightward.
	figures []Figure
}

// New returns plain squares. Both sides must be even, from 2 to 256.
func New(width, height int) (*Tiling, error) {
	for _, side := range []int{width, height} {
		if side < 2 || side > maxSide || side%2 != 0 {
			return nil, fmt.Errorf("tiling: a side must be even and from 2 to %d, not %d", maxSide, side)
		}
	}
	return &Tiling{width, height, make([]float64, width*height), make([]Figure, width*height)}, nil
}

func (t *Tiling) index(x, y int) int { return wrap(y, t.height)*t.width + wrap(x, t.width) }

func wrap(n, period int) int { return (n%period + period) % period }

// Split returns the split at a lattice point. At 0, four cells meet there. Above 0,
// a short wall parts the lower-left cell from the upper-right; below, the other two.
func (t *Tiling) Split(x, y int) float64 { return t.splits[t.index(x, y)] }

// SetSplit sets the split at a lattice point, to at most [MaxSplit] either way.
func (t *Tiling) SetSplit(x, y int, h float64) {
	t.splits[t.index(x, y)] = min(max(h, -MaxSplit), MaxSplit)
}

// SetFigure curves the two walls that leave a lattice point upward and rightward.
func (t *Tiling) SetFigure(x, y int, f Figure) { t.figures[t.index(x, y)] = f }

// Ports are where the four long walls of a lattice point end.
type Ports struct{ Up, Down, Left, Right Point }

// Ports returns those of a lattice point, near (x, y) even if that is off the board.
func (t *Tiling) Ports(x, y int) Ports {
	at, h := Point{float64(x), float64(y)}, t.Split(x, y)
	size := math.Abs(h)
	return Ports{
		Up: at.plus(Point{-h, size}), Down: at.plus(Point{h, -size}),
		Left: at.plus(Point{-size, h}), Right: at.plus(Point{size, -h}),
	}
}
