// Package entrant is what the arena and the online bot know of whoever they
// seat: a built-in level, or a program that speaks some protocol.
package entrant

import (
	"cmp"
	"context"
	"errors"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/outside"
)

// Entrant can take any number of seats at once.
type Entrant struct {
	// Name is printable, and on a command line names this entrant again.
	Name string
	// Alias, if set, stands for Name in tables and records.
	Alias string
	// Program is the first word of its command line, if it has one.
	Program string
	// Sit makes a player for one game. An error is the host's, and loses no game.
	Sit func(Seating) (Sitter, error)
	// Identify is set for an outside engine. It asks who that is, and fails if it could not play from the view.
	Identify func(ctx context.Context, view any) (outside.Identity, error)
}

// Title returns what people call the entrant.
func (e Entrant) Title() string { return cmp.Or(e.Alias, e.Name) }

// ErrResigned is the error of a player that gives up, in a game with no action for that.
var ErrResigned = errors.New("it resigned")

// Seating is a seat in a game that is about to begin.
type Seating struct {
	// Options are complete.
	Options game.Options
	Seat    game.Seat
	// Seed is the game's. It gives away the other seats' choices, so a program is never told it.
	Seed uint64
}

// Sitter plays one game. Unless it is [ErrResigned], an error from Act is a timeout if it is
// [context.DeadlineExceeded], a refused turn if it is a [game.Refusal], and
// otherwise a crash.
type Sitter struct {
	game.Player
	// Leave must be called once, with the result, or with nil if the player is
	// not to hear it. It returns the end of what the player wrote to standard error.
	Leave func(ctx context.Context, result *game.Result) (stderr []byte)
}

// InProcess returns a sitter that holds nothing that needs ending.
func InProcess(player game.Player) Sitter {
	return Sitter{Player: player, Leave: func(context.Context, *game.Result) []byte { return nil }}
}

// Refused returns the refusal of a player's action, reworded to quote the action.
func Refused(action string, cause error) error {
	refusal := game.AsRefusal(cause)
	return game.Refuse(refusal.Code, "it answered %.80q: %s", action, refusal.Message)
}
