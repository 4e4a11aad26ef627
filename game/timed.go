package game

import (
	"fmt"
	"maps"
	"strings"
)

// Timetable is where a [Timed] game stands. Its times are whole seconds of the
// game's own clock, which starts at 0 and which a host may run at any speed.
type Timetable struct {
	// Now is the time of the last action. The next may not be earlier.
	Now int64 `json:"now"`
	// Due is when there will next be something new to show though nobody acts.
	// The host then records a [Wait].
	Due int64 `json:"due"`
	// End is when the game is over. A Wait of that time or later ends it.
	End int64 `json:"end"`
	// Seated is the number of seats taken, and so the seat of the next [Join].
	Seated int `json:"seated"`
}

// Join returns the action by which a player takes the next seat at time t. The purse
// is what [Playthrough.Sequel] gave that player after an earlier game, or else empty.
func Join(t int64, seat Seat, purse string) string {
	return Move(t, seat, strings.TrimSpace("join "+purse))
}

// Move returns the action by which a seat makes a move at time t. The move may
// be anybody's text: the rules take it for no other seat's, and for no Wait.
func Move(t int64, seat Seat, move string) string { return fmt.Sprintf("%d %d %s", t, seat, move) }

// Wait returns the action that lets all happen that is due by time t.
func Wait(t int64) string { return fmt.Sprintf("%d wait", t) }

// Serial is a state that, once it is over, hands something on to another game.
type Serial interface {
	// Sequel returns the options that the next game changes, and the purse of each seat taken.
	Sequel() (changed Options, purses []string)
}

// Sequel returns the complete options of the game that follows this one, and by seat
// the purses with which its players [Join] that game or a later one. It refuses
// a game that is not [Serial], or that its rules have not finished.
func (p *Playthrough) Sequel() (next Options, purses []string, err error) {
	serial, ok := p.state.(Serial)
	if !ok || p.state.Turn().Result == nil {
		return nil, nil, Refuse("no_sequel", "this game of %s has nothing to hand on", p.definition.Name)
	}
	changed, purses := serial.Sequel()
	next = maps.Clone(p.record.Options)
	maps.Copy(next, changed)
	return next, purses, nil
}
