// Package handicap chooses where the handicap stones of Go stand.
package handicap

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

const (
	// Most is the largest handicap.
	Most = 9
	// pointsEach is the room that a stone needs.
	pointsEach = 5
)

// Start returns option "start" for a game in which Black has from 2 to [Most] stones.
func Start(b *baduk.Board, stones int) (string, error) {
	switch most := min(Most, b.Len()/pointsEach); {
	case most < 2:
		return "", game.Refuse("bad_handicap", "this board is too small for a handicap")
	case stones < 2 || stones > most:
		return "", game.Refuse("bad_handicap", "this board has no handicap of %d: it takes from 2 stones to %d", stones, most)
	}
	points := Points(b, stones)
	slices.Sort(points)
	names := make([]string, stones)
	for i, c := range points {
		names[i] = b.Name(c)
	}
	return strings.Join(names, " ") + ";;w", nil
}

// Points returns where any number of stones stand, up to the number of points.
func Points(b *baduk.Board, stones int) []surface.Cell {
	if points := Traditional(b, stones); points != nil {
		return points
	}
	return spread(b, stones)
}

// Traditional returns the points that custom gives a handicap on the plane, or
// nil if it has none for that board and number.
func Traditional(b *baduk.Board, stones int) []surface.Cell {
	size, grid := b.Size(), b.Grid()
	if b.Surface() != surface.Plane || size < 7 || stones < 2 || stones > Most || stones > 4 && (size == 7 || size%2 == 0) {
		return nil
	}
	near := 2
	if size >= 13 {
		near = 3
	}
	far, middle := size-1-near, size/2
	points := []surface.Cell{
		grid.At(near, far), grid.At(far, near), grid.At(near, near), grid.At(far, far),
		grid.At(near, middle), grid.At(far, middle), grid.At(middle, far), grid.At(middle, near),
	}
	if stones > 4 && stones%2 == 1 {
		return append(points[:stones-1], grid.At(middle, middle))
	}
	return points[:stones]
}

// Stars returns the points that a board has marked on it.
func Stars(b *baduk.Board) []surface.Cell {
	for _, stones := range []int{9, 5, 4} {
		if points := Traditional(b, stones); points != nil && (stones < 9 || b.Size() >= 15) {
			return points
		}
	}
	return nil
}

// spread puts each stone where it has most room. An edge counts as a stone a
// little way beyond it, so that the stones keep off the first line.
func spread(b *baduk.Board, stones int) (points []surface.Cell) {
	fullest := 0
	for c := range surface.Cell(b.Len()) {
		fullest = max(fullest, len(b.Neighbours(c)))
	}
	var edge []surface.Cell
	for c := range surface.Cell(b.Len()) {
		if len(b.Neighbours(c)) < fullest {
			edge = append(edge, c)
		}
	}
	fromEdge := distances(b, edge)
	for range stones {
		best, apart := surface.Cell(0), distances(b, points)
		room := func(c surface.Cell) int { return min(apart[c], 2*fromEdge[c]+1) }
		for c := range surface.Cell(b.Len()) {
			if cmp.Or(room(c)-room(best), inset(b, c)-inset(b, best)) > 0 {
				best = c
			}
		}
		points = append(points, best)
	}
	return points
}

// inset is a point's distance from the border of its chart, up to the third line.
// It breaks ties, since a stone beside a seam looks cramped though it is not.
func inset(b *baduk.Board, c surface.Cell) int {
	grid := b.Grid()
	if grid == nil {
		return 0
	}
	x, y := grid.XY(c)
	rows := grid.Height() / grid.Charts()
	return min(2, x, y%rows, grid.Width()-1-x, rows-1-y%rows)
}

// distances gives each point's steps from the nearest of some, or the number of points if there are none.
func distances(b *baduk.Board, from []surface.Cell) []int {
	steps := slices.Repeat([]int{b.Len()}, b.Len())
	for _, c := range from {
		steps[c] = 0
	}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, n := range b.Neighbours(queue[0]) {
			if steps[n] == b.Len() {
				steps[n], queue = steps[queue[0]]+1, append(queue, n)
			}
		}
	}
	return steps
}
