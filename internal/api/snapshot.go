package api

import "github.com/tabletope/tabletope/game"

// The phases of a match.
const (
	Waiting  = "waiting"
	Playing  = "playing"
	Paused   = "paused"
	Finished = "finished"
	Closed   = "closed"
)

// Snapshot is all that one viewer may know of a match at one revision.
// Its durations count from the moment at which it was sent.
type Snapshot struct {
	ID string `json:"id"`
	// Revision grows from 1 with every change but a draft. Of two snapshots, keep the higher.
	Revision int64 `json:"revision"`
	// Turn counts the turns played in this round.
	Turn  int    `json:"turn"`
	Phase string `json:"phase"`
	// Seat is the viewer's, or null for anyone who has not joined.
	Seat game.Seat `json:"seat"`
	// View is the game's own view for Seat.
	View any `json:"view"`
	// Draft is the viewer's own choice for a simultaneous turn: committed if its
	// seat has left ToMove, and otherwise its latest draft.
	Draft string `json:"draft,omitempty"`

	Game       string       `json:"game"`
	Options    game.Options `json:"options"`
	Visibility string       `json:"visibility"`
	// Round counts the games of this match from 1. A rematch begins the next.
	Round int `json:"round"`
	// Host says whether the viewer created the table.
	Host bool `json:"host"`
	// Players has one entry a seat, taken or not.
	Players []Player `json:"players"`
	// ToMove lists the seats that have yet to act in this turn, also during a pause.
	ToMove   []game.Seat  `json:"toMove"`
	Result   *game.Result `json:"result"`
	Offer    *Offer       `json:"offer"`
	Clock    *Clock       `json:"clock"`
	Deadline *Deadline    `json:"deadline"`
	// Season is set in a season, whose Players and ToMove are empty.
	Season *Season `json:"season,omitempty"`
	// Class is the code of the class whose game this is, if any.
	Class string `json:"class,omitempty"`
	// Stopped is set if its teacher ended it.
	Stopped bool `json:"stopped,omitzero"`
}

// Player is whoever has a seat.
type Player struct {
	// Name is empty while the seat is free.
	Name      string `json:"name"`
	Connected bool   `json:"connected"`
	// Computer says whether the computer plays the seat until its owner returns.
	Computer bool `json:"computer"`
	// Assisted says whether the computer has acted for the seat in this round.
	Assisted bool `json:"assisted"`
	// CanUndo says whether the game allows undo and the seat has an action to take back.
	CanUndo bool `json:"canUndo"`
	// Level is set only if the seat is the computer's own, as in a class with an odd pupil.
	Level int `json:"level,omitzero"`
}

// The types of offer.
const (
	Undo    = "undo"
	Draw    = "draw"
	Rematch = "rematch"
)

// Offer is a proposal that awaits the other seat's answer.
type Offer struct {
	// Type is [Undo], [Draw] or [Rematch].
	Type string    `json:"type"`
	By   game.Seat `json:"by"`
}

// Clock is a time control and what each seat has left of it. Where the rules
// limit each turn, InitialMs is this turn's limit.
type Clock struct {
	InitialMs   int64 `json:"initialMs"`
	IncrementMs int64 `json:"incrementMs"`
	// RemainingMs has one entry a seat.
	RemainingMs []int64 `json:"remainingMs"`
	// Running lists the seats whose time is running down.
	Running []game.Seat `json:"running"`
}

// The types of deadline.
const (
	// DeadlineClose closes a waiting table, or cancels a game, with no result.
	DeadlineClose = "close"
	// DeadlineTakeover gives the absent player's seat to the computer.
	DeadlineTakeover = "takeover"
	// DeadlineForfeit ends a game that allows no takeover, against the absent player.
	DeadlineForfeit = "forfeit"
	// DeadlineAbandon closes a game that everyone has left, as a draw.
	DeadlineAbandon = "abandon"
)

// Deadline is what will happen to a match if nobody comes.
type Deadline struct {
	Type string `json:"type"`
	InMs int64  `json:"inMs"`
}
