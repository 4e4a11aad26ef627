package baduk

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

const (
	// width is the number of the policy's best moves that are searched below the root.
	width = 48
	// A rapid estimate starts as if from priorVisits playouts. Their reward is priorTop
	// for the policy's best move, and priorSlope less for each Unit behind it.
	priorVisits = 28
	priorTop    = 0.68
	priorSlope  = 0.12
	// passHandicap is how far a pass is scored below the policy's best move.
	passHandicap = 8 * policy.Unit
)

type candidate struct {
	move    surface.Cell
	score   int32
	forcing bool
}

// selector chooses the moves that a node will have.
type selector struct {
	describer
	policy *policy.Policy
	// game and the keys of the boards since it are what superko forbids.
	game       *baduk.Position
	keys       []uint64
	candidates []candidate
}

// admits reports whether the empty point c is legal and fills no true eye.
func (s *selector) admits(f *field, c surface.Cell) bool {
	if f.IsSuicide(c, f.toMove) || f.isEye(c) && (!f.isFalseEye(c) || f.selfAtari(c) > 0) {
		return false
	}
	key := f.KeyAfter(c, f.toMove)
	return !s.game.Seen(key) && !slices.Contains(s.keys, key)
}

// open returns a node with the policy's best moves in order, every capture and
// escape from atari whatever it thinks of them, and last a pass.
func (s *selector) open(f *field, width int) *node {
	s.candidates = s.candidates[:0]
	for _, c := range f.Empties() {
		if s.admits(f, c) {
			features, forcing := s.describe(f, c)
			s.candidates = append(s.candidates, candidate{c, s.policy.Score(features), forcing})
		}
	}
	slices.SortFunc(s.candidates, func(a, b candidate) int { return cmp.Or(int(b.score-a.score), int(a.move-b.move)) })
	kept, top := s.candidates[:0], int32(0)
	for i, c := range s.candidates {
		if i == 0 {
			top = c.score
		}
		if i < width || c.forcing {
			kept = append(kept, c)
		}
	}
	return nodeOf(append(kept, candidate{move: baduk.Pass, score: top - passHandicap}), top)
}

// nodeOf turns the policy's scores, of which top is the best, into priors.
func nodeOf(candidates []candidate, top int32) *node {
	n, total := &node{edges: make([]edge, len(candidates))}, float32(0)
	for i, c := range candidates {
		behind := float32(top-c.score) / policy.Unit
		presumed := max(0.05, priorTop-float32(priorSlope*behind))
		n.edges[i] = edge{move: c.move, prior: float32(policy.Odds(int(top - c.score))), rapidVisits: priorVisits, rapidEarned: priorVisits * presumed}
		total += n.edges[i].prior
	}
	for i := range n.edges {
		n.edges[i].prior /= total
	}
	return n
}
