package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/node"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

func TestGameWithUndoAndRematch(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		black, white, now := h.pair(api.CreateRequest{Options: game.Options{"surface": "klein"}})
		want(s, "white first", white.try(now, api.Act, "h8").code(), "not_your_turn")
		want(s, "a spectator's move", h.guest("Cy").try(now, api.Act, "h8").code(), "not_a_player")
		now = black.must(now, api.Act, "h8")
		want(s, "an illegal move's status", white.try(now, api.Act, "h8").status, 422)
		now = white.must(black.must(now, api.OfferUndo, ""), api.AcceptUndo, "")
		for i, action := range strings.Fields("a1 a3 b1 b3 c1 c3 d1 d3 e1") {
			now = []browser{black, white}[i%2].must(now, api.Act, action)
		}
		want(s, "result", *now.Result, game.Result{Reason: "five", Winner: 0})
		want(s, "the unfinished match", get[api.Session](black, "/session").Guest.Match, nil)

		offered := white.must(now, api.OfferRematch, "")
		elsewhere := white.create(api.CreateRequest{})
		want(s, "a rematch with someone at another table", black.try(offered, api.AcceptRematch, "").code(), "opponent_busy")
		white.must(elsewhere, api.Close, "")
		s.pass(time.Second)
		now = black.must(offered, api.AcceptRematch, "")
		want(s, "round and seat", fmt.Sprint(now.Round, now.Seat), "2 1")
		white.must(now, api.Act, "h8")

		fresh := s.start().visitor() // with nothing cached
		want(s, "the second round", fresh.actions(now.ID), "h8")
		first, err := s.node.Games.Replay(get[game.Record](fresh, "/matches/"+now.ID+"/record?round=1"))
		if err != nil || len(first.Record().Actions) != 9 || first.Turn().Result.Reason != "five" {
			s.Errorf("the first round replays as %v, %v", first, err)
		}
		want(s, "a third round", fresh.do("GET", "/matches/"+now.ID+"/record?round=3", nil).code(), "no_round")
		var history []string
		for _, m := range get[api.Page](white, "/history").Matches {
			history = append(history, fmt.Sprint(m.Round, " ", m.Phase, " ", m.Seat))
		}
		want(s, "history", strings.Join(history, ", "), "2 playing 0, 1 finished 1")
	})
}

func TestGameOfGoWithDeadStones(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		options := game.Options{"surface": "cubic", "size": 2, "komi": 6.5, "scoring": "agreed"}
		black, white, now := s.start().pair(api.CreateRequest{Game: "go", Options: options})
		for i, action := range []string{"0,0,0", "1,1,1", "pass", "pass", "dead 1,1,1", "accept"} {
			now = []browser{black, white}[i%2].must(now, api.Act, action)
		}
		want(s, "result", *now.Result, game.Result{Reason: "score", Winner: 0})
		want(s, "komi", get[game.Record](black, "/matches/"+now.ID+"/record").Options["komi"], any(6.5))
	})
}

func TestRetryGetsTheFirstAnswer(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		ada, request := h.guest("Ada"), `{"id":"桌 1","game":"gomoku"}`
		created := ada.do("POST", "/matches", request)
		want(s, "a repeated creation", ada.do("POST", "/matches", request).body, created.body)
		second := ada.do("POST", "/matches", `{"id":"2","game":"gomoku"}`).Error
		want(s, "a second table", second.Code+second.Match, "already_playing"+accepted[api.Snapshot](ada, created).ID)

		black, white, now := h.pair(api.CreateRequest{Clock: &api.TimeControl{InitialMs: 60_000}})
		move := api.Command{ID: "move", Type: api.Act, Revision: now.Revision, Action: "h8"}
		first := black.post(now.ID, move)
		s.pass(time.Second)
		white.must(black.must(black.look(now.ID), api.OfferUndo, ""), api.AcceptUndo, "")
		want(s, "a repeat after the move was undone", black.at(s.start()).post(now.ID, move).body, first.body)
		want(s, "actions", h.actions(now.ID), "")
		move.Action = "h9"
		want(s, "another body", black.post(now.ID, move).code(), "id_reused")
		want(s, "another guest with that id", white.post(now.ID, move).code(), "stale_revision")
	})
}

func TestPrivateTable(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		ada, bo := h.guest("<b>Ada</b>"), h.guest("Bo")
		table := ada.create(api.CreateRequest{Visibility: api.Private})
		want(s, "tables in the lobby", get[api.Page](bo, "/lobby").Total, 0)
		want(s, "seat from opening the link", bo.look(table.ID).Seat, game.NoSeat)
		invitation, _ := h.server.Invitation(s.Context(), table.ID)
		want(s, "invitation", invitation.Host+" "+invitation.Phase, "<b>Ada</b> waiting")
		stranger := h.visitor().connect()
		stranger.send(api.ClientMessage{Type: api.SendWatchMatch, Match: table.ID})
		stranger.nextOf(api.PushSnapshot)

		bo.must(table, api.Join, "")
		message, _ := stranger.read()
		if message.Error == nil || message.Error.Code != "private_match" {
			s.Errorf("a stranger was sent %+v", message)
		}
		for _, path := range []string{"", "/record"} {
			want(s, "a stranger's look", h.visitor().do("GET", "/matches/"+table.ID+path, nil).code(), "private_match")
		}
		_, found := h.server.Invitation(s.Context(), table.ID)
		want(s, "invitation found after the start", found, false)
		want(s, "games in a player's history", get[api.Page](bo, "/history").Total, 1)
		want(s, "games in a visitor's history", get[api.Page](h.visitor(), "/history").Total, 0)
	})
}

