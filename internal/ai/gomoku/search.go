package gomoku

import (
	"math/bits"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// Depth is counted in fractions of a move, so that a reply chosen from few can
// cost less than one chosen from many.
const (
	fullMove    = 4
	defenceCost = 3
	maxDepth    = 60 * fullMove
	// horizon is how far past its depth the search goes on answering threes.
	horizon = -4 * fullMove
)

// What the search leaves out, and by what margins.
const (
	// Within marginDepth of the leaves, a position is not searched if its evaluation
	// is this far above or below beta for each unit of depth.
	futileMargin = 135
	razorMargin  = 310
	marginDepth  = 4 * fullMove
	// passDepth is the least depth at which passing is tried.
	passDepth = 3 * fullMove
	// A node tries baseWidth moves and more with depth; the root, rootWidth more again.
	baseWidth = 5
	rootWidth = 30
	// desperation is what it costs to have only fours to play against a three.
	desperation = 6000
)

// searcher is one thread of a search.
type searcher struct {
	*position
	search.Meter
	table   table
	fours   int      // the longest run of fours to look for
	whim    int      // see favour
	pickers []picker // by ply
	// The best move at the root so far, and its score.
	best  surface.Cell
	score int
}

func newSearcher(p *position, t table, m search.Meter, fours int) *searcher {
	// A pass takes up a ply without a point, but is never followed by another.
	pickers := make([]picker, 2*len(p.keys)+1)
	return &searcher{position: p, Meter: m, table: t, fours: fours, pickers: pickers}
}

// search returns the mover's score by principal variation search. A result at
// or outside alpha and beta is a bound, and any is void once s.Stopped is set.
// A forced win is never a guess: no move is left out while all those tried lose.
func (s *searcher) search(alpha, beta, depth, ply int, mayPass bool) int {
	own, other := s.arsenals()
	switch {
	case len(own.fives) > 0:
		return search.WinAt(ply + 1)
	case len(other.fives) > 1:
		return -search.WinAt(ply + 2)
	case len(other.fives) == 1:
		return s.try(other.fives[0], alpha, beta, depth, ply)
	case s.threats.full():
		return 0
	case own.fork() != surface.NoCell:
		return search.WinAt(ply + 3)
	case alpha >= search.WinAt(ply+5):
		return search.WinAt(ply + 5) // nothing here can beat a win already found
	}

	threatened := other.fork() != surface.NoCell
	if depth <= horizon || depth <= 0 && !threatened {
		return s.leaf(beta, ply)
	}

	known, scout := s.table.probe(s.hash), beta-alpha == 1
	if score := search.Postpone(known.score(), ply); scout && (known.depth() >= depth || search.Decisive(score)) {
		if known.bound().Settles(score, alpha, beta) {
			return score
		}
	}
	if known == 0 {
		if first, length := s.moverWinsByFours(s.fours); length > 0 {
			s.remember(first, search.WinAt(ply+length), maxDepth, ply, search.AtLeast)
			return search.WinAt(ply + length)
		}
	}
	if scout && !threatened && !search.Decisive(beta) {
		if score, ok := s.shortcut(beta, depth, ply, mayPass); ok {
			return score
		}
	}
	hint := known.move()
	if hint != surface.NoCell && (int(hint) >= len(s.keys) || s.threats.taken[hint]) {
		hint = surface.NoCell // another position with the same hash
	}
	return s.expand(hint, threatened, alpha, beta, depth, ply)
}

// leaf scores a position where the depth has run out.
func (s *searcher) leaf(beta, ply int) int {
	score := s.evaluate()
	if score < beta {
		if _, length := s.moverWinsByFours(s.fours); length > 0 {
			return search.WinAt(ply + length)
		}
	}
	return score
}

// shortcut settles a quiet position that is far from beta, or that reaches it
// even if the mover passes. Passing is a fair test: a stone never hurts its owner.
func (s *searcher) shortcut(beta, depth, ply int, mayPass bool) (score int, ok bool) {
	guess := s.evaluate()
	if depth <= marginDepth && (guess-futileMargin*depth >= beta || guess+razorMargin*depth < beta) {
		return guess, true
	}
	if !mayPass || depth < passDepth || guess < beta {
		return 0, false
	}
	s.pass()
	score = -s.search(-beta, 1-beta, depth-3*fullMove-depth/4, ply+1, false)
	s.pass()
	return min(score, search.MaxGuess), score >= beta
}

// expand searches the moves of a position in which no five or fork can be made.
func (s *searcher) expand(hint surface.Cell, threatened bool, alpha, beta, depth, ply int) int {
	own, _ := s.arsenals()
	moves := &s.pickers[ply]
	moves.start(hint, threatened, depth > 0)
	best, bestMove, result := -search.WinAt(ply+4), hint, search.AtMost // the score if nothing stops a fork
	if depth <= 0 && len(own.gaps) > 0 {
		best = max(s.evaluate()-desperation, -search.MaxGuess) // the fours left untried might
	}
	width := baseWidth + depth/2
	if ply == 0 {
		width += rootWidth
	}

	for tried := 0; best < beta && (tried < width || best < -search.Proven); tried++ {
		c := moves.next(s.position)
		if c == surface.NoCell {
			break
		}
		rest := depth - fullMove
		if threatened && !own.makesFour(c) {
			rest = depth - defenceCost
		}
		favour := s.favour(c, ply)
		score := search.Nudge(s.tryInTurn(c, tried, search.Nudge(alpha, -favour), beta, rest, ply), favour)
		if s.Stopped {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove, result = score, c, search.Exact
			if ply == 0 {
				s.best, s.score = c, score
			}
		}
	}
	if best >= beta {
		moves.killer, result = bestMove, search.AtLeast
	}
	s.remember(bestMove, best, depth, ply, result)
	return best
}

// favour returns the seeded bonus of a move, which only root moves get. It lets
// seeds choose differently among moves that score within s.whim of the best.
func (s *searcher) favour(c surface.Cell, ply int) int {
	if ply > 0 || s.whim == 0 {
		return 0
	}
	random := game.SplitMix64(s.hash ^ s.keys[c][0])
	return random.Below(s.whim)
}

// tryInTurn searches a node's first move in full. A later one must first show
// that it beats alpha, at a depth that shrinks the later it comes.
func (s *searcher) tryInTurn(c surface.Cell, tried, alpha, beta, depth, ply int) int {
	if tried == 0 {
		return s.try(c, alpha, beta, depth, ply)
	}
	if !s.Spend() {
		return 0
	}
	s.play(c)
	less := reduction(tried, depth)
	score := -s.search(-alpha-1, -alpha, depth-less, ply+1, true)
	if score > alpha && less > 0 {
		score = -s.search(-alpha-1, -alpha, depth, ply+1, true)
	}
	if score > alpha && score < beta {
		score = -s.search(-beta, -alpha, depth, ply+1, true)
	}
	s.undo(c)
	return score
}

// reduction grows with the logarithms of a move's place in the order and of the depth.
func reduction(tried, depth int) int {
	if depth < fullMove {
		return 0
	}
	return bits.Len(uint(tried)) * bits.Len(uint(depth/fullMove)) / 2
}

// try returns the score of a move, searched to the given depth.
func (s *searcher) try(c surface.Cell, alpha, beta, depth, ply int) int {
	if !s.Spend() {
		return 0
	}
	s.play(c)
	score := -s.search(-beta, -alpha, depth, ply+1, true)
	s.undo(c)
	return score
}

// remember stores a result, with a forced win's length counted from its own position.
func (s *searcher) remember(move surface.Cell, score, depth, ply int, b search.Bound) {
	s.table.store(s.hash, newEntry(s.hash, move, search.Postpone(score, -ply), max(depth, 0), b))
}
