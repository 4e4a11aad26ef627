package gomoku

import (
	"context"
	"math"
	"time"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// How the games that train a model are played.
const (
	lessonSize  = 15
	lessonPlies = 120
	lessonNodes = 1800
	// One move in strayOneIn is drawn by its appeal, without a search: most of what a
	// search evaluates follows such moves.
	strayOneIn = 6
	// hindsight is the share of a position's label that comes from the next one's.
	hindsight = 0.6
)

// lesson is a game of self-play.
type lesson struct {
	board *rules.Board
	plies []ply
}

// ply is a move of a lesson, and the verdict on the position before it.
type ply struct {
	played surface.Cell
	best   surface.Cell // NoCell if there was nothing to search for
	chance float32      // the mover's, of winning
}

// chanceOf turns a score into a chance of winning, a draw counting as half.
func chanceOf(score int) float32 {
	odds := float32(policy.Odds(max(score, -score) / (scoreUnit / policy.Unit)))
	if score < 0 {
		return odds / (odds + policy.BestOdds)
	}
	return policy.BestOdds / (odds + policy.BestOdds)
}

// playLesson has a model play itself from a random opening, until one side can win by fours.
func playLesson(ctx context.Context, board *rules.Board, m *model, random game.SplitMix64) (lesson, error) {
	p := newPosition(Setup{Board: board}, m, random.Uint64())
	s := newSearcher(p, table(nil).reset(16*lessonNodes), search.Meter{}, maxFours)
	s.aspires = false
	l := lesson{board: board}
	for _, c := range scatter(board, 2+random.Below(7), &random) {
		l.plies = append(l.plies, ply{played: c, best: surface.NoCell})
		p.play(c)
	}
	for len(l.plies) < lessonPlies {
		s.Meter = search.NewBudget(game.Limits{Nodes: lessonNodes}, time.Time{}).Meter(ctx)
		own, other := p.arsenals()
		if _, length := s.winsByFours(p.mover, maxFours); length > 0 || len(own.fives) > 0 || len(other.fives) > 1 {
			break
		}
		next := ply{best: surface.NoCell}
		if len(other.fives) == 1 {
			next.played = other.fives[0]
		} else {
			s.deepen(1, maxDepth/fullMove)
			next = ply{s.best, s.best, chanceOf(s.score)}
			if random.Below(strayOneIn) == 0 {
				next.played = p.stray(&random, s.best)
			}
		}
		if s.Err != nil {
			return lesson{}, s.Err
		}
		l.plies = append(l.plies, next)
		p.play(next.played)
	}
	l.lookBack()
	return l, nil
}

// lookBack mixes into each verdict what the game went on to show, as far as the next stray move.
func (l lesson) lookBack() {
	later, known := float32(0), false // the next mover's chance
	for i := len(l.plies) - 1; i >= 0; i-- {
		later = 1 - later
		if at := &l.plies[i]; at.best != surface.NoCell {
			if proven := at.chance == 0 || at.chance == 1; known && !proven && at.played == at.best {
				at.chance += float32(hindsight * (later - at.chance))
			}
			later, known = at.chance, true
		}
	}
}

// scatter returns some different points that lie near each other, anywhere on the board.
func scatter(board *rules.Board, n int, random *game.SplitMix64) (points []surface.Cell) {
	const steps = 4
	centre, taken := surface.Cell(random.Below(board.Len())), map[surface.Cell]bool{}
	for len(points) < n {
		c := centre
		for range steps {
			if next, _ := board.Step(c, surface.Dir(random.Below(int(surface.Dirs)))); next != surface.NoCell {
				c = next
			}
		}
		if !taken[c] {
			taken[c], points = true, append(points, c)
		}
	}
	return points
}

// choices returns the moves that do not lose to a fork, as a picker lists them.
func (p *position) choices(k *picker) []candidate {
	k.startAlone(p, math.MaxInt16, true)
	k.listLikely(p)
	return k.waiting
}

// stray draws a move, more evenly than the model would have it. With no choice it returns otherwise.
func (p *position) stray(random *game.SplitMix64, otherwise surface.Cell) surface.Cell {
	var k picker
	choices := p.choices(&k)
	if len(choices) == 0 {
		return otherwise
	}
	shares := make([]int, len(choices))
	for i, c := range choices {
		shares[i] = policy.Odds((k.certain - c.appeal()) * 4 / 5)
	}
	return k.point(choices[policy.Draw(random, shares)])
}

// review replays the lesson, and visits each position that has a verdict.
func (l lesson) review(m *model, visit func(*position, ply)) {
	p := newPosition(Setup{Board: l.board}, m, 0)
	for _, at := range l.plies {
		if at.best != surface.NoCell {
			visit(p, at)
		}
		p.play(at.played)
	}
}
