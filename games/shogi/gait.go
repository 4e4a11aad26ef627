package shogi

import (
	"math/bits"

	"github.com/tabletope/tabletope/surface"
)

// compass is a set of directions.
type compass uint8

const (
	orthogonal compass = 1<<surface.N | 1<<surface.E | 1<<surface.S | 1<<surface.W
	diagonal           = ^orthogonal
	ahead      compass = 1 << surface.N
	threeAhead compass = 1<<surface.NW | 1<<surface.N | 1<<surface.NE
)

func (c compass) has(d surface.Dir) bool { return c>>d&1 != 0 }

// pop returns the first direction of a compass that has one, and the others.
func (c compass) pop() (surface.Dir, compass) {
	return surface.Dir(bits.TrailingZeros8(uint8(c)) & 7), c & (c - 1)
}

func (c compass) reversed() compass { return c<<4 | c>>4 }

// gait is how a piece moves. A jump goes two steps in its direction and one to either side.
type gait struct{ steps, slides, jumps compass }

// The gaits of pieces that face up.
var (
	goldGait   = gait{steps: orthogonal | threeAhead}
	plainGaits = [Roles]gait{
		Pawn:   {steps: ahead},
		Lance:  {slides: ahead},
		Knight: {jumps: ahead},
		Silver: {steps: diagonal | ahead},
		Gold:   goldGait,
		Bishop: {slides: diagonal},
		Rook:   {slides: orthogonal},
		King:   {steps: orthogonal | diagonal},
	}
	promotedGaits = [Roles]gait{
		Pawn:   goldGait,
		Lance:  goldGait,
		Knight: goldGait,
		Silver: goldGait,
		Bishop: {slides: diagonal, steps: orthogonal},
		Rook:   {slides: orthogonal, steps: diagonal},
	}
)

func (p Piece) gait() gait {
	if !p.valid() {
		return gait{}
	}
	g := plainGaits[p.Role()]
	if p.Promoted() {
		g = promotedGaits[p.Role()]
	}
	if p.Facing() == surface.S {
		return gait{g.steps.reversed(), g.slides.reversed(), g.jumps.reversed()}
	}
	return g
}

// hops calls visit for each step and jump of a gait from c, with the cell
// reached, what the hop does to directions, and its single steps as they lie at c.
func (g gait) hops(b *surface.Board, c surface.Cell, visit func(to surface.Cell, twist surface.Twist, path []surface.Dir)) {
	for d := range surface.Dirs {
		if to, _ := b.Step(c, d); g.steps.has(d) && to != surface.NoCell {
			visit(to, b.Twist(c, d), []surface.Dir{d})
		}
		if !g.jumps.has(d) {
			continue
		}
		for _, side := range [...]surface.Dir{surface.W, surface.E} {
			if to, twist := b.Jump(c, d, side); to != surface.NoCell {
				visit(to, twist, []surface.Dir{d, d, side})
			}
		}
	}
}
