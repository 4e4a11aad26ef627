package tiling_test

import (
	"fmt"

	"github.com/tabletope/tabletope/tiling"
)

func Example() {
	board, _ := tiling.New(12, 10)
	for _, seconds := range []float64{0, 3} {
		board.Morph(tiling.Breathe, tiling.Fish(), seconds)
		drawing := board.Draw(8)
		census := drawing.Census()
		fmt.Printf("V=%d E=%d F=%d; cell 0 has area %.3f and touches %v; tangled: %v\n",
			census.Vertices, census.Edges, census.Faces, board.Area(0, 0), census.Neighbours[0], drawing.Cells[0].Tangled())
	}
	// Output:
	// V=120 E=240 F=120; cell 0 has area 1.000 and touches [108 1 12 11]; tangled: false
	// V=240 E=360 F=120; cell 0 has area 1.000 and touches [108 1 13 12 11 119]; tangled: false
}
