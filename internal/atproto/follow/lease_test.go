package follow

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/atproto/atprototest"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

func TestOneNodeFollowsAndAnotherTakesOver(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		n := atprototest.New(t, 1)
		s := newSite(t, n, location)
		a := player(n, n.NewPDS(), "a.test", 10)
		// The clock stands still, so that a lease lapses only when the test says so.
		now := n.Now()
		var late atomic.Int64
		s.config.Lease = 60 * time.Millisecond
		s.config.Clock = func() time.Time { return now.Add(time.Duration(late.Load())) }

		_, stopFirst := s.start()
		s.settles("a.test 10")
		second, _ := s.start()
		s.await("the second node knows of the first", second.Online)
		if connections := len(n.Cursors()); connections != 1 {
			t.Fatalf("%d connections, want 1", connections)
		}
		stopFirst()
		a.Put(collection, "first", claim(20))
		s.settles("a.test 20")
		s.await("the second node connects", func() bool { return len(n.Cursors()) == 2 && second.Online() })

		// A third takes the lease as if the second had frozen, and then dies with it.
		const minute = 60_000
		if _, err := s.db.LeaseFollowing(t.Context(), "third", now.UnixMilli()+minute, now.UnixMilli()+minute); err != nil {
			t.Fatal(err)
		}
		s.await("the second node gives way", func() bool { return !second.Online() })
		if err := s.db.RenewFollowing(t.Context(), second.id, 0, store.Progress{}); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("storing progress without the lease: %v, want %v", err, store.ErrNotFound)
		}
		a.Put(collection, "first", claim(30))
		n.Jetstream.Set(atprototest.Down)
		requests := n.Jetstream.Requests()
		late.Store(int64(time.Minute))
		s.await("the second node dials again", func() bool { return n.Jetstream.Requests() > requests })
		if second.Online() {
			t.Error("online without Jetstream")
		}
		n.Jetstream.Set(atprototest.Up)
		s.settles("a.test 30")
	})
}
