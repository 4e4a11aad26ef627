package follow

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/tabletope/tabletope/internal/store"
)

const (
	// renewTimeout is how long a node goes on following without an answer from the database.
	renewTimeout = 10 * time.Second
	// releaseTimeout bounds the last write of a node that is stopping.
	releaseTimeout = 2 * time.Second
)

var errTakenOver = errors.New("another server has taken over")

func (f *Follower) renewEvery() time.Duration { return f.config.Lease / 3 }

// lead takes the lease if it is free, and follows for as long as it can keep it.
//
// A node that was frozen may write a little after its lease has passed on. That
// is no worse than a late event, and its progress is not stored.
func (f *Follower) lead(ctx context.Context) error {
	if err := f.setClock(ctx); err != nil {
		return err
	}
	now := f.now()
	stored, err := f.db.LeaseFollowing(ctx, f.id, now.UnixMilli(), now.Add(f.config.Lease).UnixMilli())
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	f.config.Log.Info("following the network")
	f.online.Store(false)
	f.progress.load(stored, now)
	defer f.release(ctx)

	ctx, stop := context.WithCancel(ctx)
	var jobs sync.WaitGroup
	defer jobs.Wait()
	defer stop()
	jobs.Go(func() { f.stream(ctx) })
	jobs.Go(func() { f.rebuild(ctx) })
	jobs.Go(func() { f.readAll(ctx) })
	for sleep(ctx, f.renewEvery(), f.changed) {
		if err := f.renew(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (f *Follower) renew(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, renewTimeout)
	defer cancel()
	if err := f.setClock(ctx); err != nil {
		return err
	}
	err := f.db.RenewFollowing(ctx, f.id, f.now().Add(f.config.Lease).UnixMilli(), f.progress.get())
	if errors.Is(err, store.ErrNotFound) {
		return errTakenOver
	}
	return err
}

// release stores the progress and ends the lease, so that the next node need not wait for it.
func (f *Follower) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseTimeout)
	defer cancel()
	_ = f.db.RenewFollowing(ctx, f.id, 0, f.progress.get()) // else the lease lapses, and some events are repeated
}
