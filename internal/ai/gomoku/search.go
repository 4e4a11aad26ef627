package gomoku

import (
	"math/bits"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// Depth is counted in fractions of a move, so that a sequence of threats can be followed further than quiet play.
const (
	fullMove = 4
	// threeCost is that of making an open three when not under threat.
	threeCost = 2
	maxDepth  = 60 * fullMove
	// horizon is how far past its depth the search goes on answering threes.
	horizon = -4 * fullMove
)

// What the search leaves out, and by what margins.
const (
	// Within marginDepth of the leaves, a position is not searched if its
	// evaluation is further from beta than a margin that grows with the depth.
	marginDepth    = 4 * fullMove
	baseMargin     = 450
	marginPerDepth = 85
	// passDepth is the least depth at which passing is tried.
	passDepth = 3 * fullMove
	// From hintDepth, a position with no best move in the table is searched a move less deeply.
	hintDepth = 4 * fullMove
	// A quiet node tries baseWidth moves and more with depth, of those within a span of the greatest appeal.
	baseWidth, rootWidth = 5, 35
	baseSpan, rootSpan   = 900, 1900
	spanPerDepth         = 40
	// A late move loses a unit of depth for each surprisePerDepth beyond freeSurprise.
	freeSurprise, surprisePerDepth = 180, 75
	// desperation is what it costs to have only fours to play against a three.
	desperation = 6000
)

// searcher is one thread of a search.
type searcher struct {
	*position
	search.Meter
	table   table
	fours   int            // the longest run of fours to look for
	whim    int            // see favour
	pickers []picker       // by ply
	zone    []surface.Cell // see winByFours
	// aspires is whether an iteration expects a score near the last. Self-play does without, and so its weights stand.
	aspires bool
	// The best move at the root so far, and its score.
	best  surface.Cell
	score int
}

func newSearcher(p *position, t table, m search.Meter, fours int) *searcher {
	// A pass takes up a ply without a point, but is never followed by another.
	pickers := make([]picker, 2*len(p.keys)+1)
	return &searcher{position: p, Meter: m, table: t, fours: fours, pickers: pickers, aspires: true}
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
		return s.block(alpha, beta, depth, ply)
	case s.threats.full():
		return 0
	case own.fork() != surface.NoCell:
		return search.WinAt(ply + forkLength)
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
		if first, length := s.newWinByFours(ply); length > 0 {
			s.remember(first, search.WinAt(ply+length), maxDepth, ply, search.AtLeast)
			return search.WinAt(ply + length)
		}
	}
	if !scout || threatened || search.Decisive(beta) {
		s.assess(ply)
	} else if score, ok := s.shortcut(known, beta, depth, ply, mayPass); ok {
		return score
	}
	hint := known.move()
	if hint != surface.NoCell && (int(hint) >= len(s.keys) || s.threats.taken[hint]) {
		hint = surface.NoCell // another position with the same hash
	}
	if hint == surface.NoCell && depth >= hintDepth {
		depth -= fullMove
	}
	return s.expand(hint, alpha, beta, depth, ply)
}

// block answers the opponent's four, at no cost in depth.
func (s *searcher) block(alpha, beta, depth, ply int) int {
	_, other := s.arsenals()
	s.pickers[ply].losesIn = 1
	return s.try(other.fives[0], alpha, beta, depth, ply)
}

// assess tells a ply's picker how the opponent would win by fours if the mover passed, and reports whether it would.
func (s *searcher) assess(ply int) bool {
	moves := &s.pickers[ply]
	_, moves.losesIn = s.winsByFours(s.mover.other(), s.fours)
	moves.zone = append(moves.zone[:0], s.zone...)
	return moves.losesIn > 0
}

// newWinByFours looks for the mover's win by fours, unless assess found none a ply
// earlier: the stone played since is the opponent's, and cannot have made one.
func (s *searcher) newWinByFours(ply int) (first surface.Cell, length int) {
	if s.pickers[ply-1].losesIn == 0 {
		return surface.NoCell, 0
	}
	return s.winsByFours(s.mover, s.fours)
}

// leaf scores a position where the depth has run out.
func (s *searcher) leaf(beta, ply int) int {
	score := s.evaluate()
	if score < beta {
		if _, length := s.newWinByFours(ply); length > 0 {
			return search.WinAt(ply + length)
		}
	}
	return score
}

