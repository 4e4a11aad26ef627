package api

import "github.com/tabletope/tabletope/game"

// The visibilities of a match.
const (
	Public  = "public"
	Private = "private"
)

// CreateRequest is the body of POST /matches.
type CreateRequest struct {
	// ID is the command's id, not the match's. See [Command.ID].
	ID      string       `json:"id"`
	Game    string       `json:"game"`
	Options game.Options `json:"options,omitempty"`
	// Visibility is [Public], the default, or [Private].
	Visibility string `json:"visibility,omitempty"`
	// Clock is absent for a game without clocks.
	Clock *TimeControl `json:"clock,omitempty"`
	// WaitMs keeps a private table open for this long, even with its host away.
	// A season waits this long for friends before it starts.
	WaitMs int64 `json:"waitMs,omitzero"`
	// PauseMs and ForfeitMs lengthen those of the game's [game.Policy], at a private table.
	PauseMs   int64 `json:"pauseMs,omitzero"`
	ForfeitMs int64 `json:"forfeitMs,omitzero"`
}

// TimeControl gives each seat some time, and more after each of its actions.
type TimeControl struct {
	InitialMs   int64 `json:"initialMs"`
	IncrementMs int64 `json:"incrementMs"`
}

// The types of command.
const (
	Join           = "join"
	Close          = "close"
	Act            = "act"
	Draft          = "draft"
	Resign         = "resign"
	OfferUndo      = "offer_undo"
	AcceptUndo     = "accept_undo"
	DeclineUndo    = "decline_undo"
	OfferDraw      = "offer_draw"
	AcceptDraw     = "accept_draw"
	DeclineDraw    = "decline_draw"
	OfferRematch   = "offer_rematch"
	AcceptRematch  = "accept_rematch"
	DeclineRematch = "decline_rematch"
)

// Command is the body of POST /matches/{id}/commands.
type Command struct {
	// ID is any short text that this guest has not used before. Sending a
	// command again with the same id never acts twice.
	ID   string `json:"id"`
	Type string `json:"type"`
	// Revision is that of the snapshot that the sender saw. [Join] and [Close] need none.
	Revision int64 `json:"revision,omitzero"`
	// Turn is that snapshot's turn. In a simultaneous game [Act] and [Draft] are
	// checked against it, and Revision need only be of the same round, or absent.
	Turn int `json:"turn,omitzero"`
	// Action goes with [Act] and [Draft], in the game's strict notation.
	Action string `json:"action,omitempty"`
	// WaitMs may go with [Continue], and is as in [CreateRequest].
	WaitMs int64 `json:"waitMs,omitzero"`
}
