// Package node carries out online play on a store: commands, presence, timers
// and the computer's turns. It knows nothing of HTTP.
//
// The database is the only authority. No node owns a match, and what a node
// keeps in memory only saves it work, so any node may serve any match and any
// node may die.
package node

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/tabletope/tabletope/internal/store"
)

// choreTimeout bounds one pass of any background chore.
const choreTimeout = 30 * time.Second

// Node is one server's share of online play. It is safe for concurrent use.
type Node struct {
	config   Config
	store    *store.Store
	log      *slog.Logger
	metrics  *metrics
	observer Observer

	cache     *cache
	pulse     pulse
	visitors  visitors
	computers computers
	outbox    outbox
	timersDue signal
}

// New joins a database as a new node. Call [Node.Run] to keep it alive.
func New(ctx context.Context, db *store.Store, config Config) (*Node, error) {
	n := &Node{
		config: config, store: db, log: config.Log, metrics: newMetrics(),
		observer:  func(store.Change, *Table) {},
		cache:     newCache(config.CachedMatches),
		pulse:     pulse{turn: make(chan struct{}, 1)},
		visitors:  visitors{byGuest: map[string]*visitor{}},
		computers: computers{jobs: map[string]*job{}, due: newSignal()},
		outbox:    outbox{sender: newID(), filled: newSignal()},
		timersDue: newSignal(),
	}
	if err := n.beat(ctx); err != nil {
		return nil, fmt.Errorf("joining the database: %w", err)
	}
	if err := n.openLongSeason(ctx); err != nil {
		return nil, fmt.Errorf("opening the long season: %w", err)
	}
	return n, nil
}

// Run does the node's chores until ctx ends.
func (n *Node) Run(ctx context.Context) {
	var chores sync.WaitGroup
	start := func(name string, every time.Duration, sooner signal, chore func(context.Context) error) {
		chores.Go(func() { n.repeat(ctx, name, every, sooner, chore) })
	}
	tick := n.config.Heartbeat / 4
	start("heartbeat", n.config.Heartbeat, nil, n.beat)
	start("presence", n.config.Heartbeat, nil, n.mendPresence)
	start("absence", tick, nil, n.noticeAbsence)
	start("timers", tick, n.timersDue, n.fireTimers)
	start("bells", tick, nil, n.ringBells)
	start("computers", tick, n.computers.due, func(pass context.Context) error { return n.hireComputers(pass, ctx) })
	start("poll", n.config.Poll, nil, n.newPoll())
	start("cleanup", n.config.CleanupEvery, nil, func(context.Context) error { return n.cleanUp(ctx) })
	if n.store.Shared() {
		start("announce", time.Hour, n.outbox.filled, n.announce)
		start("listen", n.config.Heartbeat, nil, func(context.Context) error { return n.listen(ctx) })
	}
	chores.Wait()
	n.computers.working.Wait()
}

// repeat does a chore now and then at intervals, or sooner on a signal. A
// stretch of failures is logged once, since an outage fails every pass.
func (n *Node) repeat(ctx context.Context, name string, every time.Duration, sooner signal, chore func(context.Context) error) {
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for failing := false; ; {
		pass, cancel := context.WithTimeout(ctx, choreTimeout)
		err := chore(pass)
		cancel()
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			n.log.Warn("a chore failed and will be tried again", "chore", name, "error", err)
		case err == nil && failing:
			n.log.Info("a chore works again", "chore", name)
		}
		failing = err != nil
		select {
		case <-ticker.C:
		case <-sooner:
		case <-ctx.Done():
			return
		}
	}
}

// signal wakes one waiter. Raising it again before then does nothing more.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

const idBytes = 16

// newID returns 128 random bits in hexadecimal.
func newID() string { return hex.EncodeToString(randomBytes(idBytes)) }

func isID(text string) bool {
	_, err := hex.DecodeString(text)
	return len(text) == 2*idBytes && err == nil
}

func luck() uint64 { return binary.LittleEndian.Uint64(randomBytes(8)) }

func randomBytes(count int) []byte {
	b := make([]byte, count)
	_, _ = rand.Read(b) // which never fails
	return b
}
