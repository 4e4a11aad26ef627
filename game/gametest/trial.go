package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/tabletope/tabletope/game"
)

var errSharedClone = errors.New("a clone shares memory with its original")

// trial is one game being played and examined.
type trial struct {
	Hooks
	state   game.State
	seats   game.Seat
	timed   bool
	random  game.SplitMix64
	actions []string
	// disguised is set once Disguise has really changed a state.
	disguised bool
}

// playTurn plays a turn with no checks, but that its actions are accepted.
func (t *trial) playTurn() error {
	actions, err := t.chooseAll()
	if err != nil {
		return err
	}
	t.actions = append(t.actions, actions...)
	return applyAll(t.state, actions)
}

// examineTurn plays a turn on a clone, checking all that it can on the way.
func (t *trial) examineTurn() error {
	start, before := t.state, t.snapshot(t.state)
	next := start.Clone()
	if reflect.TypeOf(next).Kind() == reflect.Pointer && next == start {
		return errSharedClone
	}
	actions, err := t.chooseAll()
	if err != nil {
		return err
	}
	if err := t.secrets(actions); err != nil {
		return err
	}
	seats := start.Turn().Seats
	if t.timed {
		seats = []game.Seat{seatOf(actions[0])}
		if err := t.timetable(); err != nil {
			return err
		}
	}
	for i, seat := range seats {
		action := actions[i]
		if err := errors.Join(t.refusals(seat, next), t.waitingSeats(action), t.sealed(seat, next)); err != nil {
			return err
		}
		if err := errors.Join(start.Check(seat, action), next.Apply(action)); err != nil {
			return fmt.Errorf("the legal action %q is refused: %w", action, err)
		}
		t.actions = append(t.actions, action)
	}
	if t.snapshot(start) != before {
		return errSharedClone
	}
	for seat := game.NoSeat; seat < t.seats; seat++ {
		erase(reflect.ValueOf(start.View(seat)))
	}
	if t.snapshot(start) != before {
		return errors.New("a view shares memory with the state")
	}
	err = t.diverge(next, actions)
	t.state = next
	return err
}

// diverge plays the state on by other actions than its clone took. If the two
// share a slice's spare capacity, the clone's appends did not show in the state,
// but the state's now overwrite them.
func (t *trial) diverge(clone game.State, taken []string) error {
	const attempts = 8 // there may be no other actions
	for range attempts {
		others, err := t.chooseAll()
		if err != nil {
			return err
		}
		if slices.Equal(others, taken) {
			continue
		}
		before := t.snapshot(clone)
		if err := applyAll(t.state, others); err != nil {
			return err
		}
		if t.snapshot(clone) != before {
			return errSharedClone
		}
		break
	}
	return nil
}

// chooseAll has every seat that may act choose from the same state, as a host does.
func (t *trial) chooseAll() ([]string, error) {
	if t.timed {
		return t.chooseTimed()
	}
	seats := t.state.Turn().Seats
	if len(seats) == 0 {
		return nil, errors.New("the game is not over, but no seat may act")
	}
	actions := make([]string, len(seats))
	for i, seat := range seats {
		var err error
		if actions[i], err = t.choose(seat); err != nil {
			return nil, err
		}
	}
	return actions, nil
}

func applyAll(s game.State, actions []string) error {
	for _, action := range actions {
		if err := s.Apply(action); err != nil {
			return fmt.Errorf("the legal action %q is refused: %w", action, err)
		}
	}
	return nil
}

func (t *trial) choose(seat game.Seat) (string, error) {
	view := t.state.View(seat)
	if t.Choose != nil {
		return t.Choose(view, &t.random), nil
	}
	lister, ok := view.(game.Lister)
	if !ok || len(lister.LegalActions()) == 0 {
		return "", errors.New("the view lists no action, and there is no Hooks.Choose")
	}
	legal := lister.LegalActions()
	return legal[t.random.Below(len(legal))], nil
}

// sealed checks that in a secret game, the actions taken so far in next show
// nothing to a seat that has yet to act in the same turn, or to a spectator.
func (t *trial) sealed(seat game.Seat, next game.State) error {
	if t.Disguise == nil || t.timed || seat == t.state.Turn().Seats[0] {
		return nil
	}
	shown := func(s game.State) string { return encode([]any{s.View(seat), s.View(game.NoSeat)}) }
	if shown(next) != shown(t.state) {
		return fmt.Errorf("a pending action shows to seat %d or to a spectator", seat)
	}
	return nil
}

// secrets checks that a disguise changes neither a seat's view nor its answer to any of the actions.
func (t *trial) secrets(actions []string) error {
	for seat := game.NoSeat; t.Disguise != nil && seat < t.seats; seat++ {
		received := func(s game.State) string {
			all := []any{s.Turn(), s.View(seat)}
			for _, action := range actions {
				all = append(all, s.Check(seat, action))
			}
			return encode(all)
		}
		disguised := t.state.Clone()
		t.Disguise(disguised, seat, &t.random)
		t.disguised = t.disguised || t.snapshot(t.fate(disguised)) != t.snapshot(t.fate(t.state))
		if received(disguised) != received(t.state) {
			return fmt.Errorf("a secret leaks to seat %d", seat)
		}
	}
	return nil
}

// snapshot is all that can be learnt about a state.
func (t *trial) snapshot(s game.State) string {
	all := []any{s.Turn(), s.Position()}
	for seat := game.NoSeat; seat < t.seats; seat++ {
		all = append(all, s.View(seat))
	}
	return encode(all)
}

func encode(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err) // play reports it
	}
	return string(text)
}

// erase zeroes all that a careless holder of v could reach.
func erase(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		erase(v.Elem())
	case reflect.Struct:
		for _, field := range v.Fields() {
			erase(field)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			erase(v.Index(i))
		}
	case reflect.Map:
		if v.CanInterface() {
			v.Clear()
		}
	}
	if v.CanSet() {
		v.SetZero()
	}
}
