package loadtest

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// setUpWorkers is enough to share the server's flushes while preparing a measurement.
const setUpWorkers = 64

// each does jobs 0 to n-1, so many at a time, until one fails.
func each(ctx context.Context, n, workers int, job func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range min(n, workers) {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := job(ctx, i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// percentileMs returns the least sample that the given percentage do not exceed, in milliseconds.
func percentileMs(samples []time.Duration, percent int) float64 {
	rank := (len(samples)*percent + 99) / 100
	return float64(slices.Sorted(slices.Values(samples))[rank-1]) / float64(time.Millisecond)
}
