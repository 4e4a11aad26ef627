package node

import (
	"context"
	"sync"
	"time"

	"github.com/tabletope/tabletope/internal/store"
)

const (
	// announcePause lets changes gather, so that a busy node sends few notifications.
	announcePause = 5 * time.Millisecond
	// maxOutbox bounds what waits to be announced. The rest is left to the poll.
	maxOutbox = 4096
	// pollOverlap is how long after its time stamp a change may still be committed.
	pollOverlap = 15 * time.Second
)

// Observer hears of every change to a match, on any node, at least once. The
// table is nil unless the change was just made here. It must not block.
type Observer func(store.Change, *Table)

// Observe sets the node's one observer. Call it before any other method.
func (n *Node) Observe(observer Observer) { n.observer = observer }

// outbox holds the changes that other nodes have yet to be told of.
type outbox struct {
	sender string
	filled signal

	mu      sync.Mutex
	changes []store.Change
}

func (n *Node) publish(change store.Change, table *Table) {
	n.hear(change, table)
	if !n.store.Shared() {
		return
	}
	n.outbox.mu.Lock()
	defer n.outbox.mu.Unlock()
	if len(n.outbox.changes) < maxOutbox {
		n.outbox.changes = append(n.outbox.changes, change)
	}
	n.outbox.filled.raise()
}

func (n *Node) hear(change store.Change, table *Table) {
	n.computers.hear(change)
	n.observer(change, table)
}

func (n *Node) announce(ctx context.Context) error {
	n.outbox.mu.Lock()
	changes := n.outbox.changes
	n.outbox.changes = nil
	n.outbox.mu.Unlock()
	defer time.Sleep(announcePause)
	return n.store.Announce(ctx, n.outbox.sender, changes)
}

func (n *Node) listen(ctx context.Context) error {
	return n.store.Listen(ctx, n.outbox.sender, func(change store.Change) { n.hear(change, nil) })
}

// newPoll returns the chore that finds changes whose notification never came.
// It is one query a node, however many sockets are open.
func (n *Node) newPoll() func(context.Context) error {
	last, heard := n.Now().Wall, map[string]int64{}
	return func(ctx context.Context) error {
		now := n.Now().Wall
		changes, err := n.store.ChangesSince(ctx, last-pollOverlap.Milliseconds())
		if err != nil {
			return err
		}
		versions := make(map[string]int64, len(changes))
		for _, change := range changes {
			versions[change.Match] = change.Version
			if heard[change.Match] != change.Version {
				n.hear(change, nil)
			}
		}
		last, heard = now, versions
		return nil
	}
}
