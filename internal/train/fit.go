package train

import (
	"context"
	"math"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

const (
	epochs = 8
	// rate bounds a step, in the units of a score.
	rate = 0.12 * policy.Unit
	// caution is added to the sum of a weight's squared gradients, so that one example cannot settle a rare feature.
	caution = 6.0
)

// fitter lowers the cross-entropy between the teacher's shares and the softmax of the scores, by AdaGrad.
//
// It gives the same bits everywhere. IEEE 754 fixes the result of each operation
// used here, and a product is converted before it is added to, which forbids fusing the two.
type fitter struct {
	weights, squares, gradient []float64 // by feature
	scores                     []float64 // by move
	odds                       []int
}

// fit returns the mean of the weights at the ends of the later epochs, which is steadier than the last.
func fit(ctx context.Context, features int, examples []example, random game.SplitMix64) (*policy.Policy, error) {
	const averaged = epochs / 2
	f := fitter{weights: make([]float64, features), squares: make([]float64, features), gradient: make([]float64, features)}
	sums, order := make([]float64, features), slices.Clone(examples)
	for epoch := range epochs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for i := range order {
			j := i + random.Below(len(order)-i)
			order[i], order[j] = order[j], order[i]
			f.differentiate(order[i].moves)
			f.step(order[i].moves)
		}
		if epoch >= epochs-averaged {
			for i, weight := range f.weights {
				sums[i] += weight
			}
		}
	}
	p := &policy.Policy{Weights: make([]int16, features)}
	for i, sum := range sums {
		p.Weights[i] = toInt16(sum / averaged)
	}
	return p, nil
}

// differentiate finds the gradient at one position.
func (f *fitter) differentiate(moves []policy.Move) {
	f.scores, f.odds = f.scores[:0], f.odds[:0]
	for _, m := range moves {
		var score float64
		for _, feature := range m.Features {
			score += f.weights[feature]
		}
		f.scores = append(f.scores, score)
	}
	best := slices.Max(f.scores)
	var allOdds, allShares int64
	for i, m := range moves {
		f.odds = append(f.odds, policy.Odds(int(best-f.scores[i])))
		allOdds, allShares = allOdds+int64(f.odds[i]), allShares+int64(m.Share)
	}
	for i, m := range moves {
		excess := float64(f.odds[i])/float64(allOdds) - float64(m.Share)/float64(allShares)
		for _, feature := range m.Features {
			f.gradient[feature] += excess
		}
	}
}

// step follows the gradient, and clears it.
func (f *fitter) step(moves []policy.Move) {
	for _, m := range moves {
		for _, feature := range m.Features {
			if g := f.gradient[feature]; g != 0 {
				f.squares[feature] += float64(g * g)
				f.weights[feature] -= rate * g / math.Sqrt(caution+f.squares[feature])
				f.gradient[feature] = 0
			}
		}
	}
}
