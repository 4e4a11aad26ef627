package server

import (
	"context"
	"sync"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/node"
	"github.com/tabletope/tabletope/internal/store"
)

// mailbox holds no messages, only what a socket watches and what it was last
// sent. Its writer, which runs only while there is news, always takes the
// latest, so a slow reader costs no memory and holds up no one.
type mailbox struct {
	mu             sync.Mutex
	room           *room
	sentRevision   int64
	lobby, history subscription
	writing, news  bool
}

type subscription struct {
	list *list
	sent *[]byte
}

// observe passes a change on to whoever watches its match, its class or a list with it.
func (s *Server) observe(change store.Change, table *node.Table) {
	s.rooms.observe(change, table)
	s.lists.observe(change)
	if change.Class != "" {
		s.classes.observe(change.Class)
	}
}

// wake has the socket send whatever is new. It never blocks.
func (sk *socket) wake() {
	box := &sk.mailbox
	box.mu.Lock()
	defer box.mu.Unlock()
	box.news = true
	if !box.writing {
		box.writing = true
		go sk.deliver()
	}
}

func (sk *socket) deliver() {
	box := &sk.mailbox
	for {
		box.mu.Lock()
		if !box.news {
			box.writing = false
			box.mu.Unlock()
			return
		}
		box.news = false
		room, table, pages := box.room, box.takeTable(), [][]byte{box.lobby.take(), box.history.take()}
		box.mu.Unlock()

		if table != nil {
			sk.show(room, table)
		}
		sk.deliverClass()
		for _, page := range pages {
			if page != nil {
				sk.write(page)
			}
		}
	}
}

// takeTable returns the watched table, if its revision has not been sent.
func (box *mailbox) takeTable() *node.Table {
	if box.room == nil {
		return nil
	}
	table := box.room.table.Load()
	if table == nil || table.State.Revision <= box.sentRevision {
		return nil
	}
	box.sentRevision = table.State.Revision
	return table
}

// take returns the list's message, if it has not been sent.
func (sub *subscription) take() []byte {
	if sub.list == nil {
		return nil
	}
	message := sub.list.message.Load()
	if message == sub.sent {
		return nil
	}
	sub.sent = message
	return *message
}

func (sk *socket) show(r *room, table *node.Table) {
	snapshot, err := table.Snapshot(sk.guest.ID, sk.server.node.Now())
	if err != nil {
		sk.leaveRoom(r)
		sk.send(api.ServerMessage{Type: api.PushError, Request: api.SendWatchMatch, Match: table.State.ID, Error: sk.server.problem(err)})
		return
	}
	sk.send(api.ServerMessage{Type: api.PushSnapshot, Snapshot: &snapshot})
}

// watchMatch enters the room before it reads the match, so that no change falls in between.
func (sk *socket) watchMatch(ctx context.Context, id string) error {
	rooms := &sk.server.rooms
	r := rooms.enter(id, sk)
	table, err := sk.server.node.Table(ctx, id, sk.guest.ID)
	if err != nil {
		rooms.exit(r, sk)
		return err
	}
	rooms.observe(store.Change{Match: id, Version: table.Version}, table)
	sk.mailbox.mu.Lock()
	sk.mailbox.room, sk.mailbox.sentRevision = r, 0
	sk.mailbox.mu.Unlock()
	sk.wake()
	sk.probeFor(&table.State)
	return nil
}

func (sk *socket) unwatchMatch() { sk.leaveRoom(nil) }

// leaveRoom leaves the given room if the socket is still in it, or with nil any room.
func (sk *socket) leaveRoom(only *room) {
	sk.mailbox.mu.Lock()
	r := sk.mailbox.room
	leaving := r != nil && (only == nil || only == r)
	if leaving {
		sk.mailbox.room = nil
	}
	sk.mailbox.mu.Unlock()
	if leaving {
		sk.server.rooms.exit(r, sk)
	}
}

func (sk *socket) watchList(ctx context.Context, sub *subscription, o owner, asked *api.Query, pageSize int) error {
	if asked == nil {
		asked = &api.Query{}
	}
	query, err := node.CompleteQuery(*asked, pageSize)
	if err != nil {
		return err
	}
	lists := &sk.server.lists
	l := lists.subscribe(o, query, sk)
	if err := lists.refresh(ctx, l); err != nil {
		lists.unsubscribe(l, sk)
		return err
	}
	sk.mailbox.mu.Lock()
	*sub = subscription{list: l}
	sk.mailbox.mu.Unlock()
	sk.wake()
	return nil
}

func (sk *socket) unwatchList(sub *subscription) {
	sk.mailbox.mu.Lock()
	l := sub.list
	*sub = subscription{}
	sk.mailbox.mu.Unlock()
	if l != nil {
		sk.server.lists.unsubscribe(l, sk)
	}
}
