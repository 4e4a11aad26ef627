package alphabeta

import (
	"context"
	"fmt"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/glance"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/ai/search"
)

const (
	// A move that scores teacherSpread less than another gets 1/e of its share, and
	// one that is teacherReach behind the best gets none. They are in hundredths of the game's Swing.
	teacherSpread, teacherReach = 20, 100
	// teacherNodes bounds the rare position whose captures go on and on.
	teacherNodes      = 100_000
	teacherTableBytes = 64 << 10
)

// Subject returns the game as the trainer sees it, with a teacher that searches every move to a depth.
func (g *Game) Subject(depth int, course policy.Course) *policy.Subject {
	return &policy.Subject{
		Game: g.Name, Features: g.Features, History: glance.History,
		Teacher: fmt.Sprintf("alpha-beta search of every move to depth %d, with quiescence and no policy", depth),
		Course:  func(string) policy.Course { return course },
		Describe: func(view any) ([]policy.Move, error) {
			root, err := g.Open(view)
			if err != nil {
				return nil, err
			}
			return describe(root, nil), nil
		},
		Teach: func(ctx context.Context, view any, _ uint64) ([]policy.Move, error) { return g.teach(ctx, view, depth) },
	}
}

func describe(root Position, shares map[uint32]int) []policy.Move {
	recent := root.Recent()
	root.Look(recent[0], recent[1])
	moves := root.AppendQuiets(root.AppendCaptures(nil))
	described := make([]policy.Move, len(moves))
	var features []policy.Feature
	for i, m := range moves {
		features = root.AppendFeatures(features[:0], m)
		described[i] = policy.Move{Action: root.Action(m.Code), Features: append([]policy.Feature(nil), features...), Share: shares[m.Code]}
	}
	return described
}

func (g *Game) teach(ctx context.Context, view any, depth int) ([]policy.Move, error) {
	root, err := g.Open(view)
	if err != nil {
		return nil, err
	}
	root.Correct(nil) // so that a policy does not depend on what was last fitted
	teacher := New(g, Levels, 0)
	teacher.table.prepare(teacherTableBytes)
	s := teacher.newSearcher(root, &teacher.history, nil, search.NewBudget(game.Limits{Nodes: teacherNodes}, time.Time{}).Meter(ctx), Request{})
	s.refined = false
	moves := s.rootMoves(echoOf(root))
	s.deepen(moves, 1, depth-1, func(finding) bool { return true }) // which brings the best to the front
	scores, best := map[uint32]int{}, -search.Infinity
	for turn, m := range moves {
		s.abandoned = false
		floor := max(best-s.margin(teacherReach), -search.Infinity)
		// No move counts as late, so all get the same depth.
		if score := s.try(m, min(turn, 1), floor, search.Infinity, depth, 0); !s.halted() && score > floor {
			scores[m.Code], best = score, max(best, score)
		}
	}
	shares := map[uint32]int{}
	for code, score := range scores {
		if behind := best - score; behind < s.margin(teacherReach) {
			shares[code] = policy.Odds(behind * policy.Unit / s.margin(teacherSpread))
		}
	}
	return describe(root, shares), s.Err
}
