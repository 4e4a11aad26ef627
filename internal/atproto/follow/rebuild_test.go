package follow

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/atproto/atprototest"
	"github.com/tabletope/tabletope/internal/scores"
)

func TestRebuildPagesThroughEveryRepository(t *testing.T) {
	n, pds, s := newWorld(t)
	n.SetFaults(atprototest.Faults{PageSize: 2, Repeat: true})
	run := played(t, 1, 10)
	forged, foreign := run, claim(900)
	forged.Value++
	foreign.Site = "tessera"
	n.Lose(func() {
		many := n.NewAccount(pds, "many.test")
		for i := range 7 {
			many.Put(collection, fmt.Sprint("key-", i), claim(800-i)) // the best is on the last page
		}
		n.NewAccount(pds, "forged.test").Put(collection, "first", forged)
		n.NewAccount(pds, "foreign.test").Put(collection, "first", foreign)
		player(n, pds, "emptied.test", 700).Delete(collection, "first")
		player(n, pds, "away.test", 600).SetStatus(atprototest.Deactivated)
		player(n, pds, "gone.test", 500).SetStatus(atprototest.Deleted)
		player(n, pds, "liar.test", 400).Claim("many.test")
		n.NewAccount(n.NewPDS(), "real.test").Put(collection, "first", run)
	})
	s.start()
	s.settles("many.test 800, ? 400, " + row("real.test", run.Value, true))
}

func TestNothingFallsBetweenRebuildAndStream(t *testing.T) {
	n, pds, s := newWorld(t)
	var early *atprototest.Account
	n.Lose(func() { early = player(n, pds, "early.test", 50) })
	n.Jetstream.Set(atprototest.Down)
	s.start()
	s.settles("early.test 50")

	early.Delete(collection, "first")
	player(n, pds, "late.test", 40)
	n.Advance(time.Hour)
	n.Jetstream.Set(atprototest.Up)
	s.settles("late.test 40")
}

func TestOldCursorCausesRebuild(t *testing.T) {
	n, pds, s := newWorld(t)
	s.config.RebuildEvery = 1000 * time.Hour
	kept, emptied, away := player(n, pds, "kept.test", 50), player(n, pds, "emptied.test", 40), player(n, pds, "away.test", 30)
	_, stop := s.start()
	s.settles("kept.test 50, emptied.test 40, away.test 30")
	stop()

	kept.Rename("renamed.test")
	emptied.Delete(collection, "first")
	away.SetTakenDown(true) // which drops it from the relay's list
	player(n, pds, "new.test", 20)
	n.Advance(48 * time.Hour)
	s.start()
	s.settles("renamed.test 50, new.test 20")

	// The same holds for a node that stays up while Jetstream is away.
	n.Jetstream.Set(atprototest.Stalled)
	n.Lose(func() { kept.Delete(collection, "first") })
	n.Advance(48 * time.Hour)
	n.Jetstream.Set(atprototest.Down)
	s.settles("new.test 20")
}

func TestDailyRebuildMendsLostEvents(t *testing.T) {
	n, pds, s := newWorld(t)
	a := player(n, pds, "a.test", 50)
	early := claim(70)
	early.CreatedAt = n.Now().Add(time.Hour).Format(time.RFC3339)
	n.NewAccount(pds, "early.test").Put(collection, "first", early)
	f, _ := s.start()
	s.settles("a.test 50")
	s.await("connected", f.Online)

	n.Lose(func() { a.Put(collection, "first", claim(60)) })
	n.Advance(25 * time.Hour)
	s.settles("early.test 70, a.test 60")
}

func TestRebuildReadsAnAccountThatPostedHere(t *testing.T) {
	n, pds, s := newWorld(t)
	// The relay has never heard of its record, which has since been deleted.
	a := n.NewAccount(pds, "a.test")
	score, err := scores.Accept(a.DID, "first", encode(t, claim(50)), n.Now())
	if err != nil {
		t.Fatal(err)
	}
	if err := s.db.PutNetworkScore(t.Context(), score); err != nil {
		t.Fatal(err)
	}
	s.shows("? 50")
	s.start()
	s.settles("")
}

func TestAccountsAndTheirRecordsAreBounded(t *testing.T) {
	n, pds, s := newWorld(t)
	s.config.MaxAccounts, s.config.MaxRecords = 2, 3
	var many, few *atprototest.Account
	n.Lose(func() {
		many, few = n.NewAccount(pds, "many.test"), player(n, pds, "few.test", 1)
		for i := range 5 {
			many.Put(collection, fmt.Sprint("key-", i), claim(100-i))
		}
		player(n, pds, "third.test", 500)
	})
	s.start()
	s.settles("many.test 98, few.test 1") // keys 4, 3 and 2

	// The stream keeps the same three as a rebuild would.
	player(n, pds, "fourth.test", 600)
	many.Put(collection, "a-low-key", claim(700))
	many.Delete(collection, "key-4")
	few.Put(collection, "first", claim(2))
	s.settles("many.test 99, few.test 2")
}

func TestEndlessListsAreCutShort(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and with only one reader")
	}
	n, pds, s := newWorld(t)
	n.SetFaults(atprototest.Faults{PageSize: 1})
	n.Lose(func() {
		a := n.NewAccount(pds, "a.test")
		for i := range maxRecordPages + 10 {
			a.Put(collection, fmt.Sprintf("key-%03d", i), claim(1000-i))
		}
	})
	s.start()
	s.settles("a.test 990")
}

func TestPageTooLongIsAskedForInParts(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and with only one reader")
	}
	n, pds, s := newWorld(t)
	n.Lose(func() {
		a := player(n, pds, "a.test", 50)
		for i := range 26 {
			a.Put(collection, fmt.Sprint("key-", i), map[string]string{"site": "other", "notes": strings.Repeat("x", 162_000)})
		}
	})
	s.start()
	s.settles("a.test 50")
}
