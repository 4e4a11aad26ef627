package gametest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

var garbage = []string{"", " ", "\x00", "\xff\xfe", "-1", "a0", "z99", "棋", "{}", strings.Repeat("9", 300)}

// doubtful returns garbage and the latest actions, which may or may not be legal again.
func (t *trial) doubtful() []string {
	return slices.Concat(garbage, t.actions[max(len(t.actions)-2, 0):])
}

// refusals tries doubtful actions. Check is asked of the turn's first state, and
// Apply of next, in which the earlier seats have acted.
func (t *trial) refusals(seat game.Seat, next game.State) error {
	if lister, ok := t.state.View(seat).(game.Lister); ok {
		legal := lister.LegalActions()
		for _, action := range append(t.doubtful(), legal...) {
			if (t.state.Check(seat, action) == nil) != slices.Contains(legal, action) {
				return fmt.Errorf("the legal actions and Check disagree about %q", action)
			}
		}
	}
	before, refuser := t.snapshot(next), next.Clone()
	for _, action := range t.doubtful() {
		if t.timed {
			seat = seatOf(action)
		}
		refusal, subject := t.state.Check(seat, action), refuser
		if refusal == nil {
			subject = next.Clone()
		}
		err := subject.Apply(action)
		if (refusal == nil) != (err == nil) {
			return fmt.Errorf("the game's Check and Apply disagree about %q", action)
		}
		if err != nil && (!coded(refusal) || !coded(err)) {
			return fmt.Errorf("the refusal of %q has no code", action)
		}
	}
	if t.snapshot(refuser) != before {
		return errors.New("a refusal changed the state")
	}
	return nil
}

// waitingSeats offers a legal action to the spectator and to each seat that may not act.
func (t *trial) waitingSeats(action string) error {
	for seat := game.NoSeat; seat < t.seats; seat++ {
		anothers := t.timed && seatOf(action) != game.NoSeat && seatOf(action) != seat
		if (anothers || t.state.Turn().Allows(seat) != nil) && !coded(t.state.Check(seat, action)) {
			return fmt.Errorf("seat %d may play %q out of turn", seat, action)
		}
	}
	return nil
}

// ending checks that a finished game refuses everything.
func (t *trial) ending() error {
	if t.state.Turn().Result == nil {
		return nil
	}
	before := t.snapshot(t.state)
	for _, action := range t.doubtful() {
		if t.waitingSeats(action) != nil || !coded(t.state.Apply(action)) {
			return fmt.Errorf("%q is not refused after the end", action)
		}
	}
	if t.snapshot(t.state) != before {
		return errors.New("a refusal changed the finished state")
	}
	return nil
}

func coded(err error) bool {
	refusal, ok := errors.AsType[*game.Refusal](err)
	return ok && refusal.Code != ""
}
