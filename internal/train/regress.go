package train

import (
	"context"
	"math"

	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

const (
	newtonSteps, gradientSteps = 2, 30
	// ownSlack is how far a surface may stray from the others, as a share of a weight's slack.
	ownSlack = 0.4
)

// sample is a quiet position, and seat 0's chances there as the rest of its game showed them.
type sample struct {
	judged         float64 // the evaluation with no corrections
	slopes         []fitted.Slope
	target, result float64
}

func (s *sample) along(corrections []float64) (sum float64) {
	for _, slope := range s.slopes {
		sum += float64(float64(slope.By) * corrections[slope.Weight])
	}
	return sum
}

// chance is the logistic function of a lead.
func chance(lead float64, scale int) float64 {
	odds := float64(policy.Odds(int(math.Abs(lead) * policy.Unit / float64(scale))))
	if lead < 0 {
		return odds / (odds + policy.BestOdds)
	}
	return policy.BestOdds / (odds + policy.BestOdds)
}

// regression finds the likeliest corrections for all of a game's surfaces at once,
// by Newton's method on the cross-entropy. As with a fitter, no operations may be fused.
//
// Its unknowns are each weight's departure from its parent, in units of its slack,
// so that each is believed to be a standard normal. There is a block of them that
// all surfaces share, and then one for each surface.
type regression struct {
	*fitted.Subject
	samples  [][]sample // by surface
	unknowns []float64
}

func newRegression(s *fitted.Subject, surfaces int) *regression {
	return &regression{s, make([][]sample, surfaces), make([]float64, (1+surfaces)*len(s.Weights))}
}

func (r *regression) blocks(unknowns []float64, surface int) (shared, own []float64) {
	n := len(r.Weights)
	return unknowns[:n], unknowns[(1+surface)*n:][:n]
}

// spread returns the corrections that some unknowns make on a surface.
func (r *regression) spread(unknowns []float64, surface int) []float64 {
	shared, own := r.blocks(unknowns, surface)
	corrections := make([]float64, len(r.Weights))
	for i, w := range r.Weights {
		corrections[i] = float64(float64(w.Slack) * (shared[i] + float64(ownSlack*own[i])))
		if w.Parent != fitted.None {
			corrections[i] += corrections[w.Parent]
		}
	}
	return corrections
}

// gather is the transpose of spread, with each factor taken through f. It adds to unknowns, and spoils byWeight.
func (r *regression) gather(unknowns []float64, surface int, byWeight []float64, f func(float64) float64) {
	shared, own := r.blocks(unknowns, surface)
	for i := len(r.Weights) - 1; i >= 0; i-- {
		w := r.Weights[i]
		shared[i] += float64(f(float64(w.Slack)) * byWeight[i])
		own[i] += float64(f(float64(w.Slack)*ownSlack) * byWeight[i])
		if w.Parent != fitted.None {
			byWeight[w.Parent] += byWeight[i]
		}
	}
}

func itself(x float64) float64 { return x }
func square(x float64) float64 { return x * x }

// corrections returns a surface's, as they stand.
func (r *regression) corrections(surface int) []int16 {
	rounded := make([]int16, len(r.Weights))
	for i, c := range r.spread(r.unknowns, surface) {
		rounded[i] = toInt16(c)
	}
	return rounded
}

func (r *regression) solve(ctx context.Context) error {
	for range newtonSteps {
		if err := r.descend(ctx, r.survey()); err != nil {
			return err
		}
	}
	return nil
}

// bowl is the loss to second order, about the present unknowns.
type bowl struct {
	gradient []float64
	// diagonal is roughly that of the Hessian.
	diagonal   []float64
	curvatures [][]float64 // of each sample's loss, by its evaluation
}

func (r *regression) survey() bowl {
	b := bowl{gradient: append([]float64(nil), r.unknowns...), diagonal: make([]float64, len(r.unknowns))}
	scale := float64(r.Scale)
	for surface, samples := range r.samples {
		corrections, curvatures := r.spread(r.unknowns, surface), make([]float64, len(samples))
		gradient, diagonal := make([]float64, len(r.Weights)), make([]float64, len(r.Weights))
		for i := range samples {
			const flattest = 0.02 // keeps a step from overshooting where the game seems decided
			s := &samples[i]
			p := chance(s.judged+s.along(corrections), r.Scale)
			excess := (p - s.target) / scale
			curvatures[i] = max(p*(1-p), flattest) / (scale * scale)
			for _, slope := range s.slopes {
				gradient[slope.Weight] += float64(excess * float64(slope.By))
				diagonal[slope.Weight] += float64(curvatures[i] * square(float64(slope.By)))
			}
		}
		r.gather(b.gradient, surface, gradient, itself)
		r.gather(b.diagonal, surface, diagonal, square)
		b.curvatures = append(b.curvatures, curvatures)
	}
	return b
}

// bend multiplies a direction by the Hessian.
func (r *regression) bend(b bowl, direction []float64) []float64 {
	bent := append([]float64(nil), direction...)
	for surface, samples := range r.samples {
		corrections, byWeight := r.spread(direction, surface), make([]float64, len(r.Weights))
		for i := range samples {
			push := b.curvatures[surface][i] * samples[i].along(corrections)
			for _, slope := range samples[i].slopes {
				byWeight[slope.Weight] += float64(push * float64(slope.By))
			}
		}
		r.gather(bent, surface, byWeight, itself)
	}
	return bent
}

// descend moves the unknowns toward the bottom of a bowl, by preconditioned conjugate gradients.
func (r *regression) descend(ctx context.Context, b bowl) error {
	direction, scaled := make([]float64, len(r.unknowns)), make([]float64, len(r.unknowns))
	last := 1.0
	for range gradientSteps {
		for i, g := range b.gradient {
			scaled[i] = g / (1 + b.diagonal[i])
		}
		left := dot(b.gradient, scaled)
		if left == 0 || ctx.Err() != nil {
			break
		}
		for i := range direction {
			direction[i] = float64(left/last*direction[i]) - scaled[i]
		}
		bent := r.bend(b, direction)
		stride := left / dot(direction, bent)
		for i := range direction {
			r.unknowns[i] += float64(stride * direction[i])
			b.gradient[i] += float64(stride * bent[i])
		}
		last = left
	}
	return ctx.Err()
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += float64(a[i] * b[i])
	}
	return sum
}

func toInt16(x float64) int16 { return int16(max(math.MinInt16, min(math.Round(x), math.MaxInt16))) }
