package baduk

import (
	"github.com/tabletope/tabletope/surface"
)

// Count is a board scored by area, before komi.
type Count struct {
	Black, White int
	// Owners holds, for each point, the side that it counts for, or Empty.
	Owners []Stone
}

// Count scores the board as it would stand with the chains through the dead stones removed.
func (g *Goban) Count(dead []surface.Cell) Count {
	g = g.without(dead)
	count := Count{Owners: make([]Stone, len(g.points))}
	seen := make([]bool, len(g.points))
	for i, p := range g.points {
		if p.stone != Empty {
			count.award(p.stone, surface.Cell(i))
		} else if !seen[i] {
			region, owner := g.region(surface.Cell(i), seen)
			count.award(owner, region...)
		}
	}
	return count
}

func (c *Count) award(owner Stone, points ...surface.Cell) {
	for _, point := range points {
		c.Owners[point] = owner
	}
	switch owner {
	case Black:
		c.Black += len(points)
	case White:
		c.White += len(points)
	}
}

// region returns the empty points joined to start, and the colour that alone touches them, if one does.
func (g *Goban) region(start surface.Cell, seen []bool) (points []surface.Cell, owner Stone) {
	seen[start], points = true, []surface.Cell{start}
	for i := 0; i < len(points); i++ {
		for _, n := range g.board.neighbours[points[i]] {
			if owner |= g.At(n); g.At(n) == Empty && !seen[n] {
				seen[n], points = true, append(points, n)
			}
		}
	}
	if owner == Black|White {
		owner = Empty
	}
	return points, owner
}

// without returns a copy from which the chains through the given stones are gone.
func (g *Goban) without(stones []surface.Cell) *Goban {
	rest := g.Clone()
	for _, c := range stones {
		if rest.At(c) != Empty {
			rest.remove(c)
		}
	}
	return rest
}

// Winner returns who has more points once White has added komi, or Empty for a draw.
func (c Count) Winner(komi float64) Stone {
	// Komi is a multiple of a half, so doubling it is exact.
	switch lead := 2*(c.Black-c.White) - int(2*komi); {
	case lead > 0:
		return Black
	case lead < 0:
		return White
	}
	return Empty
}
