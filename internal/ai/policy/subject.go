package policy

import (
	"context"

	"github.com/tabletope/tabletope/game"
)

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
	// Course says how much self-play to learn from on a surface, and under what options.
	Course func(surface string) Course
	// Describe returns the moves that a policy chooses among, in a fixed order, for the view of the seat to act.
	Describe func(view any) ([]Move, error)
	// Teach returns the same moves with their shares. The same view and seed give the same answer.
	// Several goroutines call it at once.
	Teach func(ctx context.Context, view any, seed uint64) ([]Move, error)
}

// Course is the self-play from which one policy is learned.
type Course struct {
	// Options are those of its games, apart from the surface.
	Options game.Options
	// Positions is how many to learn from. A fifth as many again are held out.
	Positions int
	// Plies is the length at which a game is cut short.
	Plies int
}

// Move is an action as a policy sees it.
type Move struct {
	Action   string
	Features []Feature
	// Share is in proportion to how often the teacher would have it played. The greatest is its choice.
	Share int
}
