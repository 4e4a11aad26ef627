package server

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// desert starts a game and has black, who is to move, leave it.
func (h *host) desert() (black browser, paused api.Snapshot) {
	h.Helper()
	black, _, started := h.pair(api.CreateRequest{})
	black.connect().close()
	return black, h.await(started.ID, "a pause", inPhase(api.Paused))
}

func afterTurn(turn int) func(api.Snapshot) bool {
	return func(s api.Snapshot) bool { return s.Turn == turn }
}

func TestComputerTakesOverAndGivesBack(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		black, paused := h.desert()
		want(s, "deadline", *paused.Deadline, api.Deadline{Type: api.DeadlineTakeover, InMs: 90_000})
		s.pass(90 * time.Second)
		want(s, "black", h.await(paused.ID, "its move", afterTurn(1)).Players[0].Computer, true)
		want(s, "black on its return", black.look(paused.ID).Players[0].Computer, false)
	})
}

func TestReturnCancelsTheSearch(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		searching := make(chan struct{}, 16)
		s.node.Computer = computer(func(ctx context.Context, legal []string) string {
			searching <- struct{}{}
			<-ctx.Done()
			return legal[0]
		})
		a := s.start()
		black, paused := a.desert()
		s.pass(90 * time.Second)
		<-searching
		s.node.Workers = 0
		black = black.at(s.start())
		black.must(black.look(paused.ID), api.Act, "h8")
		a.awaitMetric(`tabletope_computer_turns_total{outcome="discarded"} 1`)
		want(s, "actions", a.actions(paused.ID), "h8")
	})
}

func TestStaleResultIsDiscarded(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		searching, finish := make(chan struct{}, 16), make(chan struct{})
		s.node.Poll = forever
		s.node.Computer = computer(func(ctx context.Context, legal []string) string {
			searching <- struct{}{}
			select {
			case <-finish:
			case <-ctx.Done():
			}
			return legal[0]
		})
		h := s.start()
		black, paused := h.desert()
		s.pass(90 * time.Second)
		<-searching
		// Black returns through a node that tells no one, so the search runs to its end.
		silent := s.join()
		guest, _ := silent.Identify(s.Context(), strings.TrimPrefix(black.header.Get("Cookie"), cookieName+"="))
		silent.Connect(s.Context(), guest.ID)
		close(finish)
		h.awaitMetric(`tabletope_computer_turns_total{outcome="discarded"} 1`)
		want(s, "actions", h.actions(paused.ID), "")
	})
}

func TestTakeoverAgainstReturn(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		a, b := s.start(), s.start()
		for i := range 5 {
			black, paused := a.desert()
			s.pass(90 * time.Second)
			time.Sleep(time.Duration(i) * 5 * time.Millisecond) // to meet each stage of the takeover
			back := black.at(b).look(paused.ID)
			want(s, "black", back.Players[0], api.Player{Name: back.Players[0].Name, Connected: true, Assisted: back.Turn == 1, CanUndo: back.Turn == 1})
			if back.Turn == 0 {
				black.must(back, api.Act, "h8")
			}
			want(s, "actions", a.actions(paused.ID), []string{"h8", "a1"}[back.Turn])
		}
	})
}

func TestTurnedAwayJobsAreNotLost(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		var searches atomic.Int32
		proceed := make(chan struct{})
		s.node.Workers, s.node.Jobs = 1, 1
		s.node.Computer = computer(func(_ context.Context, legal []string) string {
			want(s, "searches at once", searches.Add(1), 1)
			defer searches.Add(-1)
			<-proceed
			return legal[0]
		})
		h := s.start()
		var ids []string
		for range 3 {
			_, paused := h.desert()
			ids = append(ids, paused.ID)
		}
		s.pass(90 * time.Second)
		for _, id := range ids {
			h.await(id, "the takeover", inPhase(api.Playing))
		}
		close(proceed)
		for _, id := range ids {
			h.await(id, "its move", afterTurn(1))
		}
	})
}

func TestBadSearchesAreTriedAgain(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		var attempts atomic.Int32
		s.node.Think, s.node.Watchdog = time.Millisecond, 200*time.Millisecond
		s.node.Computer = computer(func(_ context.Context, legal []string) string {
			switch attempts.Add(1) {
			case 1:
				<-s.Context().Done() // deaf to its own context
			case 2:
				panic("in a search")
			case 3:
				return "z99"
			}
			return legal[0]
		})
		h := s.start()
		_, paused := h.desert()
		s.pass(90 * time.Second)
		h.awaitMetric(`tabletope_computer_turns_total{outcome="overran"} 1`)
		s.until("a good search", func() bool {
			s.pass(time.Second) // towards the end of the lease
			return h.actions(paused.ID) == "a1"
		})
		want(s, "all the bad searches came first", attempts.Load() >= 4, true)
	})
}

func TestRequestsArePresenceAndTablesExpire(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.node.RequestPresence = 15 * time.Second
		h := s.start()
		hasty := h.guest("Ada").create(api.CreateRequest{})
		patient := h.guest("Bo").create(api.CreateRequest{Visibility: api.Private, WaitMs: time.Hour.Milliseconds()})
		s.pass(16 * time.Second)
		away := h.await(hasty.ID, "the host away", func(m api.Snapshot) bool { return !m.Players[hasty.Seat].Connected })
		want(s, "deadline", *away.Deadline, api.Deadline{Type: api.DeadlineClose, InMs: 120_000})
		s.pass(40 * time.Minute)
		h.await(hasty.ID, "its closing", inPhase(api.Closed))
		joined := h.guest("Cy").must(patient, api.Join, "")
		want(s, "phase with the host away", joined.Phase, api.Paused)
	})
}

func TestAbandonmentAndCleanup(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.node.CleanupEvery, s.node.SessionLifetime = 10*time.Millisecond, 45*day
		h := s.start()
		black, white, now := h.pair(api.CreateRequest{})
		black.connect().close()
		white.connect().close()
		h.await(now.ID, "both away", func(m api.Snapshot) bool { return m.Deadline != nil && m.Deadline.Type == api.DeadlineAbandon })
		s.pass(30 * day)
		want(s, "result", *h.await(now.ID, "its closing", inPhase(api.Closed)).Result, game.Result{Reason: game.Abandonment, Winner: game.NoSeat})
		get[api.Session](black, "/session") // renews it

		s.pass(29 * day)
		s.until("one session is left", func() bool { return storetest.Count(s.T, s.location, "guests") == 1 })
		want(s, "games in the history", get[api.Page](black, "/history").Total, 1)
		s.pass(day)
		s.until("the match is gone", func() bool { return storetest.Count(s.T, s.location, "matches") == 0 })
		want(s, "events and members", storetest.Count(s.T, s.location, "events")+storetest.Count(s.T, s.location, "members"), 0)
		want(s, "code", black.do("GET", "/matches/"+now.ID, nil).code(), "no_match")
	})
}

func TestDowntimeIsOnNobodysClock(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.node.Outage = 30 * time.Second
		h := s.start()
		black, _, now := h.pair(api.CreateRequest{Clock: &api.TimeControl{InitialMs: 20_000, IncrementMs: 1000}})
		h.stop()
		s.pass(time.Hour)
		h = s.start()
		s.pass(time.Hour) // and this time the node is frozen, not stopped
		now = black.at(h).must(now, api.Act, "h8")
		want(s, "black's clock", now.Clock.RemainingMs[0], 21_000)
		s.pass(20 * time.Second)
		want(s, "result", *h.await(now.ID, "the flag", inPhase(api.Finished)).Result, game.Result{Reason: game.Time, Winner: 0})
	})
}
