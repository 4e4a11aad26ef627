package tessera_test

import (
	"fmt"

	"github.com/tabletope/tabletope/games/tessera"
)

// The snake takes a diagonal just before it closes, and loses its tail.
func Example() {
	run := tessera.NewPosition(tessera.Whole, 1)
	inputs, _ := tessera.Inputs([]string{"F68", "L", "R", "F2"})
	for _, input := range inputs {
		run.Tick(input)
	}
	view := run.View()
	fmt.Printf("%+v\nbody %v, pellets %+v\n", view.Figures, view.Body, view.Pellets)
	// Output:
	// {Score:0 Longest:4 Cuts:1 Steps:72}
	// body [150 149 148], pellets [{Cell:122 Life:149}]
}
