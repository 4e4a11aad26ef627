package players

import (
	"context"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
)

// Orient returns a player that can take any seat. In Minpentai, the given player
// is shown each view turned to Amber's side, its answer is turned back, and it is
// not asked at all once it is out. In other games nothing changes.
//
// [Play] and [Match] orient their players, and those of [New] are oriented
// already. Doing so twice is harmless, so a player may call a rung.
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
