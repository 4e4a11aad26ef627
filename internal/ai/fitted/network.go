package fitted

import "context"

// AllSurfaces stands for the surface in the name and the entry of a network's file.
const AllSurfaces = "all"

// Network is an evaluation that is not linear in its weights, and so brings its own
// self-play and fitting. One list of weights, in place of corrections, serves every surface.
type Network struct {
	// Weights is the length of that list.
	Weights int
	// Surface is where its fixtures are taken.
	Surface string
	// Learn fits it to about so many positions, and tells advance of them as they come.
	// The same seed and number give the same result.
	Learn func(ctx context.Context, seed uint64, positions int, advance func(int)) (Learned, error)
}

// Learned is a fitted network.
type Learned struct {
	Weights []int16
	// Games is how many were played, and Positions how many the last fitting learned from.
	Games, Positions int
	// Trials are games on the network's Surface that it did not learn from. Only their actions are given.
	Trials []Game
	// Of HeldOut positions, Error is the mean squared error of its chances against their labels, and Judged
	// that of the weights that it started from. Agreement is how often its first move is the search's.
	HeldOut                  int
	Error, Judged, Agreement float64
}

// Size returns the number of weights in a file.
func (s *Subject) Size() int {
	if s.Network != nil {
		return s.Network.Weights
	}
	return len(s.Weights)
}
