package players

import (
	"context"
	"fmt"

	"github.com/tabletope/tabletope/game"
)

// Play has the players, one a seat in seat order, play p from where it stands
// to its end. Under limits with no Time and one thread, the seeds of the game
// and of the players decide every action. After an error p holds the game so far.
func Play(ctx context.Context, p *game.Playthrough, limits game.Limits, seated ...game.Player) (game.Result, error) {
	if seats := len(p.Seats()); len(seated) != seats {
		return game.Result{}, game.Refuse("bad_players", "the game needs %d players, not %d", seats, len(seated))
	}
	for {
		turn := p.Turn()
		if turn.Result != nil {
			return *turn.Result, nil
		}
		// Seats that act together all choose before any choice is applied.
		actions := make([]string, len(turn.Seats))
		for i, seat := range turn.Seats {
			var err error
			if actions[i], err = seated[seat].Act(ctx, p.View(seat), limits); err != nil {
				return game.Result{}, fmt.Errorf("seat %d: %w", seat, err)
			}
		}
		for i, action := range actions {
			if err := p.Apply(action); err != nil {
				return game.Result{}, fmt.Errorf("seat %d: %w", turn.Seats[i], err)
			}
		}
	}
}
