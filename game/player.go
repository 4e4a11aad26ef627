package game

import (
	"context"
	"time"
)

// Player chooses actions. It is shown only its seat's view.
type Player interface {
	// Act returns a legal action. It refuses a finished game with the code
	// "game_over", and returns the context's error if that ends first.
	Act(ctx context.Context, view any, limits Limits) (string, error)
}

// Analyser is a player that can also give its reasons.
type Analyser interface {
	Player
	// Analyse searches as Act does, and returns what it found.
	Analyse(ctx context.Context, view any, limits Limits) (Analysis, error)
}

// Limits bounds the thought given to one action: the search stops at the first
// limit that it meets. With neither Time nor Nodes, the player sets its own.
type Limits struct {
	Time time.Duration
	// Nodes bounds the work in a way that is the same on every machine.
	Nodes int64
	// Threads is the most goroutines to search with; 0 means 1.
	Threads int
}

// Analysis is the outcome of a search.
type Analysis struct {
	Action string `json:"action"`
	// Score is in the game's own unit, and positive if the seat to act is ahead.
	Score int `json:"score"`
	// WinIn is the number of actions, by all seats, to a forced win that the
	// search found. It is negative for a forced loss, and 0 for neither.
	WinIn int   `json:"winIn,omitzero"`
	Depth int   `json:"depth"`
	Nodes int64 `json:"nodes"`
	// Line is the expected play, beginning with Action.
	Line []string `json:"line"`
}
