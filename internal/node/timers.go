package node

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
)

// leaseTime is how long a node has to finish leased work before another may take it.
const leaseTime = 5 * time.Second

func (n *Node) fireTimers(ctx context.Context) error {
	return n.fireAll(ctx, func(ctx context.Context, now match.Time, until int64, limit int) ([]string, error) {
		return n.store.Lease(ctx, store.Timers, now.Service, until, limit)
	})
}

// ringBells is a chore of its own, so that no table's clock waits while a season is replayed.
func (n *Node) ringBells(ctx context.Context) error { return n.fireAll(ctx, n.store.LeaseSeasons) }

// fireAll advances every match that it can lease. One that fails stays leased,
// and so is tried again later without holding up the others.
func (n *Node) fireAll(ctx context.Context, lease func(ctx context.Context, now match.Time, until int64, limit int) ([]string, error)) error {
	for {
		now, err := n.certainNow(ctx)
		if err != nil {
			return err
		}
		ids, err := lease(ctx, now, now.Service+leaseTime.Milliseconds(), batch)
		if err != nil {
			return err
		}
		var timers errgroup.Group
		for _, id := range ids {
			timers.Go(func() error { return n.fire(ctx, id) })
		}
		if err := timers.Wait(); err != nil || len(ids) < batch {
			return err
		}
	}
}

// fire advances a leased match and leaves it scheduled for whatever comes next.
func (n *Node) fire(ctx context.Context, id string) error {
	var committed bool
	table, err := n.hold(id, func(s *slot) (err error) {
		committed, err = n.advance(ctx, s)
		return err
	})
	if err != nil || committed {
		return err
	}
	if _, ok := table.State.Task(); ok {
		defer n.computers.due.raise()
	}
	return n.store.Reschedule(ctx, table.Version, &table.State)
}

// advance has a match take in presence and whatever has fallen due. It reports
// whether that took a commit, which ends any lease.
func (n *Node) advance(ctx context.Context, s *slot) (committed bool, err error) {
	err = n.apply(ctx, s, step{cause: "advance", take: func(m *match.Match, w match.World) (*match.Match, error) {
		next, err := m.Advance(w)
		committed = next != m
		return next, err
	}})
	return committed, err
}

// refresh advances a match that has news of presence, if there is one, without
// waiting for the timers. They will still do it if this fails.
func (n *Node) refresh(ctx context.Context, id string) {
	if id == "" {
		return
	}
	_, err := n.hold(id, func(s *slot) error {
		_, err := n.advance(ctx, s)
		return err
	})
	if err != nil {
		n.log.Debug("a match will be advanced later", "match", id, "error", err)
	}
}
