package lab

import (
	"math"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/tiling"
)

const (
	// probes is the number of random points that each frame tries.
	probes = 200
	// areaSlack allows for the rounding of points to grains.
	areaSlack = 1e-3
	// wallSpeed is the most that a short wall, of length 2√2|h|, grows in a second.
	wallSpeed = 2 * math.Sqrt2 * tiling.MaxSplit * 2 * math.Pi / tiling.SplitPeriod
	// lengthSlack allows for the rounding of both of its ends.
	lengthSlack = 2.0 / tiling.Grain
)

// Laws holds the verdict on each of the eight laws.
type Laws struct {
	// Identity has the cells that are centred in their own squares, and all the cells.
	Identity Verdict `json:"identity"`
	// Cover has the random points that are in exactly one cell, and all that were tried.
	Cover Verdict `json:"cover"`
	// Euler has V, E, F and V − E + F.
	Euler Verdict `json:"euler"`
	// Means has the mean neighbours of a cell, the mean cells at a vertex, and the sum of their reciprocals.
	Means Verdict `json:"means"`
	// Total has the sum of the areas.
	Total Verdict `json:"total"`
	// Equal has the smallest area and the largest.
	Equal Verdict `json:"equal"`
	// Simple has the number of cells whose outlines cross themselves.
	Simple Verdict `json:"simple"`
	// Changes has the joins and the pinches since the frame before.
	Changes Verdict `json:"changes"`
}

// Verdict says whether a law holds, and gives the measurements that decide it.
type Verdict struct {
	Holds  bool      `json:"holds"`
	Values []float64 `json:"values"`
}

func verdict[N int | float64](holds bool, values ...N) Verdict {
	v := Verdict{Holds: holds}
	for _, value := range values {
		v.Values = append(v.Values, float64(value))
	}
	return v
}

// judge tries the seven laws that one frame can show.
func judge(o observation, cells []Cell, random game.SplitMix64) Laws {
	var atHome, tangled int
	total, smallest, largest := 0.0, math.Inf(1), math.Inf(-1)
	for i, cell := range cells {
		if cell.Centre[0]/tiling.Grain == i%o.Width && cell.Centre[1]/tiling.Grain == i/o.Width {
			atHome++
		}
		if cell.Tangled {
			tangled++
		}
		total, smallest, largest = total+cell.Area, min(smallest, cell.Area), max(largest, cell.Area)
	}
	c, n, covered := o.census, o.Width*o.Height, o.coveredOnce(random)
	euler := c.Vertices - c.Edges + c.Faces
	neighbours, meeting := float64(c.Sides)/float64(c.Faces), float64(c.Sides)/float64(c.Vertices)
	return Laws{
		Identity: verdict(atHome == n, atHome, n),
		Cover:    verdict(covered == probes, covered, probes),
		Euler:    verdict(euler == 0, c.Vertices, c.Edges, c.Faces, euler),
		Means:    verdict(2*(c.Faces+c.Vertices) == c.Sides, neighbours, meeting, 1/neighbours+1/meeting),
		Total:    verdict(total == float64(n), total), // a drawing's arithmetic is exact
		Equal:    verdict(max(largest-1, 1-smallest) < areaSlack, smallest, largest),
		Simple:   verdict(tangled == 0, tangled),
	}
}

func (o observation) coveredOnce(random game.SplitMix64) (count int) {
	along := func(side int) float64 { return float64(random.Below(side*tiling.Grain)) / tiling.Grain }
	var holders []int
	for range probes {
		if holders = o.AppendCellsAt(holders[:0], tiling.Point{X: along(o.Width), Y: along(o.Height)}); len(holders) == 1 {
			count++
		}
	}
	return count
}

// changes holds if each wall that came or went is short enough to have had no length in between.
func changes(before, now observation, elapsed float64) Verdict {
	joins, longestJoin := now.wallsNotIn(before)
	pinches, longestPinch := before.wallsNotIn(now)
	return verdict(max(longestJoin, longestPinch) <= wallSpeed*elapsed+lengthSlack, joins, pinches)
}

// wallsNotIn counts the pairs of cells that touch here and not in other, and measures their longest wall.
func (o observation) wallsNotIn(other observation) (count int, longest float64) {
	for cell, neighbours := range o.census.Neighbours {
		for i, neighbour := range neighbours {
			if cell < neighbour && !slices.Contains(other.census.Neighbours[cell], neighbour) {
				wall := o.Cells[cell][i]
				from, to := wall[0], wall[len(wall)-1]
				count, longest = count+1, max(longest, math.Hypot(to.X-from.X, to.Y-from.Y))
			}
		}
	}
	return count, longest
}
