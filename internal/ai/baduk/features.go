package baduk

import (
	"math/bits"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

// sizes is the number of classes of chain: of 1 stone, 2 or 3, 4 to 7, and more.
const sizes = 4

func sizeOf(stones int) int { return min(bits.Len(uint(stones)), sizes) - 1 }

// The first feature of each family, and what tells its members apart. None names
// a point, so a policy serves every size of board.
const (
	captureFeatures   = 0                                      // the size taken; whether that rescues a chain
	escapeFeatures    = captureFeatures + sizes*2              // the size that runs; whether it is caught anyway
	selfAtariFeatures = escapeFeatures + sizes*2               // the size put in atari
	atariFeatures     = selfAtariFeatures + sizes              // the size threatened; whether a ladder catches it
	urgentFeature     = atariFeatures + sizes*2                // none
	lastFeatures      = urgentFeature + 1                      // the span from the last move
	previousFeatures  = lastFeatures + 2*far + 1               // the span from the move before it
	lineFeatures      = previousFeatures + 2*far + 1           // the line; whether a stone is within two steps
	friendFeatures    = lineFeatures + (far+1)*2               // the fewest liberties of a friend beside it; its own after
	enemyFeatures     = friendFeatures + (plenty+1)*(plenty+1) // the same for an enemy
	rivalFeatures     = enemyFeatures + (plenty+1)*(plenty+1)  // the liberties that an enemy stone would have there; its own
	chainFeatures     = rivalFeatures + (plenty+1)*(plenty+1)  // the friendly chains beside it, and the enemy ones
	firstFeatures     = chainFeatures + 4*4                    // the friends, enemies and empty points beside it
	secondFeatures    = firstFeatures + 5*5*5                  // the friends and enemies two steps away; which are beside it
	shapeFeatures     = secondFeatures + 5*5*4                 // the class of its ring
	featureCount      = shapeFeatures + shapeClasses
)

// describer tells what a policy knows of a move.
type describer struct {
	ladders
	features []policy.Feature
}

// contact is what the mover's stone would touch, of one colour.
type contact struct {
	stones, chains int
	// fewest is the liberties of the weakest chain, or 0 if there is none, and inAtari the stones that have one.
	fewest, inAtari int
}

// describe returns the features of a legal move, which last until the next call,
// and whether it captures or runs from atari.
func (d *describer) describe(f *field, c surface.Cell) (features []policy.Feature, forcing bool) {
	d.features = d.features[:0]
	friends, enemies := d.touch(f, c)
	liberties := f.libertiesAfter(c, f.toMove, plenty)
	if enemies.inAtari > 0 {
		d.add(captureFeatures + sizeOf(enemies.inAtari)*2 + oneIf(rescues(f, c)))
	} else if liberties == 1 {
		d.add(selfAtariFeatures + sizeOf(f.selfAtari(c)))
	}
	if friends.inAtari > 0 && liberties > 1 {
		d.add(escapeFeatures + sizeOf(friends.inAtari)*2 + oneIf(liberties == 2 && d.traps(f, c)))
	}
	d.add(friendFeatures + friends.fewest*(plenty+1) + liberties)
	d.add(enemyFeatures + enemies.fewest*(plenty+1) + liberties)
	d.add(rivalFeatures + f.libertiesAfter(c, f.toMove.Other(), plenty)*(plenty+1) + liberties)
	d.add(chainFeatures + min(friends.chains, 3)*4 + min(enemies.chains, 3))
	d.addSurroundings(f, c, friends.stones, enemies.stones)
	return d.features, enemies.inAtari+friends.inAtari > 0
}

// touch returns the contacts of c, and adds the ataris that it gives.
func (d *describer) touch(f *field, c surface.Cell) (friends, enemies contact) {
	around := f.board.Neighbours(c)
	for i, n := range around {
		side := &enemies
		if f.At(n) == baduk.Empty {
			continue
		} else if f.At(n) == f.toMove {
			side = &friends
		}
		if side.stones++; !f.firstOfChain(around, i) {
			continue
		}
		liberties := len(f.AppendLiberties(make([]surface.Cell, 0, plenty), n, plenty))
		if side.chains++; side.chains == 1 || liberties < side.fewest {
			side.fewest = liberties
		}
		if liberties == 1 {
			side.inAtari += f.ChainLen(n)
		} else if liberties == 2 && side == &enemies {
			d.add(atariFeatures + sizeOf(f.ChainLen(n))*2 + oneIf(d.catches(f, c, n)))
		}
	}
	return friends, enemies
}

func (d *describer) addSurroundings(f *field, c surface.Cell, friends, enemies int) {
	var seconds [baduk.White + 1]int
	for _, n := range f.seconds[c] {
		seconds[f.At(n)]++
	}
	empty := len(f.board.Neighbours(c)) - friends - enemies
	d.add(firstFeatures + (min(friends, 4)*5+min(enemies, 4))*5 + min(empty, 4))
	d.add(secondFeatures + (min(seconds[f.toMove], 4)*5+min(seconds[f.toMove.Other()], 4))*4 + oneIf(friends > 0)*2 + oneIf(enemies > 0))
	d.add(lineFeatures + int(f.lines[c])*2 + oneIf(friends+enemies+seconds[baduk.Black]+seconds[baduk.White] > 0))
	if f.last != baduk.Pass {
		d.add(lastFeatures + int(f.spans[f.last][c]))
	}
	if f.previous != baduk.Pass {
		d.add(previousFeatures + int(f.spans[f.previous][c]))
	}
	if f.rings != nil {
		s := shapeAt(f.Goban, &f.rings[c], f.toMove)
		if d.add(shapeFeatures + int(f.shapes.class[s])); f.shapes.urgent[s] {
			d.add(urgentFeature)
		}
	}
}

// rescues reports whether a chain that c captures touches one of the mover's that is in atari.
func rescues(f *field, c surface.Cell) bool {
	for _, n := range f.board.Neighbours(c) {
		if f.At(n) != f.toMove.Other() || !f.InAtari(n) {
			continue
		}
		for stone := range f.Chain(n) {
			for _, beside := range f.board.Neighbours(stone) {
				if f.At(beside) == f.toMove && f.InAtari(beside) {
					return true
				}
			}
		}
	}
	return false
}

func (d *describer) add(feature int) { d.features = append(d.features, policy.Feature(feature)) }

func oneIf(set bool) int {
	if set {
		return 1
	}
	return 0
}

// instinct stands in for a learned policy, and guides the teacher. Its weights are by judgement.
var instinct = func() *policy.Policy {
	weights := make([]int16, featureCount)
	set := func(first int, tenths ...int) {
		for i, t := range tenths {
			weights[first+i] = int16(t * policy.Unit / 10)
		}
	}
	set(captureFeatures, 10, 25, 15, 30, 20, 35, 20, 40)
	set(escapeFeatures, 12, -15, 22, -15, 30, -10, 35, -5)
	set(selfAtariFeatures, -15, -20, -25, -40)
	set(atariFeatures, 4, 10, 6, 15, 8, 20, 8, 20)
	set(urgentFeature, 8)
	set(lastFeatures, 0, 0, 12, 12, 9, 7, 4, 2)
	set(previousFeatures, 0, 0, 4, 4, 3, 2, 1)
	set(lineFeatures, -25, -7, -12, -2, 3, 1, 3, 1)
	return &policy.Policy{Weights: weights}
}()
