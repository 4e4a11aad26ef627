package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// minpentaiTable asks for a turn every 12 steps, and so 8 in all.
func minpentaiTable() api.CreateRequest {
	return api.CreateRequest{Game: "minpentai", Options: game.Options{"rule": "cost3"}}
}

// turns returns the actions of a finished round, in which a space separates placements.
func (h *host) turns(id string) string {
	h.Helper()
	return strings.Join(get[game.Record](h.visitor(), "/matches/"+id+"/record").Actions, " | ")
}

func TestSimultaneousGameToItsEndAndAgain(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		cyan, amber, now := h.pair(minpentaiTable())
		want(s, "the setup's clock", fmt.Sprint(*now.Clock), "{90000 0 [90000 90000] [0 1]}")
		want(s, "an illegal action's status", amber.try(now, api.Act, "T0,0").status, 422)
		s.pass(10 * time.Second)
		sealed := amber.must(now, api.Act, "S14,0")
		want(s, "after one commit", fmt.Sprint(sealed.Turn, sealed.ToMove, sealed.Clock.Running), "0 [0] [0]")
		want(s, "a second commit", amber.try(sealed, api.Act, "-").code(), "not_your_turn")
		played := cyan.must(now, api.Act, "T0,0") // decided before amber's commit
		want(s, "after both", fmt.Sprint(played.Turn, *played.Clock, played.Draft), "1 {45000 0 [45000 45000] [0 1]}")
		want(s, "a commit for the turn before", cyan.try(now, api.Act, "-").code(), "stale_revision")
		want(s, "an undo", cyan.try(played, api.OfferUndo, "").code(), "no_undo")
		want(s, "the record", cyan.do("GET", "/matches/"+now.ID+"/record", nil).code(), "record_sealed")

		for turn := 1; turn < 8; turn++ {
			for _, player := range []browser{cyan, amber} {
				played = accepted[api.Snapshot](player, player.post(now.ID, api.Command{Type: api.Act, Turn: turn, Action: "-"}))
			}
		}
		want(s, "result", *played.Result, game.Result{Reason: "limit", Winner: 0})
		want(s, "turns", h.turns(now.ID), "T0,0 | S14,0"+strings.Repeat(" | -", 14))

		again := cyan.must(amber.must(played, api.OfferRematch, ""), api.AcceptRematch, "")
		want(s, "a commit for the same turn of the round before", cyan.try(now, api.Act, "-").code(), "stale_revision")
		want(s, "the new round's record", cyan.do("GET", "/matches/"+now.ID+"/record", nil).code(), "record_sealed")
		first := get[game.Record](cyan, "/matches/"+now.ID+"/record?round=1")
		cyan.must(again, api.Resign, "")
		second := get[game.Record](cyan, "/matches/"+now.ID+"/record")
		want(s, "the resignation", *second.Ending, game.Result{Reason: game.Resignation, Winner: 0})
		want(s, "the same seed again", second.Seed == first.Seed, false)
	})
}

func TestLatestLegalDraftStandsOnAnyNode(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		a := s.start()
		cyan, amber, now := a.pair(minpentaiTable())
		s.pass(time.Second)
		early := api.Command{ID: "early", Type: api.Draft, Action: "S0,0"}
		first := cyan.post(now.ID, early)
		want(s, "the answer's clock", accepted[api.Snapshot](cyan, first).Clock.RemainingMs[0], 89_000)
		s.pass(time.Second)
		cyan.must(now, api.Draft, "T0,0 S0,1")
		want(s, "an illegal draft's status", cyan.try(now, api.Draft, "T14,0").status, 422)
		want(s, "a late repeat of the first", cyan.post(now.ID, early).body, first.body)
		amber.must(now, api.Draft, "S14,9")
		amber.must(now, api.Act, "S14,0")

		a.stop()
		b := s.start()
		want(s, "amber's commit", amber.at(b).look(now.ID).Draft, "S14,0")
		reloaded := cyan.at(b).connect()
		reloaded.send(api.ClientMessage{Type: api.SendWatchMatch, Match: now.ID})
		kept := reloaded.nextOf(api.PushSnapshot).Snapshot
		want(s, "cyan's draft", kept.Draft, "T0,0 S0,1")
		want(s, "cyan's clock", kept.Clock.RemainingMs[0], 88_000)
		s.pass(90 * time.Second) // SQLite's restart gives back the time since the last heartbeat, which may be both seconds
		want(s, "its draft in the next turn", reloaded.nextOf(api.PushSnapshot).Snapshot.Draft, "")
		s.pass(45 * time.Second)
		cyan.at(b).must(b.await(now.ID, "a turn of nothing", afterTurn(2)), api.Resign, "")
		want(s, "turns", b.turns(now.ID), "T0,0 S0,1 | S14,0 | - | -")
	})
}

