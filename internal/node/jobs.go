package node

import (
	"context"
	"sync"

	"github.com/tabletope/tabletope/internal/store"
)

// computers keeps count of this node's searches. The queue is the database: a
// turn stays due until its result is committed, so none can be lost.
type computers struct {
	due     signal
	working sync.WaitGroup

	mu       sync.Mutex
	jobs     map[string]*job // by match
	workers  int             // jobs under way
	admitted int             // the same, and searches that have outlived theirs
}

// job is one attempt at a turn. Its versions are guarded by the lock of [computers].
type job struct {
	cancel context.CancelCauseFunc
	// version is the match's when the search began, and 0 before. newest is the highest heard of.
	version, newest int64
}

// hireComputers leases as many turns as there are free workers, for jobs that end with life.
func (n *Node) hireComputers(ctx, life context.Context) error {
	c := &n.computers
	c.mu.Lock()
	free := min(n.config.Workers-c.workers, n.config.Jobs-c.admitted)
	c.mu.Unlock()
	if free <= 0 {
		return nil
	}
	now, err := n.certainNow(ctx)
	if err != nil {
		return err
	}
	until := now.Service + (n.config.Think + n.config.Watchdog + leaseTime).Milliseconds()
	ids, err := n.store.Lease(ctx, store.ComputerTurns, now.Service, until, free)
	for _, id := range ids {
		ctx, cancel := context.WithCancelCause(life)
		j := c.open(id, cancel)
		c.working.Go(func() {
			defer c.close(id, j)
			n.report(id, n.playTurn(ctx, id, j))
		})
	}
	return err
}

func (c *computers) open(id string, cancel context.CancelCauseFunc) *job {
	c.mu.Lock()
	defer c.mu.Unlock()
	if old := c.jobs[id]; old != nil {
		old.cancel(errSuperseded)
	}
	c.jobs[id] = &job{cancel: cancel}
	c.workers++
	c.admitted++
	return c.jobs[id]
}

func (c *computers) close(id string, j *job) {
	j.cancel(nil)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.jobs[id] == j {
		delete(c.jobs, id)
	}
	c.workers--
	c.admitted--
	c.due.raise()
}

// countStray counts a search that goes on after its job, or its return.
func (c *computers) countStray(change int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.admitted += change
	c.due.raise()
}

// begin notes the version on which a job searches.
func (c *computers) begin(j *job, version int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	j.version = version
	j.cancelIfStale()
}

// hear cancels the search in a match that has changed, as when its player returns.
func (c *computers) hear(change store.Change) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if j := c.jobs[change.Match]; j != nil {
		j.newest = max(j.newest, change.Version)
		j.cancelIfStale()
	}
}

func (j *job) cancelIfStale() {
	if j.version > 0 && j.newest > j.version {
		j.cancel(errSuperseded)
	}
}
