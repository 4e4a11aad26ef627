// Package tessera plays the snake. It looks for the shortest way to something
// to eat that no pinch will cut, and takes it only if there is a way out again.
package tessera

import (
	"context"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/surface"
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
	fatal    = 1 << 30
	trapped  = 1 << 20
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
		cost += trapped - found.room*severing*2
	}
	if len(s.body) > 1 && s.severs(next.Mode(), s.body[1], next.Heading(), next.Figures().Steps) {
		cost += severing
	}
	return cost
}

// finding is what a snake can reach.
type finding struct {
	// meal is the number of ticks to something to eat.
	meal int
	// room counts the cells reached, and escapes is set if they are enough or lead to where the body has left.
	room    int
	escapes bool
}

const cells = tessera.Width * tessera.Height

// scout searches outward from the head, tick by tick, as the body leaves and the corners change.
type scout struct {
	body []surface.Cell
	// length is the snake's once it has grown.
	length int
	// freeIn is the first tick from now at which each cell may be entered.
	freeIn [cells]int
	queue  []visit
}

type visit struct {
	cell    surface.Cell
	heading tessera.Heading
	ticks   int
}

func (s *scout) survey(p *tessera.Position) {
	s.body = p.AppendBody(s.body[:0])
	s.length = len(s.body) + p.Grow()
	clear(s.freeIn[:])
	for i, c := range s.body {
		s.freeIn[c] = s.length - i
	}
}

// severs reports whether a way taken at a tick closes before the tail is through.
func (s *scout) severs(mode tessera.Mode, from surface.Cell, h tessera.Heading, tick int) bool {
	_, openFor := mode.Way(from, h, tick)
	return openFor < s.length
}

// turns are those that steering can always make, or come close to.
var turns = [...]tessera.Heading{0, 1, 7, 2, 6}

func (s *scout) explore(p *tessera.Position, fed bool) finding {
	found := finding{meal: starving}
	if fed {
		found.meal = 0
	}
	var seen [cells]bool
	mode, now := p.Mode(), p.Figures().Steps
	s.queue = append(s.queue[:0], visit{cell: s.body[0], heading: p.Heading()})
	for ; found.room < len(s.queue); found.room++ {
		from := s.queue[found.room]
		ticks := from.ticks + 1
		if found.escapes && ticks >= found.meal {
			break
		}
		var steered [2]bool // a left or right turn stops at the first open way
		for i, turn := range turns {
			h := (from.heading + turn) % 8
			to, openFor := mode.Way(from.cell, h, now+ticks)
			if openFor == 0 || i > 0 && steered[i%2] {
				continue
			}
			steered[i%2] = i > 0
			if seen[to] || ticks < s.freeIn[to] || openFor < s.length {
				continue
			}
			seen[to] = true
			s.queue = append(s.queue, visit{to, h, ticks})
			found.escapes = found.escapes || s.freeIn[to] > 0 || len(s.queue) > 2*s.length
			switch {
			case to == p.Food():
				found.meal = min(found.meal, ticks)
			case p.Pellet(to) >= ticks:
				found.meal = min(found.meal, ticks+pelletDetour)
			}
		}
	}
	return found
}
