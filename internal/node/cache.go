package node

import (
	"container/list"
	"sync"

	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/internal/match"
)

// customWeight is how many matches one on a custom board counts as. Those on a named
// surface share their board's tables, but it may alone keep some 250 KB of them alive.
const customWeight = 8

// cache keeps the matches used most recently, replayed, so that a move does not
// cost the length of its game. It also lets one goroutine at a time work on a
// match, which spares the database this node's own conflicts.
type cache struct {
	mu       sync.Mutex
	capacity int
	slots    map[string]*slot
	idle     list.List // of *slot, least recently used first
	weight   int       // of those that are idle
}

// slot is what a node remembers of one match. It may be out of date.
type slot struct {
	id      string
	holders int           // guarded by the cache's lock
	place   *list.Element // likewise; in idle while there are no holders
	weight  int           // likewise; as of when it took that place

	mu    sync.Mutex
	match *match.Match // nil until loaded
	table *Table
	// attended is set if the match is known to have taken in all news of presence up to its version.
	attended bool
}

func newCache(capacity int) *cache {
	return &cache{capacity: capacity, slots: map[string]*slot{}}
}

// acquire returns a match's slot, locked.
func (c *cache) acquire(id string) *slot {
	c.mu.Lock()
	s := c.slots[id]
	switch {
	case s == nil:
		s = &slot{id: id}
		c.slots[id] = s
	case s.holders == 0:
		c.unlist(s)
	}
	s.holders++
	c.mu.Unlock()
	s.mu.Lock()
	return s
}

func (c *cache) release(s *slot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer s.mu.Unlock()
	switch s.holders--; {
	case s.holders > 0:
	case s.match == nil:
		delete(c.slots, s.id)
	default:
		s.place, s.weight = c.idle.PushBack(s), weightOf(s.match)
		c.weight += s.weight
		for c.weight > c.capacity && c.idle.Len() > 1 {
			oldest := c.idle.Front().Value.(*slot)
			c.unlist(oldest)
			delete(c.slots, oldest.id)
		}
	}
}

func (c *cache) unlist(s *slot) {
	c.idle.Remove(s.place)
	c.weight -= s.weight
}

func weightOf(m *match.Match) int {
	if name, _ := m.Options["surface"].(string); custom.Is(name) {
		return customWeight
	}
	return 1
}
