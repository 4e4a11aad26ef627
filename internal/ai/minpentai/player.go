// Package minpentai holds the computer players of Minpentai: a ladder of rungs,
// each of which plays Amber and knows only its view.
package minpentai

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/minpentai"
)

// me is the seat of every player, since each view is turned to that side.
const me = rules.Amber

// The rungs, by level.
const (
	levelRival = iota + 1
	levelBlocker
	levelBuilder
	levelOpportunist
	levelPlanner
	levelSeer
)

// Rungs names the players from the weakest, which is level 1.
var Rungs = []string{"rival", "blocker", "builder", "opportunist", "planner", "seer"}

// Player is one rung. It keeps nothing from turn to turn but its random numbers.
type Player struct {
	level  int
	random game.SplitMix64
	draft  draft
	// Planner's trial and Seer's worlds are large, so each is made when first needed.
	trial *rules.Position
	seer  *seer
}

// New returns the rung of a level from 1 to len(Rungs).
func New(level int, seed uint64) *Player {
	return &Player{level: level, random: game.SplitMix64(seed)}
}

// Act plays the turn of a view that has been turned to Amber's side. Only Seer
// heeds the limits, and to it a node is one draft tried in one imagined world.
func (p *Player) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	v, ok := view.(rules.View)
	switch {
	case !ok:
		return "", game.Refuse("bad_view", "a Minpentai player cannot read a %T", view)
	case v.Result != nil:
		return "", game.Turn{Result: v.Result}.Allows(v.Seat)
	case v.Seat != me:
		return "", game.Refuse("bad_view", "a Minpentai player needs the view of a seat, turned to Amber's side")
	}
	guess, err := v.Guess()
	if err != nil {
		return "", err
	}
	// In WebAssembly no timer or channel can interrupt a search: it has to ask.
	began := time.Now()
	stopped := func() bool { return ctx.Err() != nil || limits.Time > 0 && time.Since(began) >= limits.Time }
	placements := p.choose(guess, int(min(max(limits.Nodes, 0), math.MaxInt32)), stopped)
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return guess.Board().Action(placements), nil
}

// choose returns the placements of a turn, which last until the next call.
func (p *Player) choose(guess *rules.Position, trials int, stopped func() bool) []rules.Placement {
	d := &p.draft
	d.begin(guess, &p.random)
	switch p.level {
	case levelRival:
		rival(d)
	case levelBlocker:
		blocker(d)
	case levelBuilder:
		builder(d)
	case levelOpportunist:
		opportunist(d)
	case levelPlanner:
		p.plan(d)
	case levelSeer:
		if p.seer == nil {
			p.seer = new(seer)
		}
		p.seer.search(d, cmp.Or(trials, defaultTrials), stopped)
	}
	return d.placements()
}
