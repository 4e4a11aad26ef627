package match

import (
	"cmp"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// The bounds of a time control.
const (
	minInitial   = time.Second
	maxInitial   = 24 * time.Hour
	maxIncrement = time.Hour
)

// Create opens a table or a fast season, and seats its host.
func Create(w World, definition *game.Definition, id string, host Guest, request api.CreateRequest) (*Match, error) {
	request.Visibility = cmp.Or(request.Visibility, api.Public)
	if definition.Style == game.Timed {
		return openFastSeason(w, definition, id, host, request)
	}
	if err := cmp.Or(checkVisibility(request), checkWait(w.Rules, request), checkClock(definition, request.Clock)); err != nil {
		return nil, err
	}
	seed := w.Luck & game.MaxSeed
	play, err := definition.New(request.Options, seed)
	if err != nil {
		return nil, err
	}
	patience, err := newPatience(w.Rules, definition, request)
	if err := cmp.Or(checkSupport(play), err); err != nil {
		return nil, err
	}
	m := &Match{play: play, State: State{
		ID: id, Game: definition.Name, Options: play.Record().Options,
		Visibility: request.Visibility, Clock: request.Clock, Patience: patience, Host: host.ID,
		WaitUntil: w.Now.Service + cmp.Or(request.WaitMs, w.Rules.WaitTotal.Milliseconds()),
		Patient:   request.WaitMs != 0,
		Revision:  1, Basis: 1, Opened: 1, Changed: w.Now,
		Round: 1, Seed: seed, CreatedAt: w.Now.Wall, Phase: api.Waiting,
		Players: make([]Player, 2),
	}}
	m.Players[w.Luck>>63].Guest = host // a bit that the seed does not have
	m.windClocks()
	m.regroup(w.Rules)
	return m, nil
}

func checkSupport(play *game.Playthrough) error {
	d := play.Definition()
	// Undo, time controls and the computer all count on one action at a time.
	sealable := d.Style == game.Simultaneous && !d.Policy.Undo && !d.Policy.Clocks && !d.Policy.Takeover
	switch seats := len(play.Seats()); {
	case seats != 2:
		return game.Refuse("unsupported_game", "a table has 2 seats, and this game of %s has %d", d.Name, seats)
	case d.Style != game.Alternating && !sealable:
		return game.Refuse("unsupported_game", "%s cannot be played at a table", d.Name)
	}
	return nil
}

func checkVisibility(request api.CreateRequest) error {
	if request.Visibility != api.Public && request.Visibility != api.Private {
		return game.Refuse("bad_visibility", `visibility is "public" or "private", not %.40q`, request.Visibility)
	}
	return nil
}

func checkWait(rules Rules, request api.CreateRequest) error {
	switch longest := rules.WaitPrivate.Milliseconds(); {
	case request.WaitMs != 0 && request.Visibility != api.Private:
		return game.Refuse("bad_wait", "only a private table may choose how long it waits")
	case request.WaitMs < 0 || request.WaitMs > longest:
		return game.Refuse("bad_wait", "waitMs is from 0 to %d, not %d", longest, request.WaitMs)
	}
	return nil
}

func checkClock(definition *game.Definition, clock *api.TimeControl) error {
	switch {
	case clock == nil:
		return nil
	case !definition.Policy.Clocks:
		return game.Refuse("bad_clock", "%s has no choice of clock", definition.Name)
	case clock.InitialMs < minInitial.Milliseconds() || clock.InitialMs > maxInitial.Milliseconds():
		return game.Refuse("bad_clock", "initialMs is from %d to %d, not %d", minInitial.Milliseconds(), maxInitial.Milliseconds(), clock.InitialMs)
	case clock.IncrementMs < 0 || clock.IncrementMs > maxIncrement.Milliseconds():
		return game.Refuse("bad_clock", "incrementMs is from 0 to %d, not %d", maxIncrement.Milliseconds(), clock.IncrementMs)
	}
	return nil
}
