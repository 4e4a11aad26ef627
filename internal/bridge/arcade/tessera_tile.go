package arcade

import (
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/tiling"
)

// TesseraTile is the outline of cell (0, 0) in five poses, between which a page blends on
// every frame. The blend is exact, since each point moves in a straight line as a split grows.
// A pose is the x and y of each point of the long walls, counter-clockwise and back to the start.
type TesseraTile struct {
	Square []float64 `json:"square"`
	// Left and Right have only that side's corners split in full: below 0, and then above.
	Left  [2][]float64 `json:"left"`
	Right [2][]float64 `json:"right"`
}

const wallSegments = 8

func tesseraTile() TesseraTile {
	const full = tiling.MaxSplit
	return TesseraTile{
		Square: poseAt(0, 0),
		Left:   [2][]float64{poseAt(-full, 0), poseAt(full, 0)},
		Right:  [2][]float64{poseAt(0, -full), poseAt(0, full)},
	}
}

func poseAt(left, right float64) []float64 {
	t, _ := tiling.New(2, 2) // the least size that it allows
	for y := range 2 {
		for x, split := range [...]float64{left, right} {
			t.SetSplit(x, y, split)
			t.SetFigure(x, y, tessera.Walls())
		}
	}
	var pose []float64
	for _, wall := range t.Draw(wallSegments).Cells[0] {
		if len(wall) <= wallSegments {
			continue // a short wall, which only some poses have
		}
		for _, p := range wall {
			pose = append(pose, p.X, p.Y)
		}
	}
	return append(pose, pose[0], pose[1])
}