// shortcut settles a quiet position that is far from beta, or that reaches it even if the mover
// passes. Passing is a fair test: a stone never hurts its owner. If it fails, it has called assess.
func (s *searcher) shortcut(known entry, beta, depth, ply int, mayPass bool) (score int, ok bool) {
	guess, margin := s.evaluate(), baseMargin+marginPerDepth*depth
	if !search.Decisive(known.score()) && known.bound().Settles(known.score(), guess, guess) {
		guess = known.score()
	}
	switch {
	case depth <= marginDepth && guess+margin < beta:
		return guess, true
	case s.assess(ply):
		return 0, false
	case depth <= marginDepth && guess-margin >= beta:
		return guess, true
	case !mayPass || depth < passDepth || guess < beta:
		return 0, false
	}
	s.play(surface.NoCell)
	score = -s.search(-beta, 1-beta, depth-3*fullMove-depth/4, ply+1, false)
	s.undo()
	return min(score, search.MaxGuess), score >= beta
}

// expand searches the moves of a position that has been assessed, and in which no five or fork can be made.
func (s *searcher) expand(hint surface.Cell, alpha, beta, depth, ply int) int {
	own, _ := s.arsenals()
	moves, width, span := &s.pickers[ply], baseWidth, baseSpan
	if ply == 0 {
		width, span = rootWidth, rootSpan
	}
	width += depth / fullMove
	moves.start(hint, span+spanPerDepth*depth, depth > 0)
	best, bestMove, result := -search.Infinity, hint, search.AtMost
	if moves.losesIn > 0 {
		best = -search.WinAt(ply + 1 + moves.losesIn) // the score of every move that the picker leaves out
	}
	if depth <= 0 && len(own.gaps) > 0 {
		best = max(s.evaluate()-desperation, -search.MaxGuess) // the fours left untried might hold
	}

	for tried := 0; best < beta; tried++ {
		if best > -search.Proven && moves.losesIn == 0 && (tried >= width || moves.onlyUnlikelyLeft()) {
			break
		}
		c, surprise := moves.next(s.position)
		if c == surface.NoCell {
			break
		}
		rest := depth - fullMove
		if moves.losesIn == 0 && !own.makesFour(c) && s.look().prospects[c].shapes[s.mover&1].threatens() {
			rest = depth - threeCost
		}
		favour, score := s.favour(c, ply), 0
		if floor := search.Nudge(alpha, -favour); tried == 0 {
			score = s.try(c, floor, beta, rest, ply)
		} else {
			score = s.tryLate(c, floor, beta, rest, reduction(surprise, tried, rest), ply)
		}
		if s.Stopped {
			return 0
		}
		score = search.Nudge(score, favour)
		if depth > 0 && c != hint {
			s.recall(c, score > alpha, depth)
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

// tryLate searches a move that is not its node's first. It must show that it
// beats alpha at less depth before it is searched in full.
func (s *searcher) tryLate(c surface.Cell, alpha, beta, depth, less, ply int) int {
	if !s.Spend() {
		return 0
	}
	s.play(c)
	score := -s.search(-alpha-1, -alpha, depth-less, ply+1, true)
	if score > alpha && less > 0 {
		score = -s.search(-alpha-1, -alpha, depth, ply+1, true)
	}
	if score > alpha && score < beta {
		score = -s.search(-beta, -alpha, depth, ply+1, true)
	}
	s.undo()
	return score
}

// reduction grows with a move's surprise, and with the logarithms of its place in the order and of the depth.
func reduction(surprise, tried, depth int) int {
	if depth <= 0 {
		return 0
	}
	return min(depth, max(0, surprise-freeSurprise)/surprisePerDepth+bits.Len(uint(tried))*bits.Len(uint(depth/fullMove))/2)
}

// try returns the score of a move, searched to the given depth.
func (s *searcher) try(c surface.Cell, alpha, beta, depth, ply int) int {
	if !s.Spend() {
		return 0
	}
	s.play(c)
	score := -s.search(-beta, -alpha, depth, ply+1, true)
	s.undo()
	return score
}

// remember stores a result, with a forced win's length counted from its own position.
func (s *searcher) remember(move surface.Cell, score, depth, ply int, b search.Bound) {
	s.table.store(s.hash, newEntry(s.hash, move, search.Postpone(score, -ply), max(depth, 0), b))
}
