package alphabeta

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/search"
)

// finding is the result of an iteration.
type finding struct {
	line         []uint32
	score, depth int
}

// rootMoves readies the first frame, and returns the legal moves, the likeliest first.
func (s *searcher) rootMoves(echo uint64) (moves []Move) {
	f := &s.frames[0]
	f.echo, f.key, f.inCheck = echo, s.Key()^echo, s.InCheck()
	f.recent = s.Recent()
	known := s.table.probe(f.key)
	s.guessAt(0, known)
	s.startPicking(0, MaxDepth, known.move(), true)
	for m, ok := s.pick(0); ok; m, ok = s.pick(0) {
		moves = append(moves, m)
	}
	if s.policy != nil && moves[0].rank != hintRank {
		toFront(moves, s.favourite(moves))
	}
	return moves
}

func toFront(moves []Move, i int) {
	m := moves[i]
	copy(moves[1:], moves[:i])
	moves[0] = m
}

// unsearched returns a root move as a finding of depth 0.
func (s *searcher) unsearched(m Move) finding {
	found := finding{line: []uint32{m.Code}}
	if f := &s.frames[0]; !f.inCheck {
		found.score = f.guess
	}
	return found
}

// deepen searches the given moves ever deeper, for as long as it is not stopped
// and goOn approves of what an iteration found. It returns the last that was
// finished; failing that, a move of depth 0.
func (s *searcher) deepen(moves []Move, from, to int, goOn func(finding) bool) finding {
	best := s.unsearched(moves[0])
	for depth := from; depth <= to && !s.Stopped; depth++ {
		s.abandoned = false
		score := s.aspire(moves, best, depth)
		if s.halted() {
			if best.depth == 0 { // the best of a few moves is better than the first
				best.line[0] = moves[0].Code
			}
			continue
		}
		best = finding{slices.Clone(s.frames[0].line), score, depth}
		if !goOn(best) || best.final() {
			break
		}
	}
	return best
}

// final reports whether the game is decided, and the search has been deep enough to find a shorter way.
func (f finding) final() bool {
	const polish = 4
	plies := search.WinIn(f.score)
	return plies == 1 || plies != 0 && f.depth >= max(plies, -plies)+polish
}

// aspire makes one iteration. It expects a score near the last, and widens its window when it is wrong.
func (s *searcher) aspire(moves []Move, last finding, depth int) int {
	const steadyDepth, firstWindow = 4, 20
	alpha, beta, window := -search.Infinity, search.Infinity, s.margin(firstWindow)
	if last.depth >= steadyDepth || s.exhaustive && last.depth > 0 {
		alpha, beta = search.Widen(last.score, -window), search.Widen(last.score, window)
	}
	for {
		score := s.searchRoot(moves, alpha, beta, depth)
		if s.halted() || alpha < score && score < beta {
			return score
		}
		if window *= 2; score <= alpha {
			alpha = search.Widen(score, -window)
		} else {
			beta = search.Widen(score, window)
		}
	}
}

// searchRoot brings the best move to the front, and returns its score.
func (s *searcher) searchRoot(moves []Move, alpha, beta, depth int) int {
	o := outcome{alpha: alpha, beta: beta, score: -search.Infinity}
	for turn, m := range moves {
		favour := s.favour(m)
		score := search.Nudge(s.try(m, turn, search.Nudge(o.alpha, -favour), search.Nudge(beta, -favour), depth, 0), favour)
		if s.halted() {
			return 0
		}
		if score > o.alpha {
			toFront(moves, turn)
		}
		if s.weigh(&o, m.Code, score, 0) {
			break
		}
	}
	return o.score
}

func (s *searcher) analysis(f finding, nodes int64) game.Analysis {
	a := game.Analysis{Score: f.score, WinIn: search.WinIn(f.score), Depth: f.depth, Nodes: nodes}
	for _, code := range f.line {
		a.Line = append(a.Line, s.Action(code))
	}
	a.Action = a.Line[0]
	return a
}
