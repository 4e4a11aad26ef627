package gametest

import (
	"errors"
	"fmt"

	"github.com/tabletope/tabletope/game"
)

const (
	// timedSeats is how many seats the kit takes in a game that may have hundreds.
	timedSeats = 3
	// longestWait, as a fraction of a game, brings its end in a few dozen turns.
	longestWait = 4
)

// seatOf returns the seat in an action's stamp, or NoSeat if it has none.
func seatOf(action string) game.Seat {
	var (
		t    int64
		seat game.Seat
	)
	if _, err := fmt.Sscan(action, &t, &seat); err != nil {
		return game.NoSeat
	}
	return seat
}

// chooseTimed returns a join, a move or a wait. Only a wait moves the clock, since
// a move chosen from a view may not be legal once more has happened.
func (t *trial) chooseTimed() ([]string, error) {
	table := t.state.Turn().Timetable
	if table == nil {
		return nil, errors.New("the game is timed and not over, but has no timetable")
	}
	seat, action := game.Seat(t.random.Below(int(t.seats))), ""
	switch {
	case t.random.Below(8) == 0:
		action = game.Wait(table.Due)
	case t.random.Below(4) == 0:
	case int(seat) >= table.Seated:
		action = game.Join(table.Now, game.Seat(table.Seated), "")
	default:
		move, err := t.choose(seat)
		if err != nil {
			return nil, err
		}
		if move != "" {
			action = game.Move(table.Now, seat, move)
		}
	}
	if action == "" {
		action = game.Wait(table.Now + 1 + int64(t.random.Below(1+int(table.End/longestWait))))
	}
	return []string{action}, nil
}

// timetable checks what a host relies on: that time goes only forward, that it can
// always end the game, and that how it divides a wait makes no difference.
func (t *trial) timetable() error {
	table := t.state.Turn().Timetable
	if table.Due <= table.Now || table.Due > table.End {
		return fmt.Errorf("the timetable %+v is out of order", *table)
	}
	if !coded(t.state.Clone().Apply(game.Wait(table.Now - 1))) {
		return errors.New("time may run backward")
	}
	once, twice := t.state.Clone(), t.state.Clone()
	err := errors.Join(once.Apply(game.Wait(table.End)), twice.Apply(game.Wait(table.Due)))
	if err == nil && table.Due < table.End {
		err = twice.Apply(game.Wait(table.End + 1))
	}
	switch {
	case err != nil || once.Turn().Result == nil:
		return errors.Join(errors.New("a wait does not end the game"), err)
	case t.snapshot(once) != t.snapshot(twice):
		return errors.New("two waits differ from one")
	}
	return nil
}

// fate returns a state in which any secret of s shows. A timed game's may do so only as time passes.
func (t *trial) fate(s game.State) game.State {
	if t.timed {
		s = s.Clone()
		_ = s.Apply(game.Wait(s.Turn().Timetable.End)) // timetable has checked it
	}
	return s
}
