package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
)

const (
	pingEvery = 10 * time.Second
	// silenceLimit is how long a link may carry nothing before it is taken for dead.
	silenceLimit = 2 * pingEvery
	firstRedial  = 100 * time.Millisecond
	maxRedial    = 2 * time.Second
)

// watcher keeps a socket open, also while the player thinks, since that is what
// makes a guest present.
type watcher struct {
	guest  *client.Client
	match  string
	notify func(news string)
	// latest holds the newest snapshot that has not been taken.
	latest chan *client.Snapshot
	// lost is when the link broke, or zero while it holds.
	lost time.Time
}

// run returns only when ctx ends, the server refuses, or the guest's patience is spent.
func (w *watcher) run(ctx context.Context) error {
	for wait := firstRedial; ; wait = min(2*wait, maxRedial) {
		err := w.listen(ctx)
		switch {
		case ctx.Err() != nil || isRefusal(err):
			return err
		case w.lost.IsZero():
			w.lost, wait = time.Now(), firstRedial
			w.notify("The connection is lost; trying again.")
		case time.Since(w.lost) > w.guest.Patience:
			return fmt.Errorf("the server has been out of reach for %v: %w", w.guest.Patience, err)
		}
		select {
		case <-time.After(wait/2 + rand.N(wait/2)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// isRefusal reports whether the server said no, so that asking again would not help.
func isRefusal(err error) bool {
	failure, answered := errors.AsType[*client.Error](err)
	return answered && failure.Status < http.StatusInternalServerError && failure.Status != http.StatusTooManyRequests &&
		failure.Code != "unavailable" && failure.Code != "rate_limited"
}

// listen uses one socket until it fails.
func (w *watcher) listen(ctx context.Context) error {
	var pinging sync.WaitGroup
	defer pinging.Wait()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	silence := time.AfterFunc(silenceLimit, hangUp)
	defer silence.Stop()

	socket, err := w.guest.Dial(ctx)
	if err != nil {
		return err
	}
	defer socket.Close()
	if err := socket.Watch(ctx, w.match); err != nil {
		return err
	}
	pinging.Go(func() { ping(ctx, socket) })
	for {
		message, err := socket.Receive(ctx)
		if err != nil {
			return err
		}
		if err := message.Err(); err != nil {
			return err
		}
		silence.Reset(silenceLimit)
		if message.Snapshot != nil {
			w.deliver(message.Snapshot)
		}
	}
}

func ping(ctx context.Context, socket *client.Socket) {
	for {
		select {
		case <-time.After(pingEvery):
			_ = socket.Send(ctx, api.ClientMessage{Type: api.SendPing}) // the reader meets the same failure
		case <-ctx.Done():
			return
		}
	}
}

func (w *watcher) deliver(snapshot *client.Snapshot) {
	if !w.lost.IsZero() {
		w.lost = time.Time{}
		w.notify("Connected again.")
	}
	select {
	case <-w.latest:
	default:
	}
	w.latest <- snapshot
}
