package store

import (
	"context"
	"errors"
)

// maxGroup bounds the wait of a group's first member.
const maxGroup = 256

var errClosed = errors.New("the database is closed")

// groupWriter commits together all the changes that arrived while the last
// commit was reaching the disk, so that they share one flush.
type groupWriter struct {
	conn          querier // a single connection
	queue         chan pendingChange
	quit, stopped chan struct{}
}

type pendingChange struct {
	change transaction
	done   chan error
}

func newGroupWriter(conn querier) *groupWriter {
	w := &groupWriter{conn: conn, queue: make(chan pendingChange), quit: make(chan struct{}), stopped: make(chan struct{})}
	go w.run()
	return w
}

// write gives up only while it is still queueing, so its answer is always the outcome.
func (w *groupWriter) write(ctx context.Context, change transaction) error {
	pending := pendingChange{change, make(chan error, 1)}
	select {
	case w.queue <- pending:
		return <-pending.done
	case <-w.quit:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *groupWriter) stop() {
	close(w.quit)
	<-w.stopped
}

func (w *groupWriter) run() {
	defer close(w.stopped)
	for {
		select {
		case first := <-w.queue:
			w.commit(w.gather(first))
		case <-w.quit:
			return
		}
	}
}

func (w *groupWriter) gather(first pendingChange) []pendingChange {
	group := []pendingChange{first}
	for len(group) < maxGroup {
		select {
		case next := <-w.queue:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (w *groupWriter) commit(group []pendingChange) {
	// Not a caller's context: interrupting one statement rolls back the whole group.
	ctx := context.Background()
	outcomes := make([]error, len(group))
	err := w.exec(ctx, "BEGIN IMMEDIATE")
	for i := 0; i < len(group) && err == nil; i++ {
		outcomes[i], err = w.isolate(ctx, group[i].change)
	}
	if err == nil {
		err = w.exec(ctx, "COMMIT")
	}
	if err != nil {
		_ = w.exec(ctx, "ROLLBACK") // fails if SQLite has already rolled back
	}
	for i, pending := range group {
		if err != nil {
			outcomes[i] = err
		}
		pending.done <- outcomes[i]
	}
}

// isolate runs a change in a savepoint, so that its failure spoils no other.
// A fatal error means that the group's transaction is lost.
func (w *groupWriter) isolate(ctx context.Context, change transaction) (outcome, fatal error) {
	if err := w.exec(ctx, "SAVEPOINT change"); err != nil {
		return nil, err
	}
	if outcome = change(ctx, w.conn); outcome != nil {
		if err := w.exec(ctx, "ROLLBACK TO change"); err != nil {
			return nil, errors.Join(errors.New(outcome.Error()), err)
		}
	}
	return outcome, w.exec(ctx, "RELEASE change")
}

func (w *groupWriter) exec(ctx context.Context, statement string) error {
	_, err := w.conn.ExecContext(ctx, statement)
	return err
}
