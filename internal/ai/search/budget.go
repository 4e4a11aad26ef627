// Package search holds what the searches of all the games have in common: a
// budget of nodes and time, scores that tell a proven win from a guess, the
// bounds that a transposition table keeps, and tables built once for each board.
package search

import (
	"context"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/tabletope/tabletope/game"
)

// PollInterval is the number of nodes between looks at the clock and the context.
const PollInterval = 1024

// Budget is what the threads of one search may spend between them.
type Budget struct {
	deadline time.Time // zero for none
	nodes    int64
	drawn    atomic.Int64 // the nodes that threads have asked for
	closed   atomic.Bool
}

// NewBudget returns the budget of a search that began at the given time.
// A limit of zero is none.
func NewBudget(limits game.Limits, began time.Time) *Budget {
	b := &Budget{nodes: math.MaxInt64}
	if limits.Nodes != 0 {
		b.nodes = max(limits.Nodes, 0)
	}
	if limits.Time != 0 {
		b.deadline = began.Add(limits.Time)
	}
	return b
}

// Close stops every thread at its next look at the budget.
func (b *Budget) Close() { b.closed.Store(true) }

// Meter returns a new thread's meter. Only the caller's goroutine should be
// given the caller's context, which is only ever asked for Err: in a browser
// that call is what lets a cancellation in.
func (b *Budget) Meter(ctx context.Context) Meter { return Meter{budget: b, ctx: ctx} }

// Threads returns how many threads to search with.
func Threads(limits game.Limits) int { return max(1, min(limits.Threads, runtime.GOMAXPROCS(0))) }

// Meter counts one thread's nodes, which it draws from a budget in batches.
type Meter struct {
	Nodes   int64
	Stopped bool
	Err     error // the context's, if that is what stopped the thread

	budget  *Budget
	ctx     context.Context
	granted int64
}

// Spend accounts for a move about to be made, or reports that the search must stop.
func (m *Meter) Spend() bool {
	if m.Nodes == m.granted && !m.refill() {
		return false
	}
	m.Nodes++
	return true
}

// AllNodes returns the nodes of all the threads, counting as spent the batches that the others hold.
func (m *Meter) AllNodes() int64 {
	return min(m.budget.drawn.Load(), m.budget.nodes) - m.granted + m.Nodes
}

func (m *Meter) refill() bool {
	if !m.Stopped {
		m.Err = m.ctx.Err()
	}
	b := m.budget
	if m.Err == nil && !b.closed.Load() && (b.deadline.IsZero() || time.Now().Before(b.deadline)) {
		left := b.nodes - (b.drawn.Add(PollInterval) - PollInterval)
		m.granted += max(0, min(left, PollInterval))
	}
	m.Stopped = m.Nodes == m.granted
	return !m.Stopped
}
