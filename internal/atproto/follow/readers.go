package follow

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/tabletope/tabletope/internal/store"
)

const (
	// maxReadings is the most repositories read at once, each from a host of its own.
	maxReadings = 6
	// readingTimeouts is the time allowed for a whole repository, in requests' timeouts.
	readingTimeouts = 12
	// restTimeouts is how long a host that has timed out is left alone, likewise.
	restTimeouts = 6
)

// readAll reads repositories as they fall due, until ctx ends.
func (f *Follower) readAll(ctx context.Context) {
	var readers sync.WaitGroup
	defer readers.Wait()
	hosts := newHosts()
	for ctx.Err() == nil {
		// A reading that ends during the query may still be in its answer.
		busy, excluded := hosts.survey(f.now())
		due, err := f.db.DueReadings(ctx, f.now().UnixMilli(), excluded+maxReadings)
		if err != nil && ctx.Err() == nil {
			f.config.Log.Warn("cannot find the repositories to read", "error", err)
		}
		for _, r := range due {
			if _, stale := busy[r.DID]; !stale && hosts.claim(r.DID, r.Host) {
				readers.Go(func() {
					defer f.due.send()
					defer hosts.release(r.DID)
					f.attempt(ctx, r, hosts)
				})
			}
		}
		sleep(ctx, f.config.Retry, f.due)
	}
}

// attempt reads a repository, or else arranges to try again.
func (f *Follower) attempt(ctx context.Context, r store.Reading, hosts *hosts) {
	reading, cancel := context.WithTimeout(ctx, readingTimeouts*f.network.Timeout)
	defer cancel()
	err := f.read(reading, r, hosts)
	if err == nil || ctx.Err() != nil {
		return
	}
	if errors.Is(err, errSlowHost) {
		hosts.rest(r.DID, f.now().Add(restTimeouts*f.network.Timeout))
	}
	wait := backOff(f.config.Retry, r.Failures, strangerDoublings)
	f.config.Log.Debug("cannot read a repository", "did", r.DID, "error", err, "retry", wait.Round(time.Millisecond))
	if err := f.db.PostponeReading(ctx, r, f.now().Add(wait).UnixMilli()); err != nil {
		sleep(ctx, f.config.Retry, nil) // it is still due, and would be tried again at once
	}
}
