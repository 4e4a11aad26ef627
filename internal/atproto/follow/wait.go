package follow

import (
	"context"
	"math/rand/v2"
	"time"

	"golang.org/x/time/rate"
)

// How often the wait after a failure may double. From a second, that gives about
// a minute for the operator's services and about an hour for a stranger's.
const (
	serviceDoublings  = 6
	strangerDoublings = 12
)

// backOff returns the wait after a failure that follows some others. It is cut
// by up to a quarter at random, so that servers do not all return at once.
func backOff(first time.Duration, earlierFailures, doublings int) time.Duration {
	wait := first << min(earlierFailures, doublings)
	return wait - rand.N(wait/4+1)
}

// signal wakes one sleeper, now or when it next sleeps.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) send() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// sleep waits for a time or a signal, which may be nil. It returns false if ctx has ended.
func sleep(ctx context.Context, span time.Duration, wake signal) bool {
	select {
	case <-time.After(span):
	case <-wake:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// replayShare is the time in each second that judging records may take, all
// jobs together. The rest is for the games being played.
const replayShare = 250 * time.Millisecond

// pace holds work to replayShare, after a first second's worth. Its tokens are microseconds.
type pace struct{ limiter *rate.Limiter }

func newPace() pace {
	return pace{rate.NewLimiter(rate.Limit(replayShare.Microseconds()), int(time.Second.Microseconds()))}
}

// do does some work, and then waits until its time has been earned.
func (p pace) do(ctx context.Context, work func()) error {
	start := time.Now()
	work()
	return p.limiter.WaitN(ctx, min(int(time.Since(start).Microseconds()), p.limiter.Burst()))
}
