package alphabeta

import (
	"math/bits"

	"github.com/tabletope/tabletope/internal/ai/search"
)

// This file holds the guesses by which the search looks at some moves less than
// at others, or not at all. Margins are in hundredths of the game's Swing.
const (
	// Within marginDepth of the leaves, a position this far above beta for each ply is not searched,
	// nor are the quiet moves of one this far below alpha.
	marginDepth  = 7
	aheadMargin  = 75
	behindMargin = 90
	// There too, a move is left out if it gives away this much for each ply.
	lossMargin = 70
	// And late moves are left out, once one has been found that loses less than this.
	threatMargin = 150
	// At a leaf, a capture must bring the score this near to alpha.
	captureMargin = 130
	// Within hopelessDepth, a position this far below alpha for each ply must be saved by a capture.
	hopelessDepth  = 3
	hopelessMargin = 220
	// passDepth is the least depth at which passing is tried.
	passDepth = 2
	// unhintedDepth is the least at which a position with no move in the table is taken to matter less.
	unhintedDepth = 4
)

func (s *searcher) margin(hundredths int) int { return hundredths * s.game.Swing / 100 }

// improving reports whether the mover stands better than at its last turn.
func (s *searcher) improving(ply int) bool {
	return ply < 2 || s.frames[ply].guess > s.frames[ply-2].guess
}

// shortcut settles a position that is far above beta, or that reaches it even if the mover passes.
func (s *searcher) shortcut(estimate, beta, depth, ply int) (score int, settled bool) {
	f, next := &s.frames[ply], &s.frames[ply+1]
	lead := estimate - beta
	needed := s.margin(aheadMargin * depth)
	if s.improving(ply) {
		needed -= s.margin(aheadMargin / 2)
	}
	if depth <= marginDepth && lead >= needed {
		return beta + lead/2, true
	}
	if s.refined && depth <= hopelessDepth && -lead > s.margin(hopelessMargin*depth) {
		plain, guess := f.plain, f.guess
		score = s.quiesce(beta-1, beta, ply)
		f.plain, f.guess = plain, guess // which that may have made rough
		return score, score < beta
	}
	if lead < 0 || depth < passDepth || f.passed || s.FearsZugzwang() {
		return 0, false
	}
	s.Pass()
	s.arrive(ply+1, Move{}, 0)
	next.passed = true
	score = -s.search(-beta, 1-beta, depth-4-depth/4-min(lead/s.margin(200), 2), ply+1)
	s.Unmake()
	if score > search.Proven {
		score = beta // a win that begins with a pass proves nothing
	}
	return score, score >= beta
}

// skips reports whether a move near the leaves is too unlikely to search.
func (s *searcher) skips(m Move, turn int, o *outcome, depth, ply int) bool {
	f := &s.frames[ply]
	if depth > marginDepth || m.Outdone {
		return m.Outdone
	}
	if m.Gain > 0 || m.Checks {
		return s.Loses(m, s.margin(2*lossMargin*depth))
	}
	width := 3 + depth*depth
	if !s.improving(ply) {
		width /= 2
	}
	reach := depth
	if s.refined {
		reach -= lateness(turn, depth) / ply64
	}
	if hope := f.guess + s.margin(behindMargin*(reach+1)); !f.inCheck && hope <= o.alpha {
		o.score = max(o.score, hope)
		f.dropQuiets()
		return true
	}
	// If every move so far loses something, there is a threat, and its answer may come late.
	threatened := !f.inCheck && o.score < f.guess-s.margin(threatMargin)
	if turn > width && !threatened {
		f.dropQuiets()
		return true
	}
	return s.discredited(m, depth) && !threatened && !f.inCheck || s.Loses(m, s.margin(lossMargin*(depth-1)))
}

// skipsAtLeaf is skips for quiescence, once the mover has something better than being mated.
func (s *searcher) skipsAtLeaf(m Move, turn int, o *outcome, ply int) bool {
	const width = 3
	f := &s.frames[ply]
	if m.Gain == 0 {
		f.stopPicking()
		return true
	}
	if m.Outdone {
		return true
	}
	if !f.inCheck && !m.Checks {
		if hope := f.guess + int(m.Gain) + s.margin(captureMargin); hope <= o.alpha {
			o.score = max(o.score, hope)
			return true
		}
		if turn >= width {
			return true
		}
	}
	return m.rank < winningRank
}

// extension returns the plies to add for a move: what singleOut urged for the first, or one for a check that gives nothing away.
func (s *searcher) extension(m Move, turn, ply int) int {
	f := &s.frames[ply]
	if turn == 0 && f.urged != 0 {
		return f.urged
	}
	if m.Checks && f.added < addedForChecks && !s.Loses(m, 0) {
		return 1
	}
	return 0
}

// reduction returns the plies to take from a late move. It grows with the
// logarithms of the move's turn and of the depth, and shrinks with its history.
func (s *searcher) reduction(m Move, turn int, principal bool, depth, ply int) int {
	if depth < 3 || turn < 1 || turn < 2 && (principal || !s.refined) || m.rank >= winningRank {
		return 0
	}
	less := lateness(turn, depth)
	if principal {
		less -= ply64
	}
	if m.Checks || m.Gain > 0 || m.rank >= killerRank {
		less -= ply64
	} else {
		less -= int(m.rank) * ply64 / maxMerit
	}
	if !s.improving(ply) {
		less += ply64 / 2
	}
	if s.refined && s.frames[ply].doomed {
		less += ply64 // its first moves should have refuted it
	}
	if s.refined && s.frames[ply].forcing {
		less += ply64 * 3 / 4 // where a capture was best, a quiet move seldom is
	}
	return max(0, min(less/ply64, depth-2))
}

// ply64 is a ply, in the units of a reduction's sum.
const ply64 = 64

func lateness(turn, depth int) int { return ply64/2 + log8(max(turn, 1))*log8(depth)/4 }

// log8 returns about eight times the binary logarithm of n, in integers so that every machine agrees.
func log8(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 8*whole + n<<3>>whole&7
}
