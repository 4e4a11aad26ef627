package node

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/tabletope/tabletope/internal/match"
)

// maxClockTrip is the slowest round trip that still says something about the database's clock.
const maxClockTrip = 100 * time.Millisecond

// pulse is what the node learned from its last heartbeat.
type pulse struct {
	turn chan struct{} // held while beating
	last atomic.Pointer[heartbeat]
}

type heartbeat struct {
	node     string
	skew     time.Duration // the database's clock less this machine's
	at       int64
	downtime int64
}

// Now returns the time by the database's clock. Its service time is ahead
// after an outage, until the next heartbeat: fit to show, but not to act on.
func (n *Node) Now() match.Time {
	last := n.pulse.last.Load()
	wall := n.wall(last.skew)
	return match.Time{Wall: wall, Service: wall - last.downtime}
}

// Healthy reports whether a heartbeat has reached the database lately.
func (n *Node) Healthy() bool {
	return n.Now().Wall-n.pulse.last.Load().at <= n.config.NodeTimeout.Milliseconds()
}

func (n *Node) wall(skew time.Duration) int64 {
	if n.config.Clock != nil {
		return n.config.Clock().UnixMilli()
	}
	return time.Now().Add(skew).UnixMilli()
}

// certainNow returns a time to act on. After a silence it first has the outage
// accounted for, or the first move afterwards would be charged with all of it.
func (n *Node) certainNow(ctx context.Context) (match.Time, error) {
	for {
		last := n.pulse.last.Load()
		if wall := n.wall(last.skew); wall-last.at <= n.config.Outage.Milliseconds() {
			return match.Time{Wall: wall, Service: wall - last.downtime}, nil
		}
		if err := n.beatAfter(ctx, last); err != nil {
			return match.Time{}, err
		}
	}
}

func (n *Node) beat(ctx context.Context) error { return n.beatAfter(ctx, n.pulse.last.Load()) }

// beatAfter sends the heartbeat that follows last, unless someone else just has.
func (n *Node) beatAfter(ctx context.Context, last *heartbeat) error {
	select {
	case n.pulse.turn <- struct{}{}:
		defer func() { <-n.pulse.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if n.pulse.last.Load() != last {
		return nil
	}
	next, tolerance := heartbeat{node: newID()}, n.config.Outage
	if last != nil {
		next = *last
	} else if !n.store.Shared() {
		tolerance = 0 // with one node, even the quickest restart is an outage
	}
	asked := time.Now()
	theirs, err := n.store.Now(ctx)
	if err != nil {
		return err
	}
	if trip := time.Since(asked); n.store.Shared() && (last == nil || trip < maxClockTrip) {
		next.skew = theirs.Sub(asked) - trip/2
	}
	next.at = n.wall(next.skew)
	result, err := n.store.Beat(ctx, next.node, last == nil, next.at, tolerance.Milliseconds())
	if err == nil && !result.Alive {
		n.log.Warn("this node was given up for dead, and joins again")
		next.node = newID() // under which mendPresence records every socket again
		result, err = n.store.Beat(ctx, next.node, true, next.at, tolerance.Milliseconds())
	}
	if err != nil {
		return err
	}
	next.downtime = result.Downtime
	n.pulse.last.Store(&next)
	return nil
}
