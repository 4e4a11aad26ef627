package scores

import (
	"context"

	"github.com/tabletope/tabletope/game"
)

// queue bounds the replays under way, and those waiting.
type queue struct{ admitted, working chan struct{} }

func newQueue(workers, waiting int) queue {
	return queue{admitted: make(chan struct{}, workers+waiting), working: make(chan struct{}, workers)}
}

// enter waits for a worker's place, which the function returned gives up. It
// refuses at once if the queue is full.
func (q queue) enter(ctx context.Context) (leave func(), err error) {
	select {
	case q.admitted <- struct{}{}:
	default:
		return nil, errBusy()
	}
	select {
	case q.working <- struct{}{}:
		return func() { <-q.working; <-q.admitted }, nil
	case <-ctx.Done():
		<-q.admitted
		return nil, errBusy()
	}
}

func errBusy() error {
	return game.Refuse("busy", "too many runs are waiting to be replayed; send this one again")
}
