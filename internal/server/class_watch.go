package server

import (
	"bytes"
	"context"
	"slices"
	"sync"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store"
)

// classWatch is the part of a socket's mailbox that follows a class, and for
// its teacher the wall: every game of the latest round.
type classWatch struct {
	// mu is held while sending, so waking a socket must not take it.
	mu    sync.Mutex
	class *watchedClass
	seen  *classNews
	sent  []byte
	wall  []wallBoard
}

type wallBoard struct {
	room         *room
	sentRevision int64
}

func (sk *socket) watchClass(ctx context.Context, typed string) error {
	class, err := sk.server.findClass(ctx, sk.caller, typed)
	if err != nil {
		return err
	}
	w := &sk.classWatch
	w.mu.Lock()
	defer w.mu.Unlock()
	w.class = sk.server.classes.enter(class.Code, sk)
	// What the node holds may be older than this guest's own join, and is then passed over.
	if held := w.class.news.Load(); held != nil && (held.class == nil || held.class.Version < class.Version) {
		w.seen = held
	}
	sk.server.classes.observe(class.Code)
	sk.wake()
	return nil
}

func (sk *socket) unwatchClass() {
	sk.classWatch.mu.Lock()
	defer sk.classWatch.mu.Unlock()
	sk.leaveClass()
}

func (sk *socket) leaveClass() {
	if w := &sk.classWatch; w.class != nil {
		sk.hangWall(nil)
		sk.server.classes.exit(w.class, sk)
		w.class, w.seen, w.sent = nil, nil, nil
	}
}

// deliverClass sends the class if this guest would see a difference, and then each board that has changed.
func (sk *socket) deliverClass() {
	w := &sk.classWatch
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.class == nil {
		return
	}
	if news := w.class.news.Load(); news != w.seen {
		w.seen = news
		sk.showClass(news)
	}
	for i := range w.wall {
		board := &w.wall[i]
		table := board.room.table.Load()
		if table == nil || table.State.Revision <= board.sentRevision {
			continue
		}
		board.sentRevision = table.State.Revision
		if snapshot, err := table.Snapshot(sk.guest.ID, sk.server.node.Now()); err == nil {
			sk.send(api.ServerMessage{Type: api.PushBoard, Snapshot: &snapshot})
		}
	}
}

func (sk *socket) showClass(news *classNews) {
	if news.gone != nil {
		sk.leaveClass()
		sk.send(api.ServerMessage{Type: api.PushError, Request: api.SendWatchClass, Error: sk.server.problem(news.gone)})
		return
	}
	view := news.class.View(sk.guest.ID)
	if message := encode(api.ServerMessage{Type: api.PushClass, Class: &view}); !bytes.Equal(message, sk.classWatch.sent) {
		sk.classWatch.sent = message
		sk.write(message)
	}
	if view.Role == api.RoleTeacher {
		var matches []string
		for _, board := range news.class.Latest().Boards {
			matches = append(matches, board.Match)
		}
		sk.hangWall(matches)
	}
}

// hangWall has the socket watch just these matches.
func (sk *socket) hangWall(matches []string) {
	w, rooms := &sk.classWatch, &sk.server.rooms
	w.wall = slices.DeleteFunc(w.wall, func(board wallBoard) bool {
		past := !slices.Contains(matches, board.room.id)
		if past {
			rooms.exit(board.room, sk)
		}
		return past
	})
	for _, id := range matches {
		if !slices.ContainsFunc(w.wall, func(board wallBoard) bool { return board.room.id == id }) {
			w.wall = append(w.wall, wallBoard{room: rooms.enter(id, sk)})
			rooms.observe(store.Change{Match: id, Version: 1}, nil) // which fetches it, if nobody has
		}
	}
}
