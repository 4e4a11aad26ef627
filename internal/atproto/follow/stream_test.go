package follow

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/internal/atproto/atprototest"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

func encode(t testing.TB, value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestCommitsNeedNoPDS(t *testing.T) {
	n, pds, s := newWorld(t)
	a := player(n, pds, "a.test", 10)
	s.start()
	s.settles("a.test 10")
	pds.Set(atprototest.Down)

	a.Put(collection, "second", claim(50))
	s.settles("a.test 50")
	a.Put(collection, "second", claim(40))
	s.settles("a.test 40")
	a.Put(collection, "second", claim(5001)) // more than its steps allow
	s.settles("a.test 10")
	run := played(t, 2, 15)
	a.Put(collection, "second", run)
	s.settles(row("a.test", run.Value, true))
	run.Value++
	a.Put(collection, "second", run)
	s.settles("a.test 10")
	a.Delete(collection, "first")
	s.settles("")
}

func TestAccountAndIdentityEvents(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		n := atprototest.New(t, 1)
		pds, s := n.NewPDS(), newSite(t, n, location)
		a := player(n, pds, "a.test", 50)
		player(n, pds, "b.test", 40)
		s.start()
		s.settles("a.test 50, b.test 40")

		a.Rename("c.test")
		s.settles("c.test 50, b.test 40")
		a.Claim("b.test")
		s.settles("? 50, b.test 40")
		a.Rename("a.test")
		a.SetStatus(atprototest.Deactivated)
		s.settles("b.test 40")
		a.SetStatus(atprototest.Active)
		s.settles("a.test 50, b.test 40")

		// A takedown holds while the relay is away, although the PDS knows nothing of it.
		n.Relay.Set(atprototest.Down)
		a.SetTakenDown(true)
		s.await("asked the relay", func() bool { return s.failed(a) })
		s.shows("b.test 40")
		n.Relay.Set(atprototest.Up)
		s.settles("b.test 40")
		a.SetTakenDown(false)
		s.settles("a.test 50, b.test 40")

		a.SetStatus(atprototest.Deleted)
		s.settles("b.test 40")
		if rows := storetest.Count(t, location, "scores") + storetest.Count(t, location, "scorers WHERE name <> ''"); rows != 2 {
			t.Errorf("%d scores and names remain, want one of each", rows)
		}
	})
}

// commit returns Jetstream's message for a record of some points, or for 0 a deletion.
func commit(t testing.TB, did string, rev int64, points int) []byte {
	commit := map[string]any{"rev": syntax.NewTID(rev, 0), "collection": collection, "rkey": "first", "operation": "delete"}
	if points > 0 {
		commit["operation"], commit["record"] = "update", claim(points)
	}
	return encode(t, map[string]any{"did": did, "time_us": rev, "kind": "commit", "commit": commit})
}

func TestLaterRevisionWinsInAnyOrder(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		const did = "did:plc:a"
		s := newSite(t, atprototest.New(t, 1), location)
		f := New(s.db, s.network, s.config)
		var listing store.Listing
		hear := func(rev int64, points int) func() error {
			return func() error { return f.handle(t.Context(), commit(t, did, rev, points)) }
		}
		begin := func(rev int64) func() error {
			return func() (err error) {
				listing, err = s.db.BeginListing(t.Context(), did, revision(syntax.NewTID(rev, 0)))
				return err
			}
		}
		find := func(points int) func() error {
			return func() error {
				edit, _ := f.judge(t.Context(), did, "first", encode(t, claim(points)))
				return s.db.ApplyListed(t.Context(), listing, []store.Edit{edit})
			}
		}
		for _, step := range []struct {
			name string
			do   func() error
			want string
		}{
			{"an update", hear(2, 20), "? 20"},
			{"the creation before it", hear(1, 10), "? 20"},
			{"a deletion", hear(4, 0), ""},
			{"the update before it", hear(3, 30), ""},
			{"a listing", begin(5), ""},
			{"the same update, whose tombstone has gone", hear(3, 30), ""},
			{"what the listing finds", find(50), "? 50"},
			{"the deletion again", hear(4, 0), "? 50"},
			{"another listing", begin(6), "? 50"},
			{"a deletion during it", hear(7, 0), ""},
			{"a page fetched before that", find(60), ""},
			{"a new creation", hear(8, 80), "? 80"},
		} {
			if err := step.do(); err != nil || s.board() != step.want {
				t.Fatalf("after %s the board is %q, want %q; error: %v", step.name, s.board(), step.want, err)
			}
		}
	})
}

