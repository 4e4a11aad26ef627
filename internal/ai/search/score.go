package search

// Scores are for the side to move. A forced win scores won less its length in
// moves, so that a shorter one is better wherever in the tree it is found.
const (
	Infinity = 31000
	won      = 30000
	Proven   = 29000 // any score beyond this is a forced win
	MaxGuess = 20000 // the bound of an evaluation
)

// WinAt is the score for winning with the given move, counted from the root.
func WinAt(ply int) int { return won - ply }

// Decisive reports whether a score is a forced win or loss.
func Decisive(score int) bool { return score > Proven || score < -Proven }

// WinIn returns the length of a forced win, negated for a loss, or 0 for neither.
func WinIn(score int) int {
	switch {
	case score > Proven:
		return won - score
	case score < -Proven:
		return -won - score
	}
	return 0
}

// Postpone returns the score of a result that lies plies moves further off.
func Postpone(score, plies int) int {
	switch {
	case score > Proven:
		return score - plies
	case score < -Proven:
		return score + plies
	}
	return score
}

// Nudge moves a guess by a small amount, and leaves a proof as it is.
func Nudge(score, by int) int {
	if Decisive(score) {
		return score
	}
	return score + by
}

// Widen returns one side of a window round a score. It is open if the score or the step is lopsided.
func Widen(score, by int) int {
	const lopsided = 3000
	switch {
	case max(score, -score) < lopsided && max(by, -by) < lopsided:
		return score + by
	case by < 0:
		return -Infinity
	}
	return Infinity
}
