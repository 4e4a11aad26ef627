package shogi

import "github.com/tabletope/tabletope/surface"

// A bearing is where a king stands as a piece sees it: so many steps ahead or
// behind and so many to either side, or beyond sight just how far off.
const (
	sight        = 4
	nearBearings = (2*sight + 1) * (sight + 1)
	distances    = 9
	bearings     = nearBearings + distances
)

// compass holds the bearing of each cell from each, for a piece that faces one way.
type compass [maxCells][maxCells]uint8

func bearingOf(ahead, aside int) int { return (ahead+sight)*(sight+1) + aside }

func distanceOf(bearing int) int {
	if bearing >= nearBearings {
		return bearing - nearBearings
	}
	ahead := bearing/(sight+1) - sight
	return max(ahead, -ahead, bearing%(sight+1))
}

// newCompass finds bearings by walking along a file and then a rank, through any seams.
// Where two walks meet the shorter counts, and a cell that a seam hides from all is known by its distance.
func (t *tables) newCompass(facing surface.Dir) *compass {
	var c compass
	for from := range t.board.Cells() {
		for to := range t.board.Cells() {
			c[to][from] = uint8(nearBearings + min(t.From(from).At(to), distances-1))
		}
		for ahead := -sight; ahead <= sight; ahead++ {
			turn := t.walk(from, facing, ahead)
			for aside := -sight; aside <= sight && turn != surface.NoCell; aside++ {
				to, bearing := t.walk(turn, surface.E, aside), bearingOf(ahead, max(aside, -aside))
				if to != surface.NoCell && distanceOf(bearing) == t.From(from).At(to) {
					c[to][from] = min(c[to][from], uint8(bearing))
				}
			}
		}
	}
	return &c
}

// walk returns the cell so many steps on, or back if they are negative, or NoCell.
func (t *tables) walk(c surface.Cell, d surface.Dir, steps int) surface.Cell {
	if steps < 0 {
		d, steps = d.Reverse(), -steps
	}
	for ; steps > 0 && c != surface.NoCell; steps-- {
		c, d = t.board.Step(c, d)
	}
	return c
}
