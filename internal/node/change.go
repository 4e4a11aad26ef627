package node

import (
	"context"
	"errors"
	"time"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
)

// step is a change to a match, and its cause.
type step struct {
	cause   string
	receipt store.Receipt
	// take returns the next revision, or the same one for no change.
	take func(*match.Match, match.World) (*match.Match, error)
}

// errRepeated means that a step's command has a receipt already.
var errRepeated = errors.New("the command's id has been used")

// apply takes a step on the latest version of a match, again and again until no
// other commit gets in between. Each conflict means that another made progress.
func (n *Node) apply(ctx context.Context, s *slot, st step) error {
	// A move is first tried on the cached match, without a single read. If that
	// is out of date the commit conflicts, and a refusal is never believed.
	isMove := st.cause == api.Act || st.cause == api.Draft
	for guess := isMove && s.match != nil && s.attended; ctx.Err() == nil; guess = false {
		err := n.attempt(ctx, s, st, guess)
		switch {
		case guess && isRefusal(err):
		case !errors.Is(err, store.ErrConflict):
			return err
		case st.receipt.Guest != "":
			if _, err := n.store.Accepted(ctx, st.receipt.Guest, st.receipt.Command); err == nil {
				return errRepeated
			}
		}
	}
	return ctx.Err()
}

func (n *Node) attempt(ctx context.Context, s *slot, st step, guess bool) (err error) {
	var attendance store.Attendance
	var purse string
	if !guess {
		// In this order: presence that changes after the load also changes the version.
		if err := n.load(ctx, s); err != nil {
			return err
		}
		if attendance, err = n.store.Attendance(ctx, s.match.Guests()); err != nil {
			return err
		}
		if purse, err = n.purse(ctx, s.match, st); err != nil {
			return err
		}
	}
	world, err := n.world(ctx)
	if err != nil {
		return err
	}
	world.Present, world.Heard, world.Purse = attendance.Present, attendance.Heard, purse
	return n.commit(ctx, s, st, world)
}

func (n *Node) world(ctx context.Context) (match.World, error) {
	now, err := n.certainNow(ctx)
	return match.World{Rules: n.config.Rules, Now: now, Luck: n.config.Luck(), NewID: newID}, err
}

// create takes the step that makes a match.
func (n *Node) create(ctx context.Context, id string, st step) (*Table, error) {
	return n.hold(id, func(s *slot) error {
		world, err := n.world(ctx)
		if err != nil {
			return err
		}
		return n.commit(ctx, s, st, world)
	})
}

// commit takes a step from where a slot stands, which is nowhere for a new
// match. The slot and the watchers hear of it only once it is on disk.
func (n *Node) commit(ctx context.Context, s *slot, st step, world match.World) error {
	c := store.Commit{Type: st.cause, Receipt: st.receipt, Limits: n.seasonLimits()}
	if s.match != nil {
		c.Before, c.Version = &s.match.State, s.table.Version
	}
	var table *Table
	err := n.inGame(s.id, func() (err error) {
		if c.After, err = st.take(s.match, world); err == nil && c.After != s.match {
			table, err = n.newTable(c.After, c.Version+1, st.receipt.Guest)
		}
		return err
	})
	if err != nil {
		return err
	}
	if c.After == s.match {
		s.attended = true
		return nil
	}
	began := time.Now()
	change, err := n.store.Commit(ctx, c)
	if err != nil {
		return err
	}
	n.metrics.commits.WithLabelValues(st.cause).Observe(time.Since(began).Seconds())

	s.match, s.table, s.attended = c.After, table, !c.Seats()
	if c.Seats() {
		n.timersDue.raise()
	}
	if _, ok := table.State.Task(); ok {
		n.computers.due.raise()
	}
	n.publish(change, table)
	return nil
}
