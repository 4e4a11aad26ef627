package node

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"
)

// batch is how many guests or matches a chore takes at a time.
const batch = 64

// inDoubt stands for a node's id while a write's outcome is unknown.
const inDoubt = "?"

// visitors remembers what this node has told the database about who is here,
// so that an idle socket costs no query and most requests no write.
type visitors struct {
	mu      sync.Mutex
	byGuest map[string]*visitor
}

// visitor's fields, but for writing, are guarded by the lock of [visitors].
type visitor struct {
	writing sync.Mutex // keeps the guest's writes in order
	sockets int
	// recordedOn is the node's id under which the database has the sockets, or "".
	recordedOn   string
	presentUntil int64
	// heard is the service time of the guest's last request, or of its last word on a socket that has closed.
	heard int64
}

// update runs change on a guest's entry, under the lock.
func (vs *visitors) update(guest string, change func(*visitor)) *visitor {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	v := vs.byGuest[guest]
	if v == nil {
		v = &visitor{}
		vs.byGuest[guest] = v
	}
	change(v)
	return v
}

// wanted returns what recordedOn should be.
func (v *visitor) wanted(node string) string {
	if v.sockets == 0 {
		return ""
	}
	return node
}

// Visit counts a request as the guest's presence. If the guest was away, its
// match has resumed by the time Visit returns.
func (n *Node) Visit(ctx context.Context, guest string) error {
	now, err := n.certainNow(ctx)
	if err != nil {
		return err
	}
	span := n.config.RequestPresence.Milliseconds()
	var covered bool
	n.visitors.update(guest, func(v *visitor) {
		covered, v.heard = v.sockets > 0 || v.presentUntil >= now.Service+span, now.Service
	})
	if covered {
		return nil
	}
	until := now.Service + span + span/15 // a little more, so that the next requests are covered
	alerted, err := n.store.Visit(ctx, guest, now.Service, until)
	if err != nil {
		return err
	}
	n.visitors.update(guest, func(v *visitor) { v.presentUntil = until })
	n.refresh(ctx, alerted)
	return nil
}

// Connect counts a socket as the guest's presence, until [Node.Disconnect].
// Neither can fail: what the database does not take now, it is told later.
func (n *Node) Connect(ctx context.Context, guest string) { n.countSocket(ctx, guest, +1, 0) }

// Disconnect undoes one [Node.Connect], for a socket last heard from at a service time.
func (n *Node) Disconnect(ctx context.Context, guest string, heard int64) {
	n.countSocket(ctx, guest, -1, heard)
}

func (n *Node) countSocket(ctx context.Context, guest string, change int, heard int64) {
	v := n.visitors.update(guest, func(v *visitor) { v.sockets, v.heard = v.sockets+change, max(v.heard, heard) })
	if err := n.recordSockets(ctx, guest, v); err != nil {
		n.log.Debug("presence will be recorded later", "error", err)
	}
}

// recordSockets tells the database whether a guest has sockets here, unless it knows.
func (n *Node) recordSockets(ctx context.Context, guest string, v *visitor) error {
	v.writing.Lock()
	defer v.writing.Unlock()
	now, err := n.certainNow(ctx)
	if err != nil {
		return err
	}
	node := n.pulse.last.Load().node
	n.visitors.mu.Lock()
	wanted, heard := v.wanted(node), min(v.heard, now.Service)
	known := v.recordedOn == wanted
	if !known {
		v.recordedOn, v.presentUntil = inDoubt, 0
	}
	n.visitors.mu.Unlock()

	var alerted string
	switch {
	case known:
		return nil
	case wanted == "":
		err = n.store.Disconnect(ctx, guest, node, heard, now.Service+n.config.ReconnectGrace.Milliseconds())
	default:
		alerted, err = n.store.Connect(ctx, guest, node)
	}
	if err != nil {
		return err
	}
	n.visitors.mu.Lock()
	v.recordedOn = wanted
	n.visitors.mu.Unlock()
	n.refresh(ctx, alerted)
	return nil
}

// mendPresence repeats the writes that failed or were lost with the node's old
// id, and forgets the guests who have gone.
func (n *Node) mendPresence(ctx context.Context) error {
	node, now := n.pulse.last.Load().node, n.Now().Service
	behind := map[string]*visitor{}
	n.visitors.mu.Lock()
	for guest, v := range n.visitors.byGuest {
		if v.recordedOn != v.wanted(node) {
			behind[guest] = v
		} else if v.sockets == 0 && v.presentUntil <= now {
			delete(n.visitors.byGuest, guest)
		}
	}
	n.visitors.mu.Unlock()

	var writes errgroup.Group
	writes.SetLimit(batch)
	for guest, v := range behind {
		writes.Go(func() error { return n.recordSockets(ctx, guest, v) })
	}
	return writes.Wait()
}

// noticeAbsence ends the presence of guests whose time has run out or whose node has died.
func (n *Node) noticeAbsence(ctx context.Context) error {
	for {
		now, err := n.certainNow(ctx)
		if err != nil {
			return err
		}
		lapsed, err := n.store.EndVisits(ctx, now.Service, batch)
		if err != nil {
			return err
		}
		orphaned, err := n.store.BuryNodes(ctx, now.Service-n.config.NodeTimeout.Milliseconds(), batch)
		if err != nil || lapsed+orphaned == 0 {
			return err
		}
		n.timersDue.raise()
	}
}
