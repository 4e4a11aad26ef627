package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/players"
)

// settler opens with towers on its home column, and leaves the rest to a rung.
type settler struct {
	random game.SplitMix64
	rung   game.Player
}

// newSettler is a [players.Maker]. All of its chance comes from the seed, so its matches repeat.
func newSettler(seed uint64) (game.Player, error) {
	random := game.SplitMix64(seed)
	level := 1 + slices.Index(players.Levels(minpentai.Name), "planner")
	rung, err := players.New(minpentai.Name, level, random.Uint64())
	return &settler{random, rung}, err
}

// Act is always shown Amber's side, which on a board for two is the right.
func (s *settler) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	v := view.(minpentai.View)
	if v.Step > 0 {
		return s.rung.Act(ctx, view, limits)
	}
	home := slices.DeleteFunc(slices.Clone(v.Placeable), func(at minpentai.Point) bool { return at.X < v.Width-1 })
	var towers []string
	for len(towers) < v.TowersPerTurn && len(home) > 0 {
		i := s.random.Below(len(home))
		towers = append(towers, fmt.Sprintf("T%d,%d", home[i].X, home[i].Y))
		home = slices.Delete(home, i, i+1)
	}
	if len(towers) == 0 {
		return minpentai.Pass, nil
	}
	return strings.Join(towers, " "), nil
}
