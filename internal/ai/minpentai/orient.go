package minpentai

import (
	"context"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/ai/lineup"
)

// Engine makes the rungs, each able to take any seat.
var Engine = lineup.Engine{Game: minpentai.Name, Levels: Rungs, New: func(level int, seed uint64) game.Player {
	return Orient(New(level, seed))
}}

// Orient shows a player each view from Amber's side, and turns its answer back.
func Orient(player game.Player) game.Player {
	if _, already := player.(oriented); already {
		return player
	}
	return oriented{player}
}

type oriented struct{ player game.Player }

func (o oriented) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	v, ok := view.(minpentai.View)
	if !ok {
		return o.player.Act(ctx, view, limits)
	}
	if v.Result == nil && slices.Contains(v.Out, v.Seat) {
		return minpentai.Pass, ctx.Err()
	}
	action, err := o.player.Act(ctx, v.AsAmber(), limits)
	if err != nil {
		return "", err
	}
	return v.FromAmber(action), nil
}
