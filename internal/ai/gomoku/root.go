package gomoku

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// plan is the effort that one search may take.
type plan struct {
	game.Limits
	model *model
	depth int // in moves
	fours int
	whim  int // the spread of the seeded favour that root moves get
}

// think searches an unfinished position. Further threads search it too, each
// by itself, and help only through what they leave in the table.
func think(ctx context.Context, setup Setup, seed uint64, t table, p plan, began time.Time) (game.Analysis, error) {
	b := search.NewBudget(p.Limits, began)
	var running sync.WaitGroup
	spent := make([]int64, search.Threads(p.Limits))
	for i := 1; i < len(spent); i++ {
		running.Go(func() {
			s := newSearcher(newPosition(setup, p.model, seed), t, b.Meter(context.Background()), p.fours)
			s.deepen(1+i%2, p.depth) // out of step, so that the threads part ways
			spent[i] = s.Nodes
		})
	}
	s := newSearcher(newPosition(setup, p.model, seed), t, b.Meter(ctx), p.fours)
	s.whim = p.whim
	depth := s.deepen(1, p.depth)
	b.Close()
	running.Wait()
	if s.Err != nil {
		return game.Analysis{}, s.Err
	}

	analysis := game.Analysis{Score: s.score, WinIn: search.WinIn(s.score), Depth: depth, Nodes: s.Nodes}
	for _, nodes := range spent {
		analysis.Nodes += nodes
	}
	for _, c := range s.line() {
		analysis.Line = append(analysis.Line, setup.Board.Name(c))
	}
	analysis.Action = analysis.Line[0]
	return analysis, nil
}

// deepen searches ever deeper until it is stopped or the result is known, and
// returns the last depth that it finished. It always leaves a legal move in s.best.
func (s *searcher) deepen(from, to int) (finished int) {
	if s.best, s.score = s.obvious(); search.Decisive(s.score) {
		return 1
	}
	_, other := s.arsenals()
	for fours := 1; fours <= s.fours && len(other.fives) == 0; fours++ { // the shortest run first
		if first, length := s.winsByFours(s.mover, fours); length > 0 {
			s.best, s.score = first, search.WinAt(length)
			return 1
		}
	}
	// A win once found is given two more rounds in which to get shorter.
	const polish = 2
	to = min(to, len(s.keys)-s.threats.stones+polish)
	for depth := from; depth <= to; depth++ {
		best, score := s.best, s.score
		s.searchRoot(depth * fullMove)
		if score > search.Proven && s.score < score {
			s.best, s.score = best, score // a proof stands even if reductions now hide it
		}
		if s.Stopped {
			if s.score < -search.Proven { // true only of the moves tried so far
				s.best, s.score = best, score
			}
			break
		}
		finished = depth
		if s.score < -search.Proven {
			break
		}
		if s.score > search.Proven {
			to = min(to, depth+polish)
		}
	}
	return finished
}

func (s *searcher) searchRoot(depth int) {
	own, other := s.arsenals()
	if len(other.fives) > 0 {
		if score := s.block(-search.Infinity, search.Infinity, depth, 0); !s.Stopped {
			s.score = score
		}
		return
	}
	if other.fork() != surface.NoCell && len(own.gaps) == 0 && !other.stopsForks(s.best) {
		s.score = -search.WinAt(4) // obvious found no defence
		return
	}
	s.assess(0)
	const steadyDepth, firstWindow = 5 * fullMove, 150
	alpha, beta, window := -search.Infinity, search.Infinity, firstWindow
	if s.aspires && depth >= steadyDepth {
		alpha, beta = search.Widen(s.score, -window), search.Widen(s.score, window)
	}
	for {
		score := s.expand(s.best, alpha, beta, depth, 0)
		if s.Stopped {
			return
		}
		s.score = score // in a lost position, a move that was left out may last longest
		switch window *= 3; {
		case score <= alpha:
			alpha = search.Widen(score, -window)
		case score >= beta:
			beta = search.Widen(score, window)
		default:
			return
		}
	}
}

// obvious returns the best move that can be had without searching, and its score.
func (p *position) obvious() (surface.Cell, int) {
	own, other := p.arsenals()
	switch {
	case len(own.fives) > 0:
		return own.fives[0], search.WinAt(1)
	case len(other.fives) > 1:
		return other.fives[0], -search.WinAt(2)
	case len(other.fives) == 1:
		return other.fives[0], p.evaluate()
	case own.fork() != surface.NoCell:
		return own.fork(), search.WinAt(forkLength)
	}
	var moves picker
	moves.startAlone(p, 0, false)
	c, _ := moves.next(p)
	if c == surface.NoCell { // nothing stops every fork, so stop one
		c = other.fork()
	}
	return c, p.evaluate()
}

// line returns the expected play from the root, as far as it can be read back.
func (s *searcher) line() []surface.Cell {
	// Runs of fours are not in the table, and are found again on a small allowance.
	s.Meter = search.NewBudget(game.Limits{Nodes: 4 * search.PollInterval}, time.Time{}).Meter(context.Background())
	var line []surface.Cell
	for c := s.best; c != surface.NoCell; c = s.expected() {
		own, _ := s.arsenals()
		wins := slices.Contains(own.fives, c)
		s.play(c)
		line = append(line, c)
		if wins || s.threats.full() {
			break
		}
	}
	for range line {
		s.undo()
	}
	return line
}

// expected returns the move that the search chose in the present position, or NoCell.
func (s *searcher) expected() surface.Cell {
	own, other := s.arsenals()
	plain, score := s.obvious()
	if search.Decisive(score) || len(other.fives) > 0 {
		return plain
	}
	if first, length := s.winsByFours(s.mover, s.fours); length > 0 {
		return first
	}
	if c := s.table.probe(s.hash).move(); s.threats.board.Has(c) && !s.threats.taken[c] {
		return c
	}
	if len(own.gaps) == 0 && other.fork() != surface.NoCell {
		return plain
	}
	return surface.NoCell
}
