package lines

import (
	"context"
	"io"
)

// Queue holds the lines that have been read and not yet obeyed.
type Queue struct {
	// Lines is closed after the last one.
	Lines <-chan string
	err   error
}

// ReadAhead is [Read] on a goroutine of its own, up to backlog lines ahead, so that a
// command to quit is seen during a search. It stops when ctx ends, or at the
// first line of which quits is true, which is not passed on.
func ReadAhead(ctx context.Context, in io.Reader, limit, backlog int, quits func(line string) bool) *Queue {
	waiting := make(chan string, backlog)
	q := &Queue{Lines: waiting}
	go func() {
		defer close(waiting)
		q.err = Read(in, limit, func(line string) bool {
			if quits(line) {
				return false
			}
			select {
			case waiting <- line:
				return true
			case <-ctx.Done():
				return false
			}
		})
	}()
	return q
}

// Err returns the reader's failure, if any, once Lines is closed.
func (q *Queue) Err() error { return q.err }
