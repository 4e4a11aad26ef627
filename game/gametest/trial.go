package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

var garbage = []string{"", " ", "\x00", "\xff\xfe", "-1", "a0", "z99", "棋", "{}", strings.Repeat("9", 300)}

// trial is one game being played and examined.
type trial struct {
	Hooks
	state   game.State
	seats   game.Seat
	random  game.SplitMix64
	actions []string
	// disguised is set once Disguise has really changed a state.
	disguised bool
}

// turn has every seat that may act choose from the same state, and then applies
// the choices in seat order, as a host does.
func (t *trial) turn() error {
	start, before := t.state, t.snapshot(t.state)
	next := start.Clone()
	if reflect.TypeOf(next).Kind() == reflect.Pointer && next == start {
		return errors.New("a clone shares its identity with its original")
	}
	for _, seat := range start.Turn().Seats {
		action, err := t.choose(seat)
		if err != nil {
			return err
		}
		if err := errors.Join(t.refusals(seat, next), t.secrets(action)); err != nil {
			return err
		}
		if err := errors.Join(start.Check(seat, action), next.Apply(action)); err != nil {
			return fmt.Errorf("the legal action %q is refused: %w", action, err)
		}
		t.actions = append(t.actions, action)
	}
	if t.snapshot(start) != before {
		return errors.New("a clone shares memory with its original")
	}
	for seat := game.NoSeat; seat < t.seats; seat++ {
		erase(reflect.ValueOf(start.View(seat)))
	}
	if t.snapshot(start) != before {
		return errors.New("a view shares memory with the state")
	}
	t.state = next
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

// refusals tries doubtful actions. Check is asked of the turn's first state, and
// Apply of next, in which the earlier seats have acted. NoSeat tries only garbage.
func (t *trial) refusals(seat game.Seat, next game.State) error {
	candidates := slices.Clone(garbage)
	var legal []string
	lister, lists := t.state.View(seat).(game.Lister)
	if lists {
		legal = lister.LegalActions()
	}
	if seat != game.NoSeat {
		candidates = slices.Concat(candidates, t.actions[max(len(t.actions)-2, 0):], legal)
	}
	before, refuser := t.snapshot(next), next.Clone()
	for i, action := range candidates {
		accepted := t.state.Check(seat, action) == nil
		if lists && seat != game.NoSeat && accepted != slices.Contains(legal, action) {
			return fmt.Errorf("the legal actions and Check disagree about %q", action)
		}
		if accepted && i > len(garbage)+2 || seat == game.NoSeat && next.Turn().Result == nil {
			continue // a clone for every legal action would cost too much
		}
		subject := refuser
		if accepted {
			subject = next.Clone()
		}
		err := subject.Apply(action)
		if accepted != (err == nil) {
			return fmt.Errorf("the game's Check and Apply disagree about %q", action)
		}
		if _, coded := errors.AsType[*game.Refusal](err); err != nil && !coded {
			return fmt.Errorf("the refusal of %q has no code", action)
		}
	}
	if t.snapshot(refuser) != before {
		return errors.New("a refusal changed the state")
	}
	return nil
}

func (t *trial) secrets(action string) error {
	for seat := game.NoSeat; t.Disguise != nil && seat < t.seats; seat++ {
		received := func(s game.State) string { return encode([]any{s.Turn(), s.View(seat), s.Check(seat, action)}) }
		disguised := t.state.Clone()
		t.Disguise(disguised, seat, &t.random)
		t.disguised = t.disguised || t.snapshot(disguised) != t.snapshot(t.state)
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
