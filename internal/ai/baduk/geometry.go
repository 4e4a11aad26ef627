// Package baduk plays Go on any graph, by Monte Carlo tree search with RAVE.
// A learned policy gives the priors, and playouts that know simple tactics give the values.
package baduk

import (
	"slices"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// far is the greatest distance that is told apart, in steps.
const far = 6

// geometry is what the engine works out once for a board.
type geometry struct {
	rings []ring // nil on a lattice
	// seconds holds the points two steps from each point.
	seconds [][]surface.Cell
	// lines holds each point's steps, up to far, from one with fewer neighbours than is usual.
	lines []uint8
	// spans holds, for two points, twice their steps apart, less one if two shortest ways
	// arrive: so a diagonal is nearer than a jump.
	spans [][]uint8
}

var geometryOf = search.PerBoard(func(b *baduk.Board) *geometry {
	t := &geometry{lines: slices.Repeat([]uint8{far}, b.Len())}
	usual := 0
	for c := range surface.Cell(b.Len()) {
		usual = max(usual, len(b.Neighbours(c)))
	}
	for c := range surface.Cell(b.Len()) {
		spans, onEdge := spansFrom(b, c), len(b.Neighbours(c)) < usual
		var seconds []surface.Cell
		for other, span := range spans {
			steps := (span + 1) / 2
			if steps == 2 {
				seconds = append(seconds, surface.Cell(other))
			}
			if onEdge {
				t.lines[other] = min(t.lines[other], steps)
			}
		}
		t.spans, t.seconds = append(t.spans, spans), append(t.seconds, seconds)
		if b.Grid() != nil {
			t.rings = append(t.rings, ringOf(b.Grid(), c))
		}
	}
	return t
})

func spansFrom(b *baduk.Board, from surface.Cell) []uint8 {
	spans := slices.Repeat([]uint8{2 * far}, b.Len())
	spans[from] = 0
	for queue := []surface.Cell{from}; len(queue) > 0; queue = queue[1:] {
		next := (spans[queue[0]]+1)/2*2 + 2
		for _, n := range b.Neighbours(queue[0]) {
			switch {
			case next >= 2*far:
			case spans[n] == 2*far:
				spans[n], queue = next, append(queue, n)
			case spans[n] == next:
				spans[n]--
			}
		}
	}
	return spans
}

// ring is the eight points round a point, clockwise.
type ring struct {
	// points has the point itself in each place that is off the board, so that all can be read without a test.
	points [surface.Dirs]surface.Cell
	// edges marks those places as beyond.
	edges shape
}

func ringOf(grid *surface.Board, c surface.Cell) (r ring) {
	for d := range surface.Dirs {
		// Where a fold leads a point to itself, it has an edge as far as liberties go.
		if r.points[d], _ = grid.Step(c, d); r.points[d] == c || r.points[d] == surface.NoCell {
			r.points[d], r.edges = c, r.edges|beyond<<(2*d)
		}
	}
	return r
}
