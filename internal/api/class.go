package api

import "github.com/tabletope/tabletope/game"

// The roles in a class.
const (
	RoleTeacher = "teacher"
	RolePupil   = "pupil"
	RoleVisitor = "visitor"
)

// The types of [ClassCommand], beside [Join], [Start] and [Close].
const (
	Seat   = "seat"
	End    = "end"
	Award  = "award"
	Remove = "remove"
	Lock   = "lock"
	Unlock = "unlock"
	Erase  = "erase"
)

// ClassRequest is the body of POST /classes.
type ClassRequest struct {
	// ID is as in [Command].
	ID string `json:"id"`
}

// ClassCommand is the body of POST /classes/{id}/commands.
type ClassCommand struct {
	// ID is as in [Command].
	ID   string `json:"id"`
	Type string `json:"type"`
	// Pupil goes with [Award] and [Remove], and is a pupil's number.
	Pupil int `json:"pupil,omitzero"`
	// Game, Options and Clock go with [Start], and are as in [CreateRequest].
	Game    string       `json:"game,omitempty"`
	Options game.Options `json:"options,omitempty"`
	Clock   *TimeControl `json:"clock,omitempty"`
	// Level may go with [Start]. It is the computer's, and by default 1.
	Level int `json:"level,omitzero"`
}

// Class is all that one viewer may know of a class.
type Class struct {
	Code string `json:"code"`
	// Role is the viewer's. A visitor is told of no pupil and no round.
	Role      string `json:"role"`
	Locked    bool   `json:"locked"`
	Closed    bool   `json:"closed"`
	ExpiresAt int64  `json:"expiresAt"`
	// You is the viewer's number, if it is a pupil.
	You int `json:"you,omitzero"`
	// Elsewhere is the id of a pupil's own unfinished match outside the class, which keeps it from being paired.
	Elsewhere string `json:"elsewhere,omitempty"`
	// Pupils are in the order of the standings.
	Pupils []Pupil      `json:"pupils"`
	Rounds []ClassRound `json:"rounds"`
}

// Pupil is a row of the standings.
type Pupil struct {
	// Number counts from 1 in order of arrival, and is never used again.
	Number int `json:"number"`
	// Name is unique in the class.
	Name string `json:"name"`
	// Rank is shared by those with equal Points and Tiebreak.
	Rank   int     `json:"rank"`
	Points float64 `json:"points"`
	// Tiebreak is the sum of the opponents' points.
	Tiebreak float64 `json:"tiebreak"`
	Wins     int     `json:"wins"`
	Draws    int     `json:"draws"`
	Losses   int     `json:"losses"`
	// Away and Busy, with a match elsewhere, are told only to the teacher.
	Away bool `json:"away,omitzero"`
	Busy bool `json:"busy,omitzero"`
}

// ClassRound is a round's terms and games.
type ClassRound struct {
	Game    string       `json:"game"`
	Options game.Options `json:"options"`
	Clock   *TimeControl `json:"clock"`
	Level   int          `json:"level"`
	// Boards has only its own for a pupil.
	Boards []ClassBoard `json:"boards"`
}

// ClassBoard is one game of a round.
type ClassBoard struct {
	Match string `json:"match"`
	// Pupils has a number for each seat: 0 for the computer, and perhaps that of a pupil since removed.
	Pupils []int `json:"pupils"`
	// Points is by seat, and empty until the game is over.
	Points []float64 `json:"points"`
}

// Classes answers GET /classes.
type Classes struct {
	// Own lists the classes that the guest teaches or is a pupil of, the latest first.
	Own []ClassSummary `json:"own"`
	// Origins are where other devices reach this server. They are told only to a browser on the same machine.
	Origins []string `json:"origins"`
}

// ClassSummary is a class as a list shows it.
type ClassSummary struct {
	Code      string `json:"code"`
	Role      string `json:"role"`
	Closed    bool   `json:"closed"`
	CreatedAt int64  `json:"createdAt"`
}
