package lessons_test

import (
	"maps"
	"slices"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

func (p goProbe) neighbours(point, want string) {
	p.t.Helper()
	p.from(point+";;w").breathes(point, want)
}

// pointsByDegree sorts the board's points by their number of neighbours.
func (p goProbe) pointsByDegree() map[int][]surface.Cell {
	board, points := p.position().Board(), map[int][]surface.Cell{}
	for c := range surface.Cell(board.Len()) {
		degree := len(board.Neighbours(c))
		points[degree] = append(points[degree], c)
	}
	return points
}

// degrees claims the fewest and the most neighbours that a point has.
func (p goProbe) degrees(fewest, most int) {
	p.t.Helper()
	if got := slices.Sorted(maps.Keys(p.pointsByDegree())); got[0] != fewest || got[len(got)-1] != most {
		p.t.Errorf("points have %v neighbours, want from %d to %d", got, fewest, most)
	}
}

// irregularPoints claims all the points of a surface that lack a neighbour.
func (p goProbe) irregularPoints(want string) {
	p.t.Helper()
	points := p.pointsByDegree()
	p.samePoints("the points with fewer than four neighbours", slices.Concat(points[2], points[3]), want)
}

// divides claims whether a wall cuts the rest of the board in two.
func (p goProbe) divides(wall string, want bool) {
	p.t.Helper()
	board, stones := p.position().Board(), p.cells(wall)
	steps := walk(board, p.cells("B2")[0], func(_, to surface.Cell) bool { return !slices.Contains(stones, to) })
	if got := len(steps)+len(stones) < board.Len(); got != want {
		p.t.Errorf("%s divides the board = %v", wall, got)
	}
}

func (p goProbe) shortestRing(want int) {
	p.t.Helper()
	board := p.position().Board()
	shortest := board.Len()
	for c := range surface.Cell(board.Len()) {
		for _, n := range board.Neighbours(c) {
			if round, found := walk(board, c, func(from, to surface.Cell) bool { return from != c || to != n })[n]; found {
				shortest = min(shortest, round+1)
			}
		}
	}
	if shortest != want {
		p.t.Errorf("the shortest ring has %d points, want %d", shortest, want)
	}
}

// walk gives the number of steps to each point that can be reached.
func walk(board *baduk.Board, start surface.Cell, allows func(from, to surface.Cell) bool) map[surface.Cell]int {
	steps := map[surface.Cell]int{start: 0}
	for queue := []surface.Cell{start}; len(queue) > 0; queue = queue[1:] {
		for _, n := range board.Neighbours(queue[0]) {
			if _, met := steps[n]; !met && allows(queue[0], n) {
				steps[n], queue = steps[queue[0]]+1, append(queue, n)
			}
		}
	}
	return steps
}
