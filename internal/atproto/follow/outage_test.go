package follow

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabletope/tabletope/internal/atproto/atprototest"
	"github.com/tabletope/tabletope/internal/store"
)

func TestSwitchedOffContactsNothing(t *testing.T) {
	n, pds, s := newWorld(t)
	player(n, pds, "a.test", 10)
	s.network.On = false
	New(s.db, s.network, s.config).Run(t.Context())
	if requests := n.Relay.Requests() + n.Jetstream.Requests() + n.PLC.Requests() + pds.Requests(); requests != 0 {
		t.Errorf("%d requests, want none", requests)
	}
}

func TestStalledAndDeadHostsHoldUpNoOne(t *testing.T) {
	n, pds, s := newWorld(t)
	s.network.Timeout = time.Hour
	stalled, dead := n.NewPDS(), n.NewPDS()
	stalled.Set(atprototest.Stalled)
	dead.Set(atprototest.Down)
	n.Lose(func() {
		// They come first, and outnumber the readers.
		for i := range 2 * maxReadings {
			player(n, stalled, fmt.Sprint("empty-", i, ".test"), 0)
		}
		player(n, stalled, "stalled.test", 30)
		player(n, dead, "dead.test", 20)
		player(n, pds, "well.test", 10)
	})
	s.start()
	s.shows("well.test 10")
	s.await("tried again", func() bool { return dead.Requests() > 1 && stalled.Requests() > 0 })
	if requests := stalled.Requests(); requests != 1 {
		t.Errorf("%d requests to one host at once, want 1", requests)
	}

	dead.Set(atprototest.Up)
	s.shows("dead.test 20, well.test 10")
	stalled.Set(atprototest.Up)
	s.settles("stalled.test 30, dead.test 20, well.test 10")
}

func TestHostThatTimesOutIsRested(t *testing.T) {
	n, pds, s := newWorld(t)
	s.network.Timeout = 100 * time.Millisecond
	a, b := player(n, pds, "a.test", 20), player(n, pds, "b.test", 10)
	pds.Set(atprototest.Stalled)
	f, ctx := New(s.db, s.network, s.config), t.Context()
	if err := s.db.QueueRepositories(ctx, []string{a.DID}, 0); err != nil {
		t.Fatal(err)
	}
	busy := newHosts()
	s.await("timed out", func() bool {
		r := s.queued()[0]
		busy.claim(r.DID, r.Host)
		defer busy.release(r.DID)
		f.attempt(ctx, r, busy)
		return pds.Requests() > 0
	})
	host := s.queued()[0].Host
	if !s.failed(a) || busy.claim(b.DID, host) {
		t.Errorf("%s is tried again at once", host)
	}
	busy.survey(n.Now().Add(restTimeouts * s.network.Timeout))
	if !busy.claim(b.DID, host) {
		t.Errorf("%s is never tried again", host)
	}
}

func TestFailedReadingKeepsScoresAndFollowsAMove(t *testing.T) {
	n, pds, s := newWorld(t)
	a := player(n, pds, "a.test", 10)
	s.start()
	s.settles("a.test 10")

	pds.Set(atprototest.Down)
	a.Rename("b.test")
	s.await("failed", func() bool { return s.failed(a) })
	s.shows("b.test 10")

	n.Lose(func() { a.Put(collection, "first", claim(20)) })
	a.MoveTo(n.NewPDS())
	s.settles("b.test 20")
}

func TestStreamNeedsNoRelayAndStoppingNoNetwork(t *testing.T) {
	n, pds, s := newWorld(t)
	s.network.Timeout = time.Hour
	n.Lose(func() { player(n, pds, "old.test", 20) })
	a := player(n, pds, "new.test", 10)
	n.Relay.Set(atprototest.Down)
	f, stop := s.start()
	s.settles("new.test 10")
	n.Relay.Set(atprototest.Up)
	s.settles("old.test 20, new.test 10")

	pds.Set(atprototest.Stalled)
	requests := pds.Requests()
	a.Rename("renamed.test")
	s.await("asked the PDS", func() bool { return pds.Requests() > requests })
	n.Jetstream.Set(atprototest.Stalled)
	s.await("offline and dialling", func() bool { return !f.Online() && n.Jetstream.Requests() > 1 })
	stop()
	if !slices.ContainsFunc(s.queued(), func(r store.Reading) bool { return r.DID == a.DID && r.Failures == 0 }) {
		t.Errorf("the interrupted reading is not left for the next node: %v", s.queued())
	}
}

func TestBackOffDoublesUpToItsLimit(t *testing.T) {
	for failures, most := range map[int]time.Duration{0: time.Second, 1: 2 * time.Second, 6: 64 * time.Second, 1000: 64 * time.Second} {
		if wait := backOff(time.Second, failures, serviceDoublings); wait > most || wait < most*3/4 {
			t.Errorf("after %d earlier failures the wait is %v, want up to a quarter less than %v", failures, wait, most)
		}
	}
}

func TestReplaysTakeAQuarterOfTheTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, start := newPace(), time.Now()
		for range 1100 {
			if err := p.do(t.Context(), func() { time.Sleep(10 * time.Millisecond) }); err != nil {
				t.Fatal(err)
			}
		}
		// Of the 11 s of work, the first is free.
		if took := time.Since(start).Round(time.Second); took != 40*time.Second {
			t.Errorf("took %v, want 40 s", took)
		}
	})
}
