package gomoku

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// A beginner's rule of thumb, which the weakest levels play by and training
// starts from. The worth of an empty point to a side is the sum of shapeWorth
// over its four lines, plus the product of shapeForce for every two of them:
// games are won where lines meet.
var (
	shapeWorth = [shapeCount]int{
		openOne: 1, closedTwo: 2, openTwo: 5, wideTwo: 18, closedThree: 20,
		openThree: 132, wideThree: 200, four: 214, openFour: 600, five: 1000,
	}
	shapeForce = [shapeCount]int{
		closedTwo: 1, openTwo: 5, wideTwo: 5, closedThree: 7,
		openThree: 11, wideThree: 12, four: 37, openFour: 37, five: 37,
	}
)

// The weights of what a move makes and of what it spoils.
const ownWeight, foeWeight = 16, 10

func (x crossing) worth() (worth int) {
	force := 0
	for axis := range int(axes) {
		s := x.along(axis)
		worth += shapeWorth[s] + force*shapeForce[s]
		force += shapeForce[s]
	}
	return worth
}

// glance chooses as a beginner does: the point that looks best, give or take,
// with no thought of the reply. An absorbed player hardly sees the other's lines.
func (p *position) glance(absorbed bool, random *game.SplitMix64) surface.Cell {
	if c, score := p.obvious(); !absorbed && score > search.Proven {
		return c
	}
	best, bestAppeal := surface.NoCell, -1
	for c, at := range p.look().prospects {
		if p.threats.taken[c] {
			continue
		}
		makes, spoils := at.shapes[p.mover].worth(), at.shapes[p.mover.other()].worth()
		if absorbed {
			const glimpse = 18 // enough to keep it playing near the other's stones
			spoils = min(spoils, glimpse)
		}
		if appeal := (ownWeight*makes + foeWeight*spoils) * (100 + random.Below(40)); appeal > bestAppeal {
			best, bestAppeal = surface.Cell(c), appeal
		}
	}
	return best
}

// ruleOfThumb returns weights that know no more than a glance does.
func ruleOfThumb() []int16 {
	const tempo = 560 // the worth of the move itself
	weights := make([]int16, weightCount)
	// Two hidden units make a straight line: one above zero, and one below.
	set := func(at, score int) { weights[at], weights[at+1] = int16(score), int16(-score) }
	set(biasWeights, tempo)
	set(outputWeights, inputUnit*outputUnit/scoreUnit)
	for k, x := range &sharedShapeTables().members {
		worth := x.worth()
		if !x.idle() {
			set(inputWeights+2*k*hidden, worth*4/3)
			set(inputWeights+(2*k+1)*hidden, -worth)
		}
		appeal := logarithm(uint64(worth) + 8)
		weights[classFeatures+k], weights[classFeatures+classCount+k] = int16(appeal), int16(appeal*foeWeight/ownWeight)
	}
	return weights
}
