package gomoku

import (
	"math/bits"
	"sync"

	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

// The evaluation is a network with one hidden layer. Its inputs count the empty
// points of each class, once for the mover and once for the other side.
const (
	hidden = 16
	// scoreUnit is the score at which a win is e times as likely as a loss.
	scoreUnit = 1024
	// A hidden unit's weights and its weight in the score are stored in these fractions of 1.
	inputUnit, outputUnit = 256, 1024
)

// The fitted weights are one list, of which these are the parts.
const (
	// The evaluation.
	inputWeights  = 0                                  // by class, then whether its side waits, then hidden unit
	biasWeights   = inputWeights + classCount*2*hidden // by hidden unit
	outputWeights = biasWeights + hidden               // likewise
	valueWeights  = outputWeights + hidden

	// The appeal of a move, which is the sum of the weights of its features.
	classFeatures  = valueWeights                                // by whose class, then class
	lineFeatures   = classFeatures + 2*classCount                // see lineFeaturesOf
	echoFeatures   = lineFeatures + 2*int(shapeCount)*256        // see echoFeature
	counterFeature = echoFeatures + echoes*reach*int(shapeCount) // a four in answer to a three
	weightCount    = counterFeature + 1
)

// echoes is how many of the last moves draw attention to their lines.
const echoes = 2

// builtIn is the model that the players use.
var builtIn = sync.OnceValue(func() *model {
	return newModel(restored(policy.Corrections(rules.Name, fitted.AllSurfaces, weightCount)))
})

// lanes holds a number for each hidden unit, four to a word, so that one addition
// serves four. A negative number borrows from the next, which value repays.
type lanes [hidden / 4]uint64

func pack(weights []int16) (l lanes) {
	for i, weight := range weights[:hidden] {
		l[i/4] += uint64(weight) << (i % 4 * 16)
	}
	return l
}

// inputs is what a side's points add to the hidden units: when it is to move, and when it waits.
type inputs [2]lanes

// line is what a window means to each side.
type line struct {
	shapes [2]shape
	appeal [2]int16
}

// classSlots rounds classCount up to a power of two, so that a mask can stand in for a bounds check.
const classSlots = 1024

// model is a list of weights laid out for the search. It never changes.
type model struct {
	weights []int16
	classes *[1 << 16]class // by crossing
	lines   [1 << 16]line   // by window
	inputs  [classSlots]inputs
	appeal  [classSlots]struct{ makes, spoils int16 } // to the side whose class it is, and to the other
	bias    lanes
	output  [hidden]int32
}

func newModel(weights []int16) *model {
	tables := sharedShapeTables()
	m := &model{weights: weights, classes: &tables.classes, bias: pack(weights[biasWeights:])}
	for i := range m.output {
		m.output[i] = int32(weights[outputWeights+i])
	}
	for k := range classCount {
		for role := range 2 {
			m.inputs[k][role] = pack(weights[inputWeights+(2*k+role)*hidden:])
		}
		m.appeal[k].makes, m.appeal[k].spoils = weights[classFeatures+k], weights[classFeatures+classCount+k]
	}
	for w, shapes := range &tables.shapes {
		own, other := lineFeaturesOf(window(w), shapes)
		m.lines[w].shapes, m.lines[w].appeal[0] = shapes, weights[own]+weights[other]
		m.lines[window(w).swapped()].appeal[1] = m.lines[w].appeal[0]
	}
	return m
}

func (m *model) classOf(x crossing) class { return m.classes[x] % classSlots }

// value returns the network's score for the side with the first of the sums.
func (m *model) value(mover, waiter *inputs) int {
	const signs, lane = 0x8000_8000_8000_8000, 0xffff
	var sum int64
	for i := range m.bias {
		// Raising each number by half its range leaves its top bit set unless it is negative.
		raised := mover[0][i] + waiter[1][i] + m.bias[i] + signs
		top := raised & signs
		active, output := raised&(top-top>>15), m.output[4*i:4*i+4]
		sum += int64(active&lane)*int64(output[0]) + int64(active>>16&lane)*int64(output[1]) +
			int64(active>>32&lane)*int64(output[2]) + int64(active>>48)*int64(output[3])
	}
	return int(sum / (inputUnit * outputUnit / scoreUnit))
}

// lineFeaturesOf returns the two features that a window gives a move by side 0: each
// side's shape, together with the four nearest points, read from either end.
func lineFeaturesOf(w window, shapes [2]shape) (own, other int) {
	nearest := func(w window) int { return int(w>>2&0xf | w>>6&0xf0) }
	near := min(nearest(w), nearest(window(bits.Reverse16(uint16(w))).swapped()))
	return lineFeatures + int(shapes[0])<<8 + near, lineFeatures + int(shapeCount+shapes[1])<<8 + near
}

// echoFeature is that of a point on a line with the stone played age moves before
// the last. It tells how far away that stone is, and what its owner could make there.
func echoFeature(age int, w watcher, owners crossing) int {
	return echoFeatures + (age*reach+int(w.between))*int(shapeCount) + int(owners.along(int(w.axis)))
}

// logarithm is nearly the natural logarithm of a positive number, in the units of a move's appeal.
func logarithm(n uint64) int {
	const ln2 = 177
	whole := bits.Len64(n) - 1
	return ln2 * (whole<<8 + int(n<<8>>whole) - 256) >> 8
}
