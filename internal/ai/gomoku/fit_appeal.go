package gomoku

import (
	"math"
	"slices"

	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

// featuresOf lists, by point, the features whose weights add up to its appeal. It reuses the lists given.
func featuresOf(p *position, lists [][]policy.Feature) [][]policy.Feature {
	seen := p.look()
	own, other := p.arsenals()
	threatened := other.fork() != surface.NoCell
	// An empty line is the measure of the others, so its weights stay at zero.
	makesNothing, spoilsNothing := lineFeaturesOf(0, seen.model.lines[0].shapes)
	lists = slices.Grow(lists[:0], len(seen.prospects))[:len(seen.prospects)]
	for c := range lists {
		at := &seen.prospects[c]
		list := lists[c][:0]
		list = append(list,
			policy.Feature(classFeatures+int(seen.model.classOf(at.shapes[p.mover]))),
			policy.Feature(classFeatures+classCount+int(seen.model.classOf(at.shapes[p.mover.other()]))))
		for _, w := range at.windows {
			if p.mover == 1 {
				w = w.swapped()
			}
			made, spoiled := lineFeaturesOf(w, seen.model.lines[w].shapes)
			if made != makesNothing {
				list = append(list, policy.Feature(made))
			}
			if spoiled != spoilsNothing {
				list = append(list, policy.Feature(spoiled))
			}
		}
		if c := surface.Cell(c); threatened && own.makesFour(c) && !other.stopsForks(c) {
			list = append(list, policy.Feature(counterFeature))
		}
		lists[c] = list
	}
	for age := range echoes {
		owner, watchers := p.echo(age)
		for _, w := range watchers {
			lists[w.centre] = append(lists[w.centre], policy.Feature(echoFeature(age, w, seen.prospects[w.centre].shapes[owner])))
		}
	}
	return lists
}

// appealFitter lowers, by AdaGrad, the cross-entropy between the softmax of the appeals and the search's choice.
type appealFitter struct {
	weights, squares, gradient [weightCount]float32
	picker                     picker
	features                   [][]policy.Feature
	scores                     []float32
}

func (f *appealFitter) learn(p *position, best surface.Cell) {
	const (
		rate    = 0.15 * policy.Unit
		caution = 3 // so that one example cannot settle a rare feature
	)
	choices := p.choices(&f.picker)
	if len(choices) < 2 || !slices.ContainsFunc(choices, func(c candidate) bool { return f.picker.point(c) == best }) {
		return
	}
	f.features, f.scores = featuresOf(p, f.features), f.scores[:0]
	top := float32(-math.MaxFloat32)
	for _, c := range choices {
		var score float32
		for _, feature := range f.features[f.picker.point(c)] {
			score += f.weights[feature]
		}
		if f.scores = append(f.scores, score); score > top {
			top = score
		}
	}
	allOdds := 0
	for _, score := range f.scores {
		allOdds += policy.Odds(int(top - score))
	}
	for i, c := range choices {
		excess := float32(policy.Odds(int(top-f.scores[i]))) / float32(allOdds)
		if f.picker.point(c) == best {
			excess--
		}
		for _, feature := range f.features[f.picker.point(c)] {
			f.gradient[feature] += excess
		}
	}
	for _, c := range choices {
		for _, feature := range f.features[f.picker.point(c)] {
			if g := f.gradient[feature]; g != 0 {
				f.squares[feature] += float32(g * g)
				f.weights[feature] -= rate * g / float32(math.Sqrt(float64(caution+f.squares[feature])))
				f.gradient[feature] = 0
			}
		}
	}
}

func (f *appealFitter) store(weights []int16) {
	for i := valueWeights; i < weightCount; i++ {
		weights[i] = round(f.weights[i])
	}
}
