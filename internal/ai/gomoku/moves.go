package gomoku

import (
	"math"
	"slices"

	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

// candidate packs a move's appeal above its point, so that the larger is to be
// tried first. The point is scrambled by the seed, which so breaks the ties.
type candidate int32

const (
	pointBits = 10
	pointMask = 1<<pointBits - 1
)

func (c candidate) appeal() int { return int(c >> pointBits) }

// forkLength is the length of a win by a fork: the fork, a block and the five.
const forkLength = 3

// killerBonus promotes the move that last refuted a position at the same ply.
const killerBonus = 300

type stage uint8

const (
	hintStage stage = iota
	likelyStage
	unlikelyStage
	lastStage
)

// picker hands out a node's moves, likeliest first, and lists them only when
// it must: most nodes are settled by their first move or two.
type picker struct {
	// losesIn is the length of the opponent's win by fours if the mover passed, or 0.
	// Only the points of zone can then be defences, and against a fork fewer still.
	losesIn      int
	zone         []surface.Cell
	hint, killer surface.Cell
	counterFours bool
	stage        stage
	scramble     candidate
	span         int32 // how far below the greatest appeal a move is still likely
	certain      int   // the appeal that a move would have if it had all the odds
	waiting      []candidate
}

func (k *picker) start(hint surface.Cell, span int, counterFours bool) {
	k.hint, k.span, k.counterFours = hint, int32(span), counterFours
	k.stage, k.waiting = hintStage, k.waiting[:0]
}

// startAlone is start outside a search, where no threat is known but a fork.
func (k *picker) startAlone(p *position, span int, counterFours bool) {
	k.killer, k.losesIn = surface.NoCell, 0
	if _, other := p.arsenals(); other.fork() != surface.NoCell {
		k.losesIn = forkLength
	}
	k.start(surface.NoCell, span, counterFours)
}

func (k *picker) onlyUnlikelyLeft() bool {
	return k.stage == lastStage || k.stage == unlikelyStage && len(k.waiting) == 0
}

// next returns a move, or NoCell. Its surprise is the logarithm of the odds against it.
// The likely moves of a quiet position come round again among the unlikely.
func (k *picker) next(p *position) (c surface.Cell, surprise int) {
	for len(k.waiting) == 0 {
		switch k.stage {
		case hintStage:
			k.stage = likelyStage
			if k.hint != surface.NoCell {
				return k.hint, 0
			}
		case likelyStage:
			k.listLikely(p)
		case unlikelyStage:
			// The search has since changed the appeals, so only a list of every point is sure to miss none.
			appeals, _ := p.rank()
			k.listPoints(p, appeals, math.MinInt32)
			k.stage = lastStage
		case lastStage:
			return surface.NoCell, 0
		}
		k.waiting = slices.DeleteFunc(k.waiting, func(c candidate) bool { return k.point(c) == k.hint })
	}
	best, at := k.waiting[0], 0
	for i, c := range k.waiting {
		if c > best {
			best, at = c, i
		}
	}
	last := len(k.waiting) - 1
	k.waiting[at] = k.waiting[last]
	k.waiting = k.waiting[:last]
	return k.point(best), k.certain - best.appeal()
}

func (k *picker) point(c candidate) surface.Cell { return surface.Cell((c ^ k.scramble) & pointMask) }

func (k *picker) add(c surface.Cell, appeal int32) {
	if c == k.killer {
		appeal += killerBonus
	}
	k.waiting = append(k.waiting, candidate(appeal)<<pointBits|(candidate(c)^k.scramble))
}

func (k *picker) listLikely(p *position) {
	appeals, top := p.rank()
	k.scramble, k.stage = candidate(p.turnKey&pointMask), lastStage
	switch k.losesIn {
	case 0:
		k.stage = unlikelyStage
		k.listPoints(p, appeals, top-k.span)
	case forkLength:
		k.listDefences(p, appeals)
	default:
		for i, c := range k.zone {
			if !slices.Contains(k.zone[:i], c) {
				k.add(c, appeals[c])
			}
		}
	}
	if len(k.waiting) > 0 {
		top, odds := slices.Max(k.waiting).appeal(), 0
		for _, c := range k.waiting {
			odds += policy.Odds(top - c.appeal())
		}
		k.certain = top + logarithm(uint64(odds)) - logarithm(policy.BestOdds)
	}
}

// listPoints lists the empty points with at least the given appeal.
func (k *picker) listPoints(p *position, appeals []int32, least int32) {
	taken := p.threats.taken[:len(appeals)]
	for c, appeal := range appeals {
		if appeal >= least && !taken[c] {
			k.add(surface.Cell(c), appeal)
		}
	}
}

// listDefences lists the only moves that do not lose to a fork: those that stop
// every fork, and fours, which put the question off.
func (k *picker) listDefences(p *position, appeals []int32) {
	own, other := p.arsenals()
	for i, g := range other.gaps {
		for _, c := range [...]surface.Cell{g.a, g.b} {
			if !anyHas(other.gaps[:i], c) && other.stopsForks(c) {
				k.add(c, appeals[c])
			}
		}
	}
	if !k.counterFours {
		return
	}
	for i, g := range own.gaps {
		for _, c := range [...]surface.Cell{g.a, g.b} {
			if !anyHas(own.gaps[:i], c) && !other.stopsForks(c) {
				k.add(c, appeals[c]+int32(p.patterns.model.weights[counterFeature]))
			}
		}
	}
}
