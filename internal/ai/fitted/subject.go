// Package fitted holds what an evaluation needs to have its weights fitted to self-play.
//
// An evaluation starts from weights set by judgement, and is linear in a list of
// corrections to them. Each surface has its own list, which package train finds.
package fitted

import (
	"context"

	"github.com/tabletope/tabletope/game"
)

// Subject is a game's evaluation as the trainer sees it. Its functions take a
// correction for each weight, and several goroutines call them at once.
type Subject struct {
	// Game is its name in records.
	Game string
	// Options are those of its games, apart from the surface.
	Options game.Options
	Weights []Weight
	// Scale is the lead that makes a win e times as likely as a loss.
	Scale int
	// Foresight is the λ of TD(λ): the share of a position's target that is the next one's, and not its own search's score.
	Foresight float64
	// Positions is how many plies to play on each surface, but for those that are Favoured with another number.
	Positions int
	Favoured  map[string]int
	// Player says how Play chooses its moves.
	Player string
	// Play plays one game from the view of its start. The same arguments give the same game.
	Play func(ctx context.Context, view any, corrections []int16, seed uint64) (Game, error)
	// Evaluate returns the evaluation of a view, for the seat to act.
	Evaluate func(view any, corrections []int16) (int, error)
	// Appraise, if the game has pieces, tells what each in a view is worth to its owner.
	Appraise func(view any, corrections []int16, tell func(piece string, worth int)) error
	// Network, if the evaluation is one, takes the place of Weights, Scale, Foresight and Play.
	Network *Network
}

// Weight is what is believed of a correction before any game is played: that it
// is within about Slack of its parent's. So a rare case takes after a commoner one.
type Weight struct {
	// Parent is an earlier weight, or [None] for a correction of 0.
	Parent Term
	Slack  int
}

// Game is a game of self-play. All its scores are for seat 0.
type Game struct {
	Plies []Ply
	// Outcome is a score: a proven one for a win or a loss, 0 for a draw, and the last for a game cut short.
	Outcome int
}

// Ply is a position and the move that was made there.
type Ply struct {
	Action string
	// Score is the search's.
	Score int
	// Random marks a move that the search did not choose. What follows it says nothing of what came before.
	Random bool
	// Guess is the evaluation. Slopes is empty in a position that is not quiet enough to learn from.
	Guess  int
	Slopes []Slope
}

// Slope is how much an evaluation rises with each unit of one weight.
type Slope struct {
	Weight uint16
	By     float32
}
