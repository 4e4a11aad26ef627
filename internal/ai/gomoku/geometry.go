package gomoku

import (
	"slices"

	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// axes is the number of lines through a point.
const axes = surface.Dirs / 2

// watcher is a place in some point's window.
type watcher struct {
	centre  surface.Cell
	axis    surface.Dir
	bit     uint8
	between uint8 // the points between this place and the centre
}

// geometry lays the windows over a board. It never changes once built.
type geometry struct {
	watchers [][]watcher    // by point, the windows that it lies in
	ends     [][axes]window // by point, its windows on the empty board
	openings []surface.Cell // the best first moves
}

var geometryOf = search.PerBoard(newGeometry)

func newGeometry(board *rules.Board) *geometry {
	g := &geometry{watchers: make([][]watcher, board.Len()), ends: make([][axes]window, board.Len())}
	for centre := range board.Cells() {
		for axis, points := range linesThrough(board, centre) {
			for slot, c := range points {
				if c == surface.NoCell {
					g.ends[centre][axis] |= 0x0101 << slot
				} else {
					g.watchers[c] = append(g.watchers[c], watcher{centre, surface.Dir(axis), 1 << slot, uint8(max(slot-reach, reach-1-slot))})
				}
			}
		}
	}
	g.openings = g.bestOpenings(board)
	return g
}

// linesThrough returns the points of each of a centre's windows. Beside a cone
// point two of them can be the same line, and then the second is left blank.
func linesThrough(board *rules.Board, centre surface.Cell) (lines [axes][]surface.Cell) {
	seen := map[[2 * reach]surface.Cell]bool{}
	for axis := range axes {
		ahead, behind := ray(board, centre, axis), ray(board, centre, axis.Reverse())
		slices.Reverse(behind[:])
		lines[axis] = slices.Concat(behind[:], ahead[:])
		points := [2 * reach]surface.Cell(slices.Sorted(slices.Values(lines[axis])))
		if seen[points] {
			lines[axis] = slices.Repeat([]surface.Cell{surface.NoCell}, 2*reach)
		}
		seen[points] = true
	}
	return lines
}

// ray returns the next different points along a line, padded with NoCell if
// the line ends or closes first.
func ray(board *rules.Board, start surface.Cell, heading surface.Dir) [reach]surface.Cell {
	points := [reach]surface.Cell{surface.NoCell, surface.NoCell, surface.NoCell, surface.NoCell}
	for c, d, found := start, heading, 0; found < reach; {
		if c, d = board.Step(c, d); c == surface.NoCell || c == start && d == heading {
			break
		}
		if c != start && !slices.Contains(points[:], c) {
			points[found] = c
			found++
		}
	}
	return points
}

// bestOpenings returns the nine best first moves, and any that tie with them. Best of all are the
// points that meet others along two lines, as beside a cone point, where one stone does the work of
// two. Then come those whose neighbours lie in the most winning sets: the middle of a plane, the whole of a torus.
func (g *geometry) bestOpenings(board *rules.Board) []surface.Cell {
	const choices, secondLine = 9, 1 << 16 // which outweighs any number of sets
	worth := make([]int, board.Len())
	for c, watchers := range g.watchers {
		for i, w := range watchers {
			worth[w.centre] += len(board.SetsThrough(surface.Cell(c)))
			if i > 0 && watchers[i-1].centre == w.centre { // they are in order of their centres
				worth[w.centre] += secondLine
			}
		}
	}
	enough := slices.Sorted(slices.Values(worth))[len(worth)-choices]
	return slices.DeleteFunc(slices.Collect(board.Cells()), func(c surface.Cell) bool { return worth[c] < enough })
}
