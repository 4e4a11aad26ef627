package baduk

import (
	"context"
	"slices"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

const (
	teacherPlayouts = 500
	// decided is the value past which the teacher's choice says little, and it ends its game.
	decided = 0.92
)

// Subject returns Go as the trainer sees it.
func Subject() *policy.Subject {
	return &policy.Subject{
		Game: baduk.Name, Features: featureCount,
		History:  "the last two moves, and the earlier boards that superko forbids",
		Teacher:  "visits in a tree search of 500 playouts, with priors set by judgement",
		Course:   course,
		Describe: func(view any) ([]policy.Move, error) { return teach(context.Background(), view, 0, 0) },
		Teach: func(ctx context.Context, view any, seed uint64) ([]policy.Move, error) {
			return teach(ctx, view, seed, teacherPlayouts)
		},
	}
}

// course gives each board about the same time, and more to the plane, where people know the game best.
// Genus two has two charts, and so is played smaller.
func course(name string) policy.Course {
	switch name {
	case surface.Cubic:
		return policy.Course{Positions: 1200, Plies: 140}
	case surface.Diamond, surface.Laves:
		return policy.Course{Positions: 2400, Plies: 90}
	case surface.Plane:
		return policy.Course{Options: game.Options{"size": 9}, Positions: 7200, Plies: 90}
	case surface.Genus2:
		return policy.Course{Options: game.Options{"size": 6}, Positions: 2400, Plies: 90}
	}
	return policy.Course{Options: game.Options{"size": 9}, Positions: 2400, Plies: 90}
}

// teach returns the candidates in ascending order, with their visits in so many
// playouts. If there is none, or the game is decided, it returns only a pass.
func teach(ctx context.Context, view any, seed uint64, playouts int64) (moves []policy.Move, err error) {
	v, p, err := read(view)
	if err != nil {
		return nil, err
	}
	t := newTree(p, terms{komi: v.Komi, policy: instinct}, nil, 1, seed)
	t.grow(ctx, playouts, time.Time{}, nil)
	if value := t.root.favourite(anyEdge).value(); len(t.root.edges) == 1 || max(value, 1-value) > decided {
		return []policy.Move{{Action: baduk.PassAction, Share: 1}}, ctx.Err()
	}
	var d describer
	for c := range surface.Cell(p.Board().Len()) {
		if e := t.root.along(c); e != nil {
			features, _ := d.describe(t.start, c)
			moves = append(moves, policy.Move{Action: p.Board().Name(c), Features: slices.Clone(features), Share: int(e.visits)})
		}
	}
	return moves, ctx.Err()
}
