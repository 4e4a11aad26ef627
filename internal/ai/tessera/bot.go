// Package tessera plays the snake. It looks for the shortest way to something
// to eat that no pinch will cut, and takes it only if there is a way out again.
package tessera

import (
	"context"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
)

var inputs = [...]tessera.Input{tessera.Forward, tessera.Left, tessera.Right}

// Bot is a [game.Player]. It uses no chance, and does not look at food that has yet to appear.
type Bot struct{ scout scout }

// New returns a bot.
func New() *Bot { return &Bot{} }

// Act returns the action of one tick. The work is small and fixed, so limits change nothing.
func (b *Bot) Act(ctx context.Context, view any, _ game.Limits) (string, error) {
	v, ok := view.(tessera.View)
	switch {
	case !ok:
		return "", game.Refuse("bad_view", "this player plays only %s", tessera.Name)
	case v.End != "":
		return "", game.Refuse("game_over", "the game is already over")
	case ctx.Err() != nil:
		return "", ctx.Err()
	}
	p, err := v.Position()
	if err != nil {
		return "", err
	}
	return string(b.Choose(p)), nil
}

// Choose returns the input for the next tick of a run that is not over.
func (b *Bot) Choose(p *tessera.Position) tessera.Input {
	best, lowest := tessera.Forward, fatal
	for _, input := range inputs {
		if cost := b.cost(p, input); cost < lowest {
			best, lowest = input, cost
		}
	}
	return best
}

// The costs of an input, in ticks of detour.
const (
	fatal   = 1 << 30
	trapped = 1 << 20
	// respite is the worth, in a trap, of a cell more to move in.
	respite = 400
	// severing is the cost of a diagonal that will be cut, and starving that of reaching no meal.
	severing = 200
	starving = 100
	// pelletDetour is how much nearer than the food a pellet must be.
	pelletDetour = 2
)

func (b *Bot) cost(p *tessera.Position, input tessera.Input) int {
	next := *p
	next.Tick(input)
	if next.End() == tessera.Bitten {
		return fatal
	}
	s := &b.scout
	s.survey(&next)
	found := s.explore(&next, next.Figures().Score > p.Figures().Score)
	cost := found.meal
	if !found.escapes {
		cost += trapped - found.room*respite
	}
	if len(s.body) > 1 && s.severs(&next) {
		cost += severing
	}
	return cost
}
