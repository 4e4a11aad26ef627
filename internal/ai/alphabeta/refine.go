package alphabeta

import "github.com/tabletope/tabletope/internal/ai/search"

// This file holds further guesses, which only a refined search makes.

// estimate returns the evaluation at ply, or the table's score if that is known to be nearer the truth.
func (s *searcher) estimate(known entry, ply int) int {
	f, score := &s.frames[ply], known.score()
	if s.refined && !f.inCheck && !search.Decisive(score) && known.bound().Settles(score, f.guess, f.guess) {
		return score
	}
	return f.guess
}

// learnFromGuess credits the quiet move that led to ply with what it did to the
// evaluation. That orders moves long before any has refuted a position.
func (s *searcher) learnFromGuess(ply int) {
	const meritOfSwing, most = 600, 1200
	if from, f := &s.frames[ply-1], &s.frames[ply]; s.refined && f.quiet && !f.inCheck && !from.inCheck {
		gain := -f.guess - from.guess + s.margin(tempo)
		fade(&s.history.alone[f.via%Slots], max(-most, min(gain*meritOfSwing/s.game.Swing, most)))
	}
}

// tempo is about what a move must gain to make up for having been played, in hundredths of the game's Swing.
const tempo = 40

// creditLast rewards the quiet move that led to ply, where the opponent has found no answer.
func (s *searcher) creditLast(depth, ply int) {
	if f := &s.frames[ply]; s.refined && f.quiet && f.doomed {
		s.history.add(s.leadAt(ply-1), f.via, credit(depth))
	}
}

// discredited reports whether a quiet move has failed too often to be tried so near the leaves.
func (s *searcher) discredited(m Move, depth int) bool {
	return s.refined && int(m.rank) < -depth*maxMerit/5
}

// hindsight returns the ply to give back to a reduced move that has gained ground, or to take from one that has lost it.
func (s *searcher) hindsight(depth, ply int) int {
	const gaveAway = 90
	from, f := &s.frames[ply-1], &s.frames[ply]
	if !s.refined || f.reduced == 0 || f.inCheck || from.inCheck {
		return 0
	}
	switch lost := f.guess + from.guess; {
	case f.reduced >= 3 && lost <= 0:
		return 1
	case depth >= 2 && lost > s.margin(gaveAway):
		return -1
	}
	return 0
}

// futile reports whether a position is so far below alpha that no quiet move but a check need be listed, and the most that one could score.
func (s *searcher) futile(alpha, beta, depth, ply int) (hope int, futile bool) {
	f := &s.frames[ply]
	hope = f.guess + s.margin(behindMargin*(depth+1))
	return hope, s.refined && !f.inCheck && beta-alpha == 1 && depth <= marginDepth && hope <= alpha && !search.Decisive(alpha)
}

// guessRoughly spares a leaf its evaluation if the capture that led there has left the mover far below alpha.
// Only a capture in return can then matter.
func (s *searcher) guessRoughly(known entry, alpha, ply int) bool {
	const doubt, farBelow = 70, 160
	from, f := &s.frames[ply-1], &s.frames[ply]
	rough := -from.guess - f.gain + s.margin(doubt)
	if !s.refined || f.gain == 0 || rough > alpha-s.margin(farBelow) || search.Decisive(alpha) ||
		known.found() || f.inCheck || from.inCheck || f.added >= addedForCaptures {
		return false
	}
	f.plain, f.guess = noGuess, rough
	return true
}