func TestRestartResumesBeforeTheStoredCursor(t *testing.T) {
	n, pds, s := newWorld(t)
	var a *atprototest.Account
	n.Lose(func() { a = player(n, pds, "a.test", 10) })
	f, stop := s.start()
	s.settles("a.test 10")
	before := n.Now().Truncate(time.Microsecond)
	a.Put(collection, "first", claim(20))
	after := n.Now()
	s.await("applied", func() bool { return f.progress.get().Cursor >= before.UnixMicro() })
	stop()

	a.Put(collection, "first", claim(30))
	n.Advance(time.Hour)
	requests := n.Relay.Requests()
	s.start()
	s.settles("a.test 30")
	if cursor := n.Cursors()[1].Add(10 * time.Second); cursor.Before(before) || cursor.After(after) {
		t.Errorf("resumed 10 s before %v, but the last event was between %v and %v", cursor, before, after)
	}
	if n.Relay.Requests() != requests {
		t.Error("a restart asked the relay")
	}
}

func TestBadMessagesAreSkipped(t *testing.T) {
	n, pds, s := newWorld(t)
	a := player(n, pds, "a.test", 10)
	s.start()
	s.settles("a.test 10")

	good := string(commit(t, a.DID, n.Now().Add(time.Hour).UnixMicro(), 900))
	for _, message := range []string{
		"", "[", `{"kind":"commit"}`, fmt.Sprintf(`{"did":%q,"kind":"new"}`, a.DID),
		strings.Replace(good, `"first"`, `"nul\u0000"`, 1),
		strings.Replace(good, a.DID, "did:key:a", 1),
		strings.Replace(good, collection, "com.example.score", 1),
		good + strings.Repeat(" ", maxMessage),
	} {
		n.Send(message)
	}
	a.Put(collection, "second", claim(20))
	s.settles("a.test 20")
	if connections := len(n.Cursors()); connections != 1 {
		t.Errorf("%d connections, want 1", connections)
	}

	// One of them was dated an hour ahead, and must not have taken the cursor there.
	n.Jetstream.Set(atprototest.Down)
	requests := n.Jetstream.Requests()
	s.await("reconnected", func() bool { return n.Jetstream.Requests() > requests })
	a.Put(collection, "second", claim(30))
	n.Jetstream.Set(atprototest.Up)
	s.settles("a.test 30")
}

func TestSilentSocketIsReplaced(t *testing.T) {
	n, _, s := newWorld(t)
	s.config.PingEvery, s.network.Timeout = time.Millisecond, 50*time.Millisecond
	n.SetFaults(atprototest.Faults{Deaf: true})
	s.start()
	s.await("reconnected", func() bool { return len(n.Cursors()) > 1 })
}

func FuzzParseEvent(f *testing.F) {
	f.Add(commit(f, "did:plc:a", 1, 10))
	f.Add(commit(f, "did:web:a.test", 2, 0))
	f.Add([]byte(`{"did":"did:plc:a","time_us":1,"kind":"account","account":{"active":false,"status":"deleted"}}`))
	f.Fuzz(func(t *testing.T, message []byte) {
		e, err := parseEvent(message)
		if err != nil {
			return
		}
		stored := []byte(e.DID.String() + e.Commit.Key.String())
		if len(stored) > maxDID+512 || slices.ContainsFunc(stored, func(b byte) bool { return b <= ' ' || b > '~' }) {
			t.Errorf("%q and %q are not fit to store", e.DID, e.Commit.Key)
		}
		if e.Kind == "commit" && (e.Commit.Key == "" || revision(e.Commit.Rev) < 0) {
			t.Errorf("a commit of key %q at revision %q", e.Commit.Key, e.Commit.Rev)
		}
	})
}
