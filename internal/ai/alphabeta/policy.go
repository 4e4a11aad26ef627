package alphabeta

import (
	"context"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

const (
	// policyDepth is the least depth at which a better order of quiet moves repays the time that it takes.
	policyDepth = 6
	// meritOfScore weighs a policy's opinion of a quiet move against its history.
	meritOfScore = 16
)

// Unaided returns the player as it would be with no policy, to measure what that adds.
func (p *Player) Unaided() *Player {
	return &Player{game: p.game, level: p.level, seed: p.seed, unaided: true}
}

// policyFor returns the policy to use in a position, or nil.
func (p *Player) policyFor(ctx context.Context, root Position) *policy.Policy {
	if p.unaided || root.Plies() > policy.MaxActions {
		return nil
	}
	if found := policy.Load(ctx, p.game.Name, root.SurfaceName()); found != nil && len(found.Weights) == p.game.Features {
		return found
	}
	return nil
}

// opine returns the policy's scores for some moves at ply, until the next call.
func (s *searcher) opine(moves []Move, ply int) []int {
	recent := s.frames[ply].recent
	s.Look(recent[0], recent[1])
	s.opinions = s.opinions[:0]
	for _, m := range moves {
		s.features = s.AppendFeatures(s.features[:0], m)
		s.opinions = append(s.opinions, int(s.policy.Score(s.features)))
	}
	return s.opinions
}

// advise ranks quiet moves by the policy's opinion, in place of their promise. It
// counts from their mean, since a rank also says how deep to search a move.
func (s *searcher) advise(quiets []Move, ply int) {
	opinions, sum := s.opine(quiets, ply), 0
	for _, opinion := range opinions {
		sum += opinion
	}
	mean := sum / len(quiets)
	for i, opinion := range opinions {
		if m := &quiets[i]; m.rank < killerRank {
			merit := max(-2*maxMerit, min((opinion-mean)*meritOfScore, 2*maxMerit))
			m.rank += int32(merit) - int32(m.Promise)*meritOfPromise
		}
	}
}

// favourite returns the index of the root move that the policy scores highest.
func (s *searcher) favourite(moves []Move) int {
	opinions := s.opine(moves, 0)
	return slices.Index(opinions, slices.Max(opinions))
}

// guess draws one of the root's moves by the policy's odds, with no search.
func (s *searcher) guess(moves []Move) finding {
	odds := s.opine(moves, 0)
	best := slices.Max(odds)
	for i, score := range odds {
		odds[i] = policy.Odds(best - score)
	}
	// A position that comes round again need not get the same move.
	random := game.SplitMix64(s.manner.seed + uint64(s.Plies()))
	return s.unsearched(moves[policy.Draw(&random, odds)])
}
