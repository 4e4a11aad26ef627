package gomoku

// Scores are for the side to move. A forced win scores won less its length in
// moves, so that a shorter one is better wherever in the tree it is found.
const (
	infinity = 31000
	won      = 30000
	proven   = 29000 // any score beyond this is a forced win
	maxGuess = 20000 // the bound of the evaluation
)

// winAt is the score for making five with the given move, counted from the root.
func winAt(ply int) int { return won - ply }

func decisive(score int) bool { return score > proven || score < -proven }

// winIn returns the length of a forced win, negated for a loss, or 0 for neither.
func winIn(score int) int {
	switch {
	case score > proven:
		return won - score
	case score < -proven:
		return -won - score
	}
	return 0
}

// postpone returns the score of a result that lies plies moves further off.
func postpone(score, plies int) int {
	switch {
	case score > proven:
		return score - plies
	case score < -proven:
		return score + plies
	}
	return score
}

// nudge moves a guess by a small amount, and leaves a proof as it is.
func nudge(score, by int) int {
	if decisive(score) {
		return score
	}
	return score + by
}
