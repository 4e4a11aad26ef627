package alphabeta

import "github.com/tabletope/tabletope/internal/ai/search"

// search returns the mover's score by principal variation search. A result at
// or outside alpha and beta is a bound. A forced win is never a guess: a node
// that leaves a move out never scores as a loss.
func (s *searcher) search(alpha, beta, depth, ply int) int {
	if depth <= 0 {
		return s.quiesce(alpha, beta, ply)
	}
	if score, over := s.ending(ply); over {
		return score
	}
	if soonest := search.WinAt(ply + 1); alpha >= soonest {
		return soonest // nothing here can beat a win already found
	} else if beta <= -soonest {
		return -soonest
	}
	f := &s.frames[ply]
	known := s.table.probe(f.key)
	if score, settled := s.recall(known, alpha, beta, depth, ply); settled {
		return score
	}
	s.guessAt(ply, known)
	s.learnFromGuess(ply)
	f.urged = 0
	if !s.exhaustive {
		depth += s.hindsight(depth, ply)
		if beta-alpha == 1 && !f.inCheck && !search.Decisive(beta) {
			if score, settled := s.shortcut(s.estimate(known, ply), beta, depth, ply); settled || s.halted() {
				return score
			}
		}
		if known.move() == 0 && depth >= unhintedDepth {
			depth--
		}
		if score, settled := s.singleOut(known, alpha, beta, depth, ply); settled || s.halted() {
			return score
		}
	}
	return s.expand(known.move(), alpha, beta, depth, ply)
}

// expand searches the moves of a position, the hint first.
func (s *searcher) expand(hint uint32, alpha, beta, depth, ply int) int {
	f := &s.frames[ply]
	s.startPicking(ply, depth, hint, true)
	o := outcome{alpha: alpha, beta: beta, score: -search.Infinity, move: hint, bound: search.AtMost}
	f.forcing = false
	if hope, futile := s.futile(alpha, beta, depth, ply); futile {
		o.score, f.onlyChecks = hope, true
	}
	for turn := 0; ; turn++ {
		m, ok := s.pick(ply)
		if !ok {
			break
		}
		if m.Code == f.barred {
			turn--
			continue
		}
		if o.score > -search.Proven && !s.exhaustive && m.Code != hint && s.skips(m, turn, &o, depth, ply) {
			continue
		}
		if turn == 0 {
			f.forcing = m.Code == hint && m.Gain > 0
		}
		score := s.try(m, turn, o.alpha, beta, depth, ply)
		if s.halted() {
			return 0
		}
		if score > o.alpha {
			o.captures = m.Gain > 0
		}
		if s.weigh(&o, m.Code, score, ply) {
			s.reward(m, depth, ply)
			break
		}
		f.failed(m)
	}
	if f.barred != 0 {
		return o.score
	}
	s.learnDrift(&o, depth, ply)
	if o.bound == search.AtMost {
		s.creditLast(depth, ply)
	}
	s.remember(o.move, o.score, depth, ply, o.bound)
	return o.score
}

// try returns the score of a move. A node's first is searched in full; a later
// one must first show that it beats alpha, at a depth that shrinks the later it comes.
func (s *searcher) try(m Move, turn, alpha, beta, depth, ply int) int {
	added, less := 0, 0
	if !s.exhaustive {
		added, less = s.extension(m, turn, ply), s.reduction(m, turn, beta-alpha > 1, depth, ply)
	}
	if !s.play(m, ply, max(added, 0)) {
		return 0
	}
	depth += added - 1
	score, next := alpha+1, &s.frames[ply+1]
	if next.doomed = next.doomed || turn > 0; less > 0 {
		next.reduced = less
		score = -s.search(-alpha-1, -alpha, depth-less, ply+1)
		next.reduced = 0
	}
	if turn > 0 && score > alpha && !s.halted() {
		score = -s.search(-alpha-1, -alpha, depth, ply+1)
	}
	if turn == 0 || score > alpha && score < beta && !s.halted() {
		next.doomed = next.doomed && beta-alpha == 1
		score = -s.search(-beta, -alpha, depth, ply+1)
	}
	s.Unmake()
	return score
}

// quiesce scores a position where the depth has run out, by playing on until
// it is quiet. The mover may decline to capture, but must answer a check.
func (s *searcher) quiesce(alpha, beta, ply int) int {
	if score, over := s.ending(ply); over {
		return score
	}
	f := &s.frames[ply]
	if f.inCheck && f.added >= maxAdded {
		s.abandoned = true
		return 0
	}
	known := s.table.probe(f.key)
	if score, settled := s.recall(known, alpha, beta, 0, ply); settled {
		return score
	}
	if !s.guessRoughly(known, alpha, ply) {
		s.guessAt(ply, known)
	}
	pat := s.estimate(known, ply)
	if !f.inCheck && (pat >= beta || f.added >= addedForCaptures) {
		if !known.found() {
			s.remember(0, f.guess, 0, ply, search.AtLeast)
		}
		return pat
	}

	o := outcome{alpha: max(alpha, pat), beta: beta, score: pat, move: known.move(), bound: search.AtMost}
	s.startPicking(ply, 0, known.move(), f.inCheck)
	for turn := 0; ; turn++ {
		m, ok := s.pick(ply)
		if !ok {
			break
		}
		if o.score > -search.Proven && !s.exhaustive && s.skipsAtLeaf(m, turn, &o, ply) {
			continue
		}
		if !s.play(m, ply, 1) {
			return 0
		}
		score := -s.quiesce(-beta, -o.alpha, ply+1)
		if s.Unmake(); s.halted() {
			return 0
		}
		if s.weigh(&o, m.Code, score, ply) {
			break
		}
	}
	s.remember(o.move, o.score, 0, ply, o.bound)
	return o.score
}