func TestSocket(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		lobby := h.visitor().connect()
		lobby.send(api.ClientMessage{Type: api.SendWatchLobby, Query: &api.Query{Topology: "torus"}})
		want(s, "query", *lobby.nextOf(api.PushLobby).Query, api.Query{Page: 1, PageSize: 8, Surface: "torus"})
		black, white, now := h.pair(api.CreateRequest{Options: game.Options{"surface": "torus"}})
		lobby.next("the game", func(m api.ServerMessage) bool { return m.Page.Total == 1 && m.Page.Matches[0].Phase == api.Playing })

		mover, opponent := black.connect(), white.connect()
		want(s, "the match in the greeting", *mover.hello.Guest.Match, now.ID)
		opponent.send(api.ClientMessage{Type: api.SendWatchMatch, Match: now.ID})
		move := api.ClientMessage{Type: api.SendCommand, Match: now.ID, Command: &api.Command{ID: "m", Type: api.Act, Revision: now.Revision, Action: "h8"}}
		lobby.send(move)
		want(s, "a visitor's command", lobby.nextOf(api.PushAnswer).Error.Code, "no_session")
		mover.send(move)
		want(s, "the answer's id", mover.nextOf(api.PushAnswer).ID, "m")
		now = *opponent.next("the move", func(m api.ServerMessage) bool { return m.Snapshot.Turn == 1 }).Snapshot
		want(s, "the opponent's seat", now.Seat, 1)

		mover.send(api.ClientMessage{Type: api.SendWatchHistory})
		mover.nextOf(api.PushHistory)
		white.must(now, api.Resign, "")
		mover.next("the result", func(m api.ServerMessage) bool { return m.Page.Matches[0].Result != nil })
		lobby.next("an empty lobby", func(m api.ServerMessage) bool { return m.Page.Total == 0 })

		for message, code := range map[string]string{
			`{`: "bad_json", `{"type":"dance"}`: "bad_message", `{"type":"command"}`: "bad_message",
			`{"type":"watch_match","match":"\u0000"}`: "no_match", `{"type":"watch_lobby","query":{"page":-1}}`: "bad_query",
		} {
			lobby.send(message)
			want(s, message, lobby.nextOf(api.PushError).Error.Code, code)
		}
		lobby.send(`{"type":"ping"}`)
		lobby.nextOf(api.PushPong)
		go h.stop()
		for _, tab := range []*tab{lobby, mover, opponent} {
			want(s, "status at shutdown", tab.closure(), websocket.StatusGoingAway)
		}
	})
}

func TestPagingThroughAThousandTables(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.node.Poll = forever
		h := s.start()
		together(10, func(i int) {
			for j := range 100 {
				options := game.Options{"size": 5, "surface": []string{"klein", "torus", "torus", "torus"}[j%4]}
				guest := node.Guest{ID: fmt.Sprint(i, "-", j), Name: "Ada"}
				if _, err := h.server.node.Create(s.Context(), guest, api.CreateRequest{ID: "1", Game: "gomoku", Options: options}); err != nil {
					s.Error(err)
				}
			}
		})
		seen := map[string]bool{}
		for page := 1; page <= 21; page++ {
			for _, m := range get[api.Page](h.visitor(), fmt.Sprint("/lobby?pageSize=999&page=", page)).Matches {
				want(s, "seen twice", seen[m.ID], false)
				seen[m.ID] = true
			}
		}
		want(s, "tables seen", len(seen), 1000)
		for query, wanted := range map[string]string{
			"": "8 of 1000 in 125", "surface=klein&page=32": "2 of 250 in 32", "topology=torus&game=gomoku": "8 of 750 in 94", "game=go": "0 of 0 in 1",
		} {
			page := get[api.Page](h.visitor(), "/lobby?"+query)
			want(s, query, fmt.Sprint(len(page.Matches), " of ", page.Total, " in ", page.Pages), wanted)
		}
	})
}

func TestPanickingGameKeepsItsRevision(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		black, _, now := h.pair(api.CreateRequest{Game: "fragile"})
		for _, action := range []string{"a1", "b1"} {
			want(s, action, black.try(now, api.Act, action).code(), "game_failed")
		}
		want(s, "revision", black.look(now.ID).Revision, now.Revision)
		now = black.must(now, api.Act, "c1")
		want(s, "a secret record", black.do("GET", "/matches/"+now.ID+"/record", nil).code(), "record_sealed")
		black.must(now, api.Resign, "")
		want(s, "actions", h.actions(now.ID), "c1")
	})
}

func TestFailedWriteLeavesNoTrace(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		black, _, now := h.pair(api.CreateRequest{})
		mend := storetest.FailCommand(s.T, s.location, "doomed")
		move := api.Command{ID: "doomed", Type: api.Act, Revision: now.Revision, Action: "h8"}
		want(s, "code", black.post(now.ID, move).code(), "unavailable")
		want(s, "revision", black.look(now.ID).Revision, now.Revision)
		mend()
		want(s, "the retry's code", black.post(now.ID, move).code(), "")
		want(s, "actions", s.start().actions(now.ID), "h8")
	})
}

func TestMovesReplayNothingUnlessEvicted(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.node.CachedMatches = 1
		h := s.start()
		black, white, now := h.pair(api.CreateRequest{})
		white.must(black.must(now, api.Act, "h8"), api.Act, "h9")
		h.awaitMetric("tabletope_replays_total 0")
		h.pair(api.CreateRequest{})
		want(s, "actions after eviction", h.actions(now.ID), "h8 h9")
		want(s, "nothing replayed", strings.Contains(black.fetch("GET", "/metrics", nil).body, "tabletope_replays_total 0"), false)
	})
}
