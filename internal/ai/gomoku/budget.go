package gomoku

import (
	"context"
	"sync/atomic"
	"time"
)

// pollInterval is the number of nodes between looks at the clock and the context.
const pollInterval = 1024

// budget is what the threads of one search may spend between them.
type budget struct {
	deadline time.Time    // zero for none
	nodes    atomic.Int64 // not yet handed to a thread
	closed   atomic.Bool
}

// meter counts one thread's nodes, which it draws from the budget in batches.
type meter struct {
	budget *budget
	// ctx is set only on the caller's goroutine, and is only ever asked for Err:
	// in a browser that call is what lets a cancellation in.
	ctx     context.Context
	err     error
	nodes   int64
	granted int64
	stopped bool
}

// spend accounts for a move about to be made, or reports that the search must stop.
func (m *meter) spend() bool {
	if m.nodes == m.granted && !m.refill() {
		return false
	}
	m.nodes++
	return true
}

func (m *meter) refill() bool {
	if m.ctx != nil && !m.stopped {
		m.err = m.ctx.Err()
	}
	b := m.budget
	if m.err == nil && !b.closed.Load() && (b.deadline.IsZero() || time.Now().Before(b.deadline)) {
		left := b.nodes.Add(-pollInterval) + pollInterval
		m.granted += max(0, min(left, pollInterval))
	}
	m.stopped = m.nodes == m.granted
	return !m.stopped
}
