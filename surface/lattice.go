package surface

import (
	"fmt"
	"slices"
)

// The crystals that [NewLattice] knows.
const (
	Cubic   = "cubic"
	Diamond = "diamond"
	Laves   = "laves"
)

// Point is a place in space, as x, y and z.
type Point [3]int

// Lattice is a finite piece of a crystal: points in space, and bonds between
// them. It has no directions and no seams, and never changes.
type Lattice struct {
	points []Point
	bonds  [][]Cell
}

// crystal is a pattern that repeats every period along each axis.
type crystal struct {
	period int
	sites  []Point
	// bond is the number of coordinates in which neighbours differ, each by 1.
	bond int
}

var crystals = map[string]crystal{
	Cubic:   {1, []Point{{}}, 1},
	Diamond: {4, []Point{{0, 0, 0}, {0, 2, 2}, {2, 0, 2}, {2, 2, 0}, {1, 1, 1}, {1, 3, 3}, {3, 1, 3}, {3, 3, 1}}, 3},
	Laves:   {4, []Point{{0, 0, 0}, {1, 2, 3}, {2, 3, 1}, {3, 1, 2}, {2, 2, 2}, {3, 0, 1}, {0, 1, 3}, {1, 3, 0}}, 2},
}

// maxExtent keeps a lattice within [MaxCells].
const maxExtent = 16

// NewLattice cuts a cube from the named crystal, and trims it until every point
// has two neighbours. The size counts points along an edge for [Cubic], and
// repetitions of the pattern for the others.
func NewLattice(name string, size int) (*Lattice, error) {
	c, known := crystals[name]
	if !known {
		return nil, fmt.Errorf("surface: no lattice is named %.40q", name)
	}
	if size < 1 || size > maxExtent/c.period {
		return nil, fmt.Errorf("surface: a %s lattice has a size from 1 to %d, not %d", name, maxExtent/c.period, size)
	}
	side := size*c.period + 1
	if c.period == 1 {
		side = size
	}
	var points []Point
	for i := range side * side * side {
		p := Point{i / side / side, i / side % side, i % side}
		if slices.Contains(c.sites, Point{p[0] % c.period, p[1] % c.period, p[2] % c.period}) {
			points = append(points, p)
		}
	}
	for {
		l := c.bind(points)
		points = nil
		for i, p := range l.points {
			if len(l.bonds[i]) >= 2 {
				points = append(points, p)
			}
		}
		if len(points) == len(l.points) {
			return l, nil
		}
	}
}

// bind finds the bonds among points, which are in ascending order.
func (c crystal) bind(points []Point) *Lattice {
	l := &Lattice{points: points, bonds: make([][]Cell, len(points))}
	for i, p := range points {
		for k := range 27 {
			dx, dy, dz := k/9-1, k/3%3-1, k%3-1
			if dx*dx+dy*dy+dz*dz != c.bond {
				continue
			}
			if j, found := slices.BinarySearchFunc(points, Point{p[0] + dx, p[1] + dy, p[2] + dz}, comparePoints); found {
				l.bonds[i] = append(l.bonds[i], Cell(j))
			}
		}
	}
	return l
}

func comparePoints(a, b Point) int { return slices.Compare(a[:], b[:]) }

// Len returns the number of points. They are numbered in ascending order of x, then y, then z.
func (l *Lattice) Len() int { return len(l.points) }

// Place returns where c lies, for notation and drawing.
func (l *Lattice) Place(c Cell) Point { return l.points[c] }

// Neighbours returns the points bonded to c, in ascending order.
func (l *Lattice) Neighbours(c Cell) []Cell { return slices.Clone(l.bonds[c]) }
