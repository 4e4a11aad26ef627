// Package classroom holds the rules of a class: who is in it, its rounds and its
// standings. Its games are ordinary matches, which it knows only by their ids.
//
// It is pure, like package match: a command returns what is to change, and changes nothing.
package classroom

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/classroom/pairing"
)

// The limits of a class.
const (
	maxPupils = 100
	maxRounds = 50
	// maxAdmitted counts those since removed, whose games stay in the state and on the teacher's wall.
	maxAdmitted = 500
)

// State is what commands have made of a class. Its JSON is stored, so fields may be added but never renamed.
type State struct {
	Code      string `json:"code"`
	Teacher   string `json:"teacher"`
	CreatedAt int64  `json:"createdAt"`
	Locked    bool   `json:"locked,omitzero"`
	Closed    bool   `json:"closed,omitzero"`
	// Admitted counts the pupils that have ever joined.
	Admitted int     `json:"admitted"`
	Pupils   []Pupil `json:"pupils,omitempty"`
	Rounds   []Round `json:"rounds,omitempty"`
}

// Pupil is a guest who has joined.
type Pupil struct {
	Number int    `json:"number"`
	Guest  string `json:"guest"`
	Name   string `json:"name"`
}

// Round is the terms that the teacher chose, and the games played on them.
type Round struct {
	Game    string           `json:"game"`
	Options game.Options     `json:"options"`
	Clock   *api.TimeControl `json:"clock,omitempty"`
	Level   int              `json:"level"`
	Boards  []Board          `json:"boards"`
}

// Board is one game, with the number of the pupil in each seat.
type Board struct {
	Match string       `json:"match"`
	Seats pairing.Pair `json:"seats"`
}

// Class is a state, and what the rest of the database says of its games and guests.
type Class struct {
	State
	// Version counts the commands, and the games that have ended.
	Version   int64
	ExpiresAt int64
	// Winners has an entry for each match that is over, which is NoSeat for a draw.
	Winners map[string]game.Seat
	// Whereabouts is by guest. One whose session has ended has none, and so is away.
	Whereabouts map[string]Whereabouts
}

// Whereabouts says whether a guest is here, and which unfinished match it has.
type Whereabouts struct {
	Present bool
	Match   string
}

// Role returns what a guest, or a visitor with no id, is to the class.
func (s *State) Role(guest string) string {
	if guest == s.Teacher {
		return api.RoleTeacher
	} else if s.numberOf(guest) != 0 {
		return api.RolePupil
	}
	return api.RoleVisitor
}

// Pupil returns the zero value for the computer, and for a pupil who has been removed.
func (s *State) Pupil(number int) Pupil {
	return s.find(func(p Pupil) bool { return p.Number == number })
}

func (s *State) numberOf(guest string) int {
	return s.find(func(p Pupil) bool { return p.Guest == guest }).Number
}

func (s *State) find(fits func(Pupil) bool) Pupil {
	if i := slices.IndexFunc(s.Pupils, fits); i >= 0 {
		return s.Pupils[i]
	}
	return Pupil{}
}

// Latest returns the last round to have started, or an empty one.
func (s *State) Latest() Round {
	if len(s.Rounds) == 0 {
		return Round{}
	}
	return s.Rounds[len(s.Rounds)-1]
}

func (b Board) seatOf(number int) game.Seat { return game.Seat(slices.Index(b.Seats[:], number)) }

// unfinished returns the games under way, all of which are in the latest round.
func (c *Class) unfinished() []Board {
	return slices.DeleteFunc(slices.Clone(c.Latest().Boards), func(b Board) bool {
		_, over := c.Winners[b.Match]
		return over
	})
}

// elsewhere returns a guest's unfinished match, unless it is one of the class's.
func (c *Class) elsewhere(guest string) string {
	id := c.Whereabouts[guest].Match
	if slices.ContainsFunc(c.Latest().Boards, func(b Board) bool { return b.Match == id }) {
		return ""
	}
	return id
}
