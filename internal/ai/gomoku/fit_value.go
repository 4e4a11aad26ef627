package gomoku

import (
	"context"
	"math"

	"github.com/tabletope/tabletope/game"
)

// Fitting gives the same bits everywhere. IEEE 754 fixes the result of each operation
// used, and a product is converted before it is added to, which forbids fusing the two.

// example is a position as the network sees it, with the mover's chance.
type example struct {
	counts []count
	chance float32
}

// count is the number of points that add a row of the input weights.
type count struct{ row, points uint16 }

// idle reports whether no line of a crossing has a stone to build on. Such
// points have no weight, or the size of the board would sway the evaluation.
func (x crossing) idle() bool { return x.along(0) <= openOne }

func exampleOf(p *position, chance float32) example {
	var points [2 * classCount]uint16
	for _, at := range p.look().prospects {
		points[2*p.patterns.model.classOf(at.shapes[p.mover])]++
		points[2*p.patterns.model.classOf(at.shapes[p.mover.other()])+1]++
	}
	counts, members := make([]count, 0, 64), &sharedShapeTables().members
	for row, n := range &points {
		if n > 0 && !members[row/2].idle() {
			counts = append(counts, count{uint16(row), n})
		}
	}
	return example{counts, chance}
}

// row is a number for each hidden unit.
type row [hidden]float32

func (r *row) add(scale float32, other *row) {
	for i := 0; i < hidden; i += 4 {
		r[i] += float32(scale * other[i])
		r[i+1] += float32(scale * other[i+1])
		r[i+2] += float32(scale * other[i+2])
		r[i+3] += float32(scale * other[i+3])
	}
}

// factor is a row of parameters, with what Adam keeps of its gradients.
type factor struct {
	value, gradient, mean, square row
	decay                         float32
}

// step moves the factor against its gradient, and clears that.
func (f *factor) step(rate float32) {
	const caution = 1e-5
	for i, g := range &f.gradient {
		g += float32(f.decay * f.value[i])
		f.mean[i] += float32(0.1 * (g - f.mean[i]))
		f.square[i] += float32(0.005 * (float32(g*g) + caution*caution - f.square[i]))
		f.value[i] -= rate * f.mean[i] / float32(math.Sqrt(float64(f.square[i])))
	}
	f.gradient = row{}
}

// valueFitter lowers the cross-entropy between the network's chances and the labels.
// A class's row is the sum of a factor of its own and of those of each of its lines
// and pairs of lines, so that a rare class learns from the common ones that it resembles.
type valueFitter struct {
	factors         []*factor
	parts           [2 * classCount][]*factor
	rows, gradients [2 * classCount]row
	bias, output    *factor
}

// How hard the factors of classes and of pairs are pulled toward zero.
const classDecay, pairDecay = 3e-4, 3e-5

func newValueFitter(random *game.SplitMix64) *valueFitter {
	f := new(valueFitter)
	fresh := func(spread, decay float32) *factor {
		made := &factor{decay: decay}
		for i := range made.value {
			made.value[i] = spread * float32(random.Below(2001)-1000) / 1000
		}
		f.factors = append(f.factors, made)
		return made
	}
	f.bias, f.output = fresh(0.5, 0), fresh(0, 0)
	for i := range f.output.value {
		f.output.value[i] = float32(i%2) - 0.5
	}
	for role := range 2 {
		var lines [shapeCount]*factor
		var pairs [shapeCount][shapeCount]*factor
		for a := closedTwo; a < shapeCount; a++ {
			lines[a] = fresh(float32(min(shapeWorth[a], 100))/500, 0)
			for b := closedTwo; b <= a; b++ {
				pairs[a][b] = fresh(0, pairDecay)
			}
		}
		for k, x := range &sharedShapeTables().members {
			if x.idle() {
				continue
			}
			parts := []*factor{fresh(0, classDecay)}
			for i := 0; i < int(axes) && x.along(i) >= closedTwo; i++ {
				parts = append(parts, lines[x.along(i)])
				for j := range i {
					parts = append(parts, pairs[x.along(j)][x.along(i)])
				}
			}
			f.parts[2*k+role] = parts
		}
	}
	return f
}

func (f *valueFitter) sumRows() {
	for r, parts := range &f.parts {
		f.rows[r] = row{}
		for _, part := range parts {
			f.rows[r].add(1, &part.value)
		}
	}
}

// fit passes over the examples so many times, in steps that shrink to nothing.
func (f *valueFitter) fit(ctx context.Context, examples []example, epochs int, random *game.SplitMix64) error {
	const batch, warmUp, topRate = 256, 50, 0.005
	steps := epochs * len(examples) / batch
	for step := range steps {
		if err := ctx.Err(); err != nil {
			return err
		}
		f.sumRows()
		for range batch {
			f.differentiate(examples[random.Below(len(examples))], 1.0/batch)
		}
		for r, parts := range &f.parts {
			for _, part := range parts {
				part.gradient.add(1, &f.gradients[r])
			}
		}
		clear(f.gradients[:])
		rate := topRate * float32(steps-step) / float32(steps) * float32(min(step+1, warmUp)) / warmUp
		for _, factor := range f.factors {
			factor.step(rate)
		}
	}
	return nil
}

func (f *valueFitter) differentiate(e example, share float32) {
	units := f.bias.value
	for _, c := range e.counts {
		units.add(float32(c.points), &f.rows[c.row])
	}
	var score float32
	var slopes row
	for i, unit := range units {
		if units[i] = max(unit, 0); unit > 0 {
			slopes[i] = f.output.value[i]
			score += float32(unit * slopes[i])
		}
	}
	excess := share * (chanceOf(int(score*scoreUnit)) - e.chance)
	f.output.gradient.add(excess, &units)
	f.bias.gradient.add(excess, &slopes)
	for _, c := range e.counts {
		f.gradients[c.row].add(excess*float32(c.points), &slopes)
	}
}

// store rounds the network into a list of weights.
func (f *valueFitter) store(weights []int16) {
	put := func(at int, r *row, unit float32) {
		for i, value := range r {
			weights[at+i] = round(value * unit)
		}
	}
	f.sumRows()
	for r := range f.rows {
		put(inputWeights+r*hidden, &f.rows[r], inputUnit)
	}
	put(biasWeights, &f.bias.value, inputUnit)
	put(outputWeights, &f.output.value, outputUnit)
}

func round(value float32) int16 {
	return int16(max(math.MinInt16, min(math.Round(float64(value)), math.MaxInt16)))
}