func TestSilencePausesAndThenForfeits(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.node.ReconnectGrace = 3 * time.Second
		h := s.start()
		cyan, amber, now := h.pair(minpentaiTable())
		amber.must(now, api.Act, "-")
		cyan.must(now, api.Act, "-")
		socket := amber.connect()
		s.pass(5 * time.Second)
		socket.close()
		h.awaitMetric("tabletope_sockets 0")

		s.pass(4 * time.Second)
		away := h.await(now.ID, "amber away", func(m api.Snapshot) bool { return !m.Players[1].Connected })
		want(s, "4 s after it left", fmt.Sprint(away.Phase, *away.Deadline), "playing{forfeit 71000}")
		s.pass(41 * time.Second)
		paused := h.await(now.ID, "a pause", inPhase(api.Paused))
		want(s, "the clock, stopped 15 s after it left", fmt.Sprint(paused.Clock.RemainingMs, paused.Clock.Running), "[25000 25000] []")
		s.pass(30 * time.Second)
		want(s, "result", *h.await(now.ID, "the end", inPhase(api.Finished)).Result, game.Result{Reason: game.Abandonment, Winner: 0})
		want(s, "turns", h.turns(now.ID), "- | -")
	})
}

func TestSocketThatFellSilentWasLastHeardBeforeItWasDropped(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.server.SocketTimeout = 10 * patience
		h := s.start()
		_, amber, now := h.pair(minpentaiTable())
		socket := amber.connect()
		socket.send(api.ClientMessage{Type: api.SendWatchMatch, Match: now.ID})
		socket.nextOf(api.PushSnapshot)
		s.until("a ping goes unanswered", h.onlySocket().liveness.unanswered.Load)
		s.pass(10 * time.Second)
		socket.close()
		away := h.await(now.ID, "amber away", func(m api.Snapshot) bool { return !m.Players[1].Connected })
		want(s, "deadline", *away.Deadline, api.Deadline{Type: api.DeadlineClose, InMs: 65_000})
	})
}

func TestAbsenceDuringSetupCancels(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		request := minpentaiTable()
		request.Visibility, request.PauseMs, request.ForfeitMs = api.Private, 20_000, 600_000
		cyan, amber, now := h.pair(request)
		watcher := cyan.connect()
		watcher.send(api.ClientMessage{Type: api.SendWatchMatch, Match: now.ID})
		amber.connect().close()
		away := watcher.next("amber away", func(m api.ServerMessage) bool { return m.Snapshot.Deadline != nil }).Snapshot
		want(s, "deadline", *away.Deadline, api.Deadline{Type: api.DeadlineClose, InMs: 620_000})
		s.pass(620 * time.Second)
		closed := watcher.next("the end", func(m api.ServerMessage) bool { return m.Snapshot.Phase == api.Closed }).Snapshot
		want(s, "result", closed.Result, nil)
		want(s, "a stranger's look", h.visitor().do("GET", "/matches/"+now.ID, nil).code(), "private_match")
		want(s, "games in the history", get[api.Page](cyan, "/history").Total, 0)
		want(s, "the unfinished match", get[api.Session](cyan, "/session").Guest.Match, nil)
	})
}

func TestBothSeatsCommitAtOnce(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		nodes := []*host{s.start(), s.start()}
		cyan, amber, now := nodes[0].pair(minpentaiTable())
		var wanted []string
		for turn := range 8 {
			actions := []string{fmt.Sprint("S0,", turn), fmt.Sprint("S14,", turn)}
			want(s, "outcomes", outcomes(func(i int) reply { // each through both nodes
				command := api.Command{ID: fmt.Sprint(turn), Type: api.Act, Turn: turn, Action: actions[i/2]}
				return []browser{cyan, amber}[i/2].at(nodes[i%2]).post(now.ID, command)
			}), "ok ok ok ok")
			wanted = append(wanted, actions...)
		}
		want(s, "turns", nodes[1].turns(now.ID), strings.Join(wanted, " | "))
	})
}

func TestLobbyListsAGameWithoutASurface(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		h.guest("Ada").create(minpentaiTable())
		h.guest("Bo").create(api.CreateRequest{Options: game.Options{"surface": "torus"}})
		for query, total := range map[string]int{"": 2, "game=minpentai": 1, "surface=torus": 1, "game=minpentai&surface=torus": 0} {
			want(s, query, get[api.Page](h.visitor(), "/lobby?"+query).Total, total)
		}
	})
}
