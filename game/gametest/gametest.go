// Package gametest checks that a game keeps the contract of package game, by
// playing it at random. Every game in the catalogue passes [Check].
package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"github.com/tabletope/tabletope/game"
)

const (
	// maxTurns ends a game that random play might never finish.
	maxTurns = 1000
	// Examining a turn costs far more than playing it, so after the first few
	// the kit examines one in examineOneIn, at random.
	examineOneIn = 8
	// manyCombinations is where a game's options start to make up for a lighter effort on each.
	manyCombinations = 32
	// manyOptions is where their combinations would be too many even to list.
	manyOptions = 10
)

// effort is what the kit spends on each combination of options.
type effort struct {
	games          int
	alwaysExamined int
}

var (
	fullEffort  = effort{games: 3, alwaysExamined: 8}
	lightEffort = effort{games: 1, alwaysExamined: 2}
)

// Hooks tell the kit what the contract cannot.
type Hooks struct {
	// Choose returns a legal action. It is needed if views are not a [game.Lister].
	// In a [game.Timed] game it returns a move without its stamp, or "" if there is none.
	Choose func(view any, random *game.SplitMix64) string
	// Disguise changes, in place, something that seat cannot see. A secret game needs it.
	Disguise func(state game.State, seat game.Seat, random *game.SplitMix64)
}

// Check plays seeded games under every combination of the options' choices,
// defaults and bounds, and returns the first breach of the contract. A game
// may refuse a combination, but not its defaults, with the code "bad_option".
// Of ten options or more, one at a time leaves its default.
func Check(d *game.Definition, hooks Hooks) error {
	if d.Policy.Secret && hooks.Disguise == nil {
		return errors.New("a secret game needs Hooks.Disguise")
	}
	var seed uint64
	all, each := variations(d.Options), fullEffort
	if len(all) > manyCombinations || len(d.Options) >= manyOptions {
		each = lightEffort
	}
	disguised := false
	for i, options := range all {
		if i > 0 && refuses(d, options) {
			continue
		}
		for range each.games {
			t := trial{Hooks: hooks, seats: game.Seat(len(d.Seats(options))), random: game.SplitMix64(seed), disguised: disguised}
			if t.timed = d.Style == game.Timed; t.timed {
				t.seats = min(t.seats, timedSeats)
			}
			if err := t.play(d, options, seed, each.alwaysExamined); err != nil {
				return fmt.Errorf("%s %v, seed %d: %w", d.Name, options, seed, err)
			}
			seed, disguised = seed+1, t.disguised
		}
	}
	if hooks.Disguise != nil && !disguised {
		return errors.New("the Disguise hook changed nothing, so it proves nothing")
	}
	return nil
}

func refuses(d *game.Definition, options game.Options) bool {
	_, err := d.New(options, 0)
	return err != nil && game.AsRefusal(err).Code == "bad_option"
}

// variations begins with the defaults.
func variations(options []game.Option) []game.Options {
	all := []game.Options{{}}
	for _, option := range options {
		var longer []game.Options
		for i, earlier := range all {
			values := valuesOf(option.Under(earlier))
			if i > 0 && len(options) >= manyOptions {
				values = values[:1]
			}
			for _, value := range values {
				one := maps.Clone(earlier)
				one[option.Name] = value
				longer = append(longer, one)
			}
		}
		all = longer
	}
	return all
}

func valuesOf(option game.Option) []any {
	values := []any{option.Default}
	switch option.Default.(type) {
	case int:
		values = append(values, option.Min, option.Max)
	case float64:
		values = append(values, float64(option.Min), float64(option.Max))
	}
	for _, choice := range option.Choices {
		if choice != option.Default {
			values = append(values, choice)
		}
	}
	return values
}

func (t *trial) play(d *game.Definition, options game.Options, seed uint64, alwaysExamined int) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	if t.state, err = d.Start(options, seed); err != nil {
		return err
	}
	for turn := 0; turn < maxTurns && t.state.Turn().Result == nil; turn++ {
		take := t.playTurn
		if turn < alwaysExamined || t.random.Below(examineOneIn) == 0 {
			take = t.examineTurn
		}
		if err := take(); err != nil {
			return fmt.Errorf("after %q: %w", t.actions, err)
		}
	}
	if err := t.ending(); err != nil {
		return err
	}
	return t.replay(d, game.Record{Game: d.Name, Options: options, Seed: seed, Actions: t.actions})
}

func (t *trial) replay(d *game.Definition, record game.Record) error {
	var stored game.Record
	if err := json.Unmarshal([]byte(encode(record)), &stored); err != nil {
		return err
	}
	again, err := game.Catalogue{d}.Replay(stored)
	if err != nil || t.snapshot(again) != t.snapshot(t.state) {
		return errors.Join(errors.New("the record replays differently"), err)
	}
	return nil
}
