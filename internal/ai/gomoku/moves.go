package gomoku

import (
	"math"

	"github.com/tabletope/tabletope/surface"
)

// candidate packs a move's urgency above its point, so that the larger is to be
// tried first. The point is scrambled by the seed, which so breaks the ties.
type candidate uint32

const (
	pointBits = 10
	pointMask = 1<<pointBits - 1
)

const (
	// promising is the urgency below which a move waits until all others have been tried.
	promising = 900
	// killerBonus promotes the move that last refuted a position at the same ply.
	killerBonus = 1800
)

type stage uint8

const (
	hintStage stage = iota
	mainStage
	restStage
	lastStage
)

// picker hands out a node's moves, likeliest first, and lists them only when
// it must: most nodes are settled by their first move or two.
type picker struct {
	hint, killer surface.Cell
	threatened   bool // the opponent has a fork, so only defences are worth a look
	counterFours bool
	stage        stage
	scramble     candidate
	waiting      []candidate
}

func (k *picker) start(hint surface.Cell, threatened, counterFours bool) {
	k.hint, k.threatened, k.counterFours = hint, threatened, counterFours
	k.stage, k.waiting = hintStage, k.waiting[:0]
}

// next returns a move not yet handed out, or NoCell.
func (k *picker) next(p *position) surface.Cell {
	for len(k.waiting) == 0 {
		switch k.stage {
		case hintStage:
			k.stage = mainStage
			if k.hint != surface.NoCell {
				return k.hint
			}
		case mainStage:
			k.scramble = candidate(p.turnKey & pointMask)
			if k.threatened {
				k.listDefences(p)
				k.stage = lastStage
			} else {
				k.listPoints(p, promising, math.MaxInt)
				k.stage = restStage
			}
		case restStage:
			k.listPoints(p, 0, promising)
			k.stage = lastStage
		case lastStage:
			return surface.NoCell
		}
	}
	best, at := candidate(0), 0
	for i, c := range k.waiting {
		if c > best {
			best, at = c, i
		}
	}
	last := len(k.waiting) - 1
	k.waiting[at] = k.waiting[last]
	k.waiting = k.waiting[:last]
	return surface.Cell((best ^ k.scramble) & pointMask)
}

func (k *picker) add(c surface.Cell, urgency int) {
	if c == k.killer {
		urgency += killerBonus
	}
	if c != k.hint {
		k.waiting = append(k.waiting, candidate(urgency)<<pointBits|(candidate(c)^k.scramble))
	}
}

// listPoints lists the empty points with an urgency from least up to, but not, most.
func (k *picker) listPoints(p *position, least, most int) {
	prospects, taken, mover := p.patterns.prospects, p.threats.taken, p.mover
	for c := range prospects {
		if u := prospects[c].urgency(mover); u >= least && u < most && !taken[c] {
			k.add(surface.Cell(c), u)
		}
	}
}

// listDefences lists the only moves that do not lose to a fork: those that stop
// every fork, and fours, which put the question off.
func (k *picker) listDefences(p *position) {
	own, other := p.arsenals()
	for i, g := range other.gaps {
		for _, c := range [...]surface.Cell{g.a, g.b} {
			if !anyHas(other.gaps[:i], c) && other.stopsForks(c) {
				k.add(c, p.patterns.prospects[c].urgency(p.mover))
			}
		}
	}
	if !k.counterFours {
		return
	}
	for i, g := range own.gaps {
		for _, c := range [...]surface.Cell{g.a, g.b} {
			if !anyHas(own.gaps[:i], c) && !other.stopsForks(c) {
				k.add(c, p.patterns.prospects[c].urgency(p.mover))
			}
		}
	}
}
