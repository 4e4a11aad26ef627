package server

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabletope/tabletope/internal/node"
	"github.com/tabletope/tabletope/internal/store"
)

// rooms holds the matches that this node's sockets watch.
type rooms struct {
	node    *node.Node
	timeout time.Duration
	// seasonGap is the time that each of a season's watchers adds between its pushes.
	seasonGap time.Duration

	mu      sync.Mutex
	byMatch map[string]*room
}

// room's fields, but for table, are guarded by the lock of [rooms].
type room struct {
	id    string
	table atomic.Pointer[node.Table]
	// watchers counts, since a teacher may watch a match both on its wall and alone.
	watchers map[*socket]int
	// announced is the highest version heard of, which the table may lag behind.
	announced int64
	fetching  bool
	// resting is set between a season's pushes, and unsent if it has changed meanwhile.
	resting, unsent bool
}

func (r *room) version() int64 {
	if table := r.table.Load(); table != nil {
		return table.Version
	}
	return 0
}

func (rs *rooms) enter(id string, sk *socket) *room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := rs.byMatch[id]
	if r == nil {
		r = &room{id: id, watchers: map[*socket]int{}}
		rs.byMatch[id] = r
	}
	r.watchers[sk]++
	return r
}

func (rs *rooms) exit(r *room, sk *socket) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r.watchers[sk]--; r.watchers[sk] == 0 {
		delete(r.watchers, sk)
	}
	if len(r.watchers) == 0 && rs.byMatch[r.id] == r {
		delete(rs.byMatch, r.id)
	}
}

func (rs *rooms) observe(change store.Change, table *node.Table) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r := rs.byMatch[change.Match]; r != nil {
		r.announced = max(r.announced, change.Version)
		rs.update(r, table)
	}
}

// retry fetches again the tables whose last fetch failed.
func (rs *rooms) retry() {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, r := range rs.byMatch {
		rs.update(r, nil)
	}
}

// update shows a table if it is newer, and fetches another while the room is
// behind: once for all its watchers and all the changes meanwhile.
func (rs *rooms) update(r *room, table *node.Table) {
	if table != nil && table.Version > r.version() {
		r.table.Store(table)
		rs.push(r)
	}
	if r.announced > r.version() && !r.fetching {
		r.fetching = true
		go rs.fetch(r, r.announced)
	}
}

// push wakes a room's watchers. A season then rests for longer the more it has,
// so that what it sends in a second is bounded however many play and watch.
func (rs *rooms) push(r *room) {
	if r.unsent = r.resting; r.resting {
		return
	}
	for sk := range r.watchers {
		sk.wake()
	}
	if r.table.Load().State.Season == nil {
		return
	}
	r.resting = true
	time.AfterFunc(rs.seasonGap*time.Duration(len(r.watchers)), func() {
		rs.mu.Lock()
		defer rs.mu.Unlock()
		if r.resting = false; r.unsent {
			rs.push(r)
		}
	})
}

func (rs *rooms) fetch(r *room, announced int64) {
	ctx, cancel := context.WithTimeout(context.Background(), rs.timeout)
	defer cancel()
	table, err := rs.node.Table(ctx, r.id, "")
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r.fetching = false
	if err == nil && table.Version >= announced {
		rs.update(r, table)
	}
}
