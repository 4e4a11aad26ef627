package alphabeta

import (
	"cmp"
	"context"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

const (
	// policyDepth is the least depth at which a better order of quiet moves repays the time that it takes.
	policyDepth = 4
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

// look readies the position at ply for opinion.
func (s *searcher) look(ply int) { s.Look(s.frames[ply].recent[0], s.frames[ply].recent[1]) }

func (s *searcher) opinion(m Move) int32 {
	s.features = s.AppendFeatures(s.features[:0], m)
	return s.policy.Score(s.features)
}

// advise adds the policy's opinion to the ranks of a position's quiet moves. It
// counts from their mean, since a rank also says how deep to search a move.
func (s *searcher) advise(quiets []Move, ply int) {
	s.look(ply)
	s.opinions = s.opinions[:0]
	var sum int32
	for _, m := range quiets {
		opinion := s.opinion(m)
		s.opinions, sum = append(s.opinions, opinion), sum+opinion
	}
	mean := sum / int32(len(quiets))
	for i, opinion := range s.opinions {
		if m := &quiets[i]; m.rank < killerRank {
			m.rank += max(-2*maxMerit, min((opinion-mean)*meritOfScore, 2*maxMerit)) - int32(m.Promise)*meritOfPromise
		}
	}
}

// sortByPolicy puts the root's moves in the policy's order.
func (s *searcher) sortByPolicy(moves []Move) {
	s.look(0)
	opinions := make(map[uint32]int32, len(moves))
	for _, m := range moves {
		opinions[m.Code] = s.opinion(m)
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(opinions[b.Code], opinions[a.Code]) })
}

// guess draws one of the root's moves by the policy's odds, with no search.
func (s *searcher) guess(moves []Move) finding {
	s.look(0)
	odds := make([]int, len(moves))
	for i, m := range moves {
		odds[i] = int(s.opinion(m))
	}
	best := slices.Max(odds)
	for i, score := range odds {
		odds[i] = policy.Odds(best - score)
	}
	// A position that comes round again need not get the same move.
	random := game.SplitMix64(s.manner.seed + uint64(s.Plies()))
	return s.unsearched(moves[policy.Draw(&random, odds)])
}
