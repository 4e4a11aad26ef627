package tessera

import (
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/surface"
)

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

// severs reports whether the way just taken closes before the tail is through.
func (s *scout) severs(p *tessera.Position) bool {
	_, openFor := p.Mode().Way(s.body[1], p.Heading(), p.Figures().Steps)
	return openFor < s.length
}

// explore counts a snake that has just fed as no distance from a meal.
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
		for _, input := range inputs {
			h := mode.Steer(from.cell, from.heading, input, now+ticks)
			to, openFor := mode.Way(from.cell, h, now+ticks)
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
