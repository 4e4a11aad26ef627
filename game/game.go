// Package game is the contract between a game's rules and everything that
// hosts them, and the record in which every game is stored.
//
// A game is its record: options, a seed and a list of actions. Saving, undo and
// import all replay that list through the rules with [Catalogue.Replay], and
// believe nothing else.
package game

import (
	"encoding/json"
	"slices"
	"strconv"
)

// Seat numbers the players of a game from 0.
type Seat int

// NoSeat is a spectator, or the winner of a draw. In JSON it is null.
const NoSeat Seat = -1

// MarshalJSON writes the number, or null for NoSeat.
func (s Seat) MarshalJSON() ([]byte, error) {
	if s == NoSeat {
		return []byte("null"), nil
	}
	return strconv.AppendInt(nil, int64(s), 10), nil
}

// UnmarshalJSON reads a number, or null for NoSeat.
func (s *Seat) UnmarshalJSON(data []byte) error {
	*s = NoSeat // which null leaves as it is
	return json.Unmarshal(data, (*int)(s))
}

// State is a game in progress. It is not safe for concurrent use.
type State interface {
	// Turn says who may act, or how the game ended.
	Turn() Turn
	// Check returns the [Refusal] that the action would meet if seat took it
	// now. The answer depends only on what seat can see.
	Check(seat Seat, action string) error
	// Apply takes the next action of the record, or refuses it and changes nothing.
	Apply(action string) error
	// View returns all that seat may know, or with NoSeat all that a spectator
	// may. It marshals to JSON and shares no memory with the state.
	View(seat Seat) any
	// Position returns the game's canonical text for the state.
	Position() string
	// Clone returns an independent copy.
	Clone() State
}

// BriefViewer is a state whose View has parts only for people to watch, such as
// the frames of an animation. BriefView leaves them out.
type BriefViewer interface {
	BriefView(seat Seat) any
}

// Hopeless is a state in which a seat may be unable to win, whatever is played.
// When that seat's opponent runs out of time, the game is drawn.
type Hopeless interface {
	CannotWin(seat Seat) bool
}

// Lister is a view that lists the legal actions of its seat; a spectator's
// lists those of the seat to move, if the game has no secrets.
type Lister interface {
	LegalActions() []string
}

// Turn says who may act next, or how the game ended.
type Turn struct {
	// Seats may act, in ascending order. The record's next action is the first one's.
	Seats []Seat `json:"seats"`
	// Result is nil until the game is over, and then Seats is empty.
	Result *Result `json:"result"`
	// LimitMs is the time that people have for a simultaneous turn when they play
	// each other, in milliseconds, or 0 if the rules set none. The host keeps the time.
	LimitMs int64 `json:"limitMs,omitzero"`
	// Timetable is set while a [Timed] game goes on. Seats is then empty, and anyone may act.
	Timetable *Timetable `json:"timetable,omitempty"`
}

// Allows returns the refusal for an action by seat, or nil if it may act.
func (t Turn) Allows(seat Seat) error {
	switch {
	case t.Result != nil:
		return Refuse("game_over", "the game is already over")
	case t.Timetable == nil && !slices.Contains(t.Seats, seat):
		return Refuse("not_your_turn", "it is not the turn of seat %d", seat)
	}
	return nil
}

// Result is how a game ended.
type Result struct {
	// Reason is a short stable code, such as "five" or "resignation".
	Reason string `json:"reason"`
	// Winner is NoSeat after a draw.
	Winner Seat `json:"winner"`
}

// UnmarshalJSON reads a result, taking an absent winner as NoSeat and not as seat 0.
func (r *Result) UnmarshalJSON(data []byte) error {
	type fields Result
	*r = Result{Winner: NoSeat}
	return json.Unmarshal(data, (*fields)(r))
}
