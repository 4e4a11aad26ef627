package server

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/node"
	"github.com/tabletope/tabletope/internal/store"
)

// pushBatch is how many sockets are woken at once.
const pushBatch = 64

// lists holds the pages of the lobby and of histories that this node's sockets
// watch. A page is read and encoded once for all of them, and only after a change.
type lists struct {
	node    *node.Node
	timeout time.Duration

	mu      sync.Mutex
	byOwner map[owner]map[api.Query]*list
}

// owner is the lobby, or one guest's history.
type owner struct {
	kind  string // the type of its messages
	guest string
}

type list struct {
	owner       owner
	query       api.Query
	subscribers map[*socket]struct{} // guarded by the lock of [lists]

	reading sync.Mutex
	message atomic.Pointer[[]byte]
	// stale is set if the page may have changed, and unsent if it has and not everyone knows.
	stale, unsent atomic.Bool
}

func (ls *lists) subscribe(o owner, query api.Query, sk *socket) *list {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if ls.byOwner[o] == nil {
		ls.byOwner[o] = map[api.Query]*list{}
	}
	l := ls.byOwner[o][query]
	if l == nil {
		l = &list{owner: o, query: query, subscribers: map[*socket]struct{}{}}
		l.stale.Store(true)
		ls.byOwner[o][query] = l
	}
	l.subscribers[sk] = struct{}{}
	return l
}

func (ls *lists) unsubscribe(l *list, sk *socket) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if delete(l.subscribers, sk); len(l.subscribers) == 0 {
		delete(ls.byOwner[l.owner], l.query)
	}
	if len(ls.byOwner[l.owner]) == 0 {
		delete(ls.byOwner, l.owner)
	}
}

func (ls *lists) observe(change store.Change) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if change.Lobby {
		ls.expire(owner{kind: api.PushLobby})
	}
	for _, guest := range change.Guests {
		ls.expire(owner{api.PushHistory, guest})
	}
}

func (ls *lists) expire(o owner) {
	for _, l := range ls.byOwner[o] {
		l.stale.Store(true)
	}
}

// refresh reads a page again if it is stale.
func (ls *lists) refresh(ctx context.Context, l *list) error {
	l.reading.Lock()
	defer l.reading.Unlock()
	if !l.stale.Swap(false) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, ls.timeout)
	defer cancel()
	page, err := ls.read(ctx, l)
	if err != nil {
		l.stale.Store(true)
		return err
	}
	message := encode(api.ServerMessage{Type: l.owner.kind, Page: &page, Query: &l.query})
	if old := l.message.Load(); old == nil || !bytes.Equal(*old, message) {
		l.message.Store(&message)
		l.unsent.Store(true)
	}
	return nil
}

func (ls *lists) read(ctx context.Context, l *list) (api.Page, error) {
	if l.owner.kind == api.PushLobby {
		return ls.node.Lobby(ctx, l.query)
	}
	return ls.node.History(ctx, l.owner.guest, l.query)
}

// push sends every page that has changed. It spreads the sockets over a span of
// time, since waking thousands at once would delay the moves behind them.
func (ls *lists) push(ctx context.Context, span time.Duration) {
	var audience []*socket
	for _, l := range ls.pending() {
		// A page that cannot be read stays stale, for the next push.
		if ls.refresh(ctx, l) == nil && l.unsent.Swap(false) {
			ls.mu.Lock()
			audience = slices.AppendSeq(audience, maps.Keys(l.subscribers))
			ls.mu.Unlock()
		}
	}
	began := time.Now()
	for i, sk := range audience {
		if i%pushBatch == 0 && ctx.Err() == nil {
			time.Sleep(time.Until(began.Add(span * time.Duration(i) / time.Duration(len(audience)))))
		}
		sk.wake()
	}
}

func (ls *lists) pending() (found []*list) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	for _, owned := range ls.byOwner {
		for _, l := range owned {
			if l.stale.Load() || l.unsent.Load() {
				found = append(found, l)
			}
		}
	}
	return found
}
