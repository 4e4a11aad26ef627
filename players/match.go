package players

import (
	"context"
	"fmt"

	"github.com/tabletope/tabletope/game"
)

// Maker makes a player that draws its random numbers from the given seed.
type Maker func(seed uint64) (game.Player, error)

// Level returns the maker of one of a game's levels.
func Level(gameName string, level int) Maker {
	return func(seed uint64) (game.Player, error) { return New(gameName, level, seed) }
}

// SeatSeed returns the seed of the player in a seat of the match with the given
// seed: output 2 + seat of SplitMix64. The first output is left to the rules.
//
// SplitMix64 can be run backwards, so this seed gives away the match's, and with
// it the other seats' choices. It is for players that you trust.
func SeatSeed(seed uint64, seat game.Seat) uint64 {
	random := game.SplitMix64(seed)
	for range seat + 1 {
		random.Uint64()
	}
	return random.Uint64()
}

// Match plays a whole game between new players, one a seat in seat order, each
// made with its [SeatSeed]. As with [Play], the seed decides every action, and
// after a player's error or refused action it returns the game so far.
func Match(ctx context.Context, d *game.Definition, options game.Options, seed uint64, limits game.Limits, makers ...Maker) (*game.Playthrough, error) {
	p, err := d.New(options, seed)
	if err != nil {
		return nil, err
	}
	seated := make([]game.Player, len(makers))
	for i, maker := range makers {
		if seated[i], err = maker(SeatSeed(seed, game.Seat(i))); err != nil {
			return nil, fmt.Errorf("seat %d: %w", i, err)
		}
	}
	_, err = Play(ctx, p, limits, seated...)
	return p, err
}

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
			if actions[i], err = Orient(seated[seat]).Act(ctx, p.BriefView(seat), limits); err != nil {
				return game.Result{}, fmt.Errorf("seat %d: %w", seat, err)
			}
		}
		for i, action := range actions {
			if i > 0 && p.Turn().Result != nil {
				break // an earlier seat has quit
			}
			if err := p.Apply(action); err != nil {
				return game.Result{}, fmt.Errorf("seat %d: %w", turn.Seats[i], err)
			}
		}
	}
}
