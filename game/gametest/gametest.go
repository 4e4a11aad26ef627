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
	// gamesEach is the number of seeds played under each combination of options.
	gamesEach = 3
	// maxTurns ends a game that random play might never finish.
	maxTurns = 1000
	// Examining a turn costs far more than playing it, so after the first few
	// the kit examines one in examineOneIn, at random.
	alwaysExamined = 8
	examineOneIn   = 8
)

// Hooks tell the kit what the contract cannot.
type Hooks struct {
	// Choose returns a legal action. It is needed if views are not a [game.Lister].
	Choose func(view any, random *game.SplitMix64) string
	// Disguise changes, in place, something that seat cannot see. A secret game needs it.
	Disguise func(state game.State, seat game.Seat, random *game.SplitMix64)
}

// Check plays seeded games under every combination of the options' choices,
// defaults and bounds, and returns the first breach of the contract.
func Check(d *game.Definition, hooks Hooks) error {
	if d.Policy.Secret && hooks.Disguise == nil {
		return errors.New("a secret game needs Hooks.Disguise")
	}
	var seed uint64
	for _, options := range combinations(d.Options) {
		for range gamesEach {
			if err := play(d, hooks, options, seed); err != nil {
				return fmt.Errorf("%s %v, seed %d: %w", d.Name, options, seed, err)
			}
			seed++
		}
	}
	return nil
}

func combinations(options []game.Option) []game.Options {
	if len(options) == 0 {
		return []game.Options{{}}
	}
	option := options[0]
	values := []any{option.Default}
	if _, numeric := option.Default.(int); numeric {
		values = append(values, option.Min, option.Max)
	}
	for _, choice := range option.Choices {
		if choice != option.Default {
			values = append(values, choice)
		}
	}
	var all []game.Options
	for _, rest := range combinations(options[1:]) {
		for _, value := range values {
			one := maps.Clone(rest)
			one[option.Name] = value
			all = append(all, one)
		}
	}
	return all
}

func play(d *game.Definition, hooks Hooks, options game.Options, seed uint64) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	state, err := d.Start(options, seed)
	if err != nil {
		return err
	}
	t := trial{Hooks: hooks, state: state, seats: game.Seat(len(d.Seats(options))), random: game.SplitMix64(seed)}
	for turn := 0; turn < maxTurns && t.state.Turn().Result == nil; turn++ {
		take := t.playTurn
		if turn < alwaysExamined || t.random.Below(examineOneIn) == 0 {
			take = t.examineTurn
		}
		if err := take(); err != nil {
			return fmt.Errorf("after %q: %w", t.actions, err)
		}
	}
	if hooks.Disguise != nil && !t.disguised {
		return errors.New("the Disguise hook changed nothing, so it proves nothing")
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
