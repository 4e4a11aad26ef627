package policy

import "context"

// Subject is a game as the trainer sees it.
type Subject struct {
	// Game is its name in records.
	Game string
	// Features is the number of weights.
	Features int
	// History says what the features use of the game so far, beyond the position.
	History string
	// Teacher says how moves are judged. It uses no learned policy, so that training never depends on its last result.
	Teacher string
	// Describe returns the moves that a policy chooses among, in a fixed order, for the view of the seat to act.
	Describe func(view any) ([]Move, error)
	// Teach returns the same moves with their shares. The same view and seed give the same answer.
	Teach func(ctx context.Context, view any, seed uint64) ([]Move, error)
}

// Move is an action as a policy sees it.
type Move struct {
	Action   string
	Features []Feature
	// Share is in proportion to how often the teacher would have it played. The greatest is its choice.
	Share int
}
