package notation

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
)

// Play takes the action that a person means by typed, in any game.
func Play(p *game.Playthrough, typed string) (err error) {
	action := p.Definition().Tidy(typed)
	if name := p.Definition().Name; (name == chess.Name || name == shogi.Name) && p.Turn().Result == nil {
		if action, err = Action(p.View(game.NoSeat), typed); err != nil {
			return err
		}
	}
	return p.Apply(action)
}
