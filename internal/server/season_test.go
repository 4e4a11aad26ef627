package server

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

const (
	bell       = 4 * time.Hour
	longSeason = 14 * day
	fastSeason = 20 * time.Minute
	// A newcomer's balance and the first sigil's price, by the rules.
	grant, floorPrice = 100_000_000, 3_000_000
)

// withSeasons runs a test on a site whose nodes will host seasons.
func withSeasons(t *testing.T, test func(*site)) {
	onEachDatabase(t, func(s *site) {
		s.node.Games = append(s.node.Games, season.Definition())
		s.node.Rules.Seasons.Game, s.node.Rules.Seasons.Choices = "season", game.Options{"crowd": 0}
		test(s)
	})
}

func (b browser) seasons() api.Seasons { return get[api.Seasons](b, "/seasons") }

func (b browser) openFast() reply {
	return b.do("POST", "/matches", api.CreateRequest{ID: rand.Text(), Game: "season"})
}

// play sends a command with no revision, and wants it accepted.
func (b browser) play(id, kind, action string) api.Snapshot {
	b.Helper()
	return b.must(api.Snapshot{ID: id}, kind, action)
}

func (b browser) refusal(id, kind, action string) string {
	b.Helper()
	return b.try(api.Snapshot{ID: id}, kind, action).code()
}

func (s *site) view(snapshot api.Snapshot) (view season.View) {
	s.Helper()
	if err := json.Unmarshal([]byte(asText(snapshot.View)), &view); err != nil {
		s.Fatal(err)
	}
	return view
}

// replayed checks that an ended season's record gives the view that the server shows.
func (h *host) replayed(id string) game.Record {
	h.Helper()
	record := get[game.Record](h.visitor(), "/matches/"+id+"/record")
	play, err := h.node.Games.Replay(record)
	if err != nil {
		h.Fatal(err)
	}
	want(h.site, "the replayed view", asText(play.View(game.NoSeat)), asText(h.view(h.visitor().look(id))))
	return record
}

func TestLongSeasonIsPlayedSettledAndFollowed(t *testing.T) {
	withSeasons(t, func(s *site) {
		s.node.Rules.Seasons.Limits = game.Options{"players": 2}
		a, b := s.start(), s.start()
		ada, bo, cy := a.guest("Ada"), b.guest("Bo"), a.guest("Cy")
		id := ada.seasons().Open
		want(s, "the other node's season", bo.seasons().Open, id)
		want(s, "a stranger's move", ada.refusal(id, api.Act, "plant 17"), "not_a_player")
		ada.play(id, api.Join, "")
		s.pass(time.Minute)
		bo.play(id, api.Join, "")
		want(s, "a second seat", ada.refusal(id, api.Join, ""), "already_seated")
		want(s, "a third player", cy.refusal(id, api.Join, ""), "table_full")
		want(s, "the balance after a sigil", s.view(ada.play(id, api.Act, "plant 17")).Wallet.Balance, grant-floorPrice)
		bo.play(id, api.Act, "plant 40")
		bo.play(id, api.Act, "buy 1000000")

		s.pass(longSeason)
		settled := b.await(id, "settlement", inPhase(api.Finished))
		want(s, "the last snapshot", asText(settled.Season), fmt.Sprintf(
			`{"fast":false,"number":1,"names":["Ada","Bo"],"speed":1,"elapsedMs":1209600000,"lengthMs":1209600000,"previous":null,"next":%q}`, bo.seasons().Open))
		record := a.replayed(id)
		want(s, "the record", strings.Join(append(record.Actions, record.Meta.Names...), ", "),
			"0 0 join, 60 1 join, 60 0 plant 17, 60 1 plant 40, 60 1 buy 1000000, 1209600 wait, Ada, Bo")
		want(s, "a late move", ada.refusal(id, api.Act, "claim"), "game_over")
		want(s, "continuing the long run", ada.refusal(id, api.Continue, ""), "already_continued")

		// Those who played before hold no seats, and Bo's purse waits through a season that he misses.
		second := cy.play(*settled.Season.Next, api.Join, "")
		want(s, "the previous season", *second.Season.Previous, id)
		want(s, "a newcomer's seat and balance", [2]int64{int64(second.Seat), s.view(second).Wallet.Balance}, [2]int64{0, grant})
		want(s, "the chest", s.view(second).Chest, s.view(settled).Settlement.Carried)
		want(s, "the pool", s.view(second).Pool, s.view(settled).Pool)
		want(s, "Ada's balance", s.view(ada.play(second.ID, api.Join, "")).Wallet.Balance, s.view(ada.look(id)).Wallet.Balance)
		s.pass(longSeason)
		third := bo.play(*a.await(second.ID, "settlement", inPhase(api.Finished)).Season.Next, api.Join, "")
		had, has := s.view(bo.look(id)).Wallet, s.view(third).Wallet
		if has.Balance != had.Balance || has.Tokens != had.Tokens || has.Balance == grant || third.Season.Number != 3 {
			s.Errorf("Bo left with %+v, and joins season %d with %+v", had, third.Season.Number, has)
		}
		if a.replayed(second.ID).Seed == record.Seed {
			s.Error("two seasons have one seed")
		}
		want(s, "seasons", storetest.Count(s, s.location, "matches"), 3)
	})
}

func TestBellsRingOnceOnTwoNodesAndAfterAnOutage(t *testing.T) {
	withSeasons(t, func(s *site) {
		a, b := s.start(), s.start()
		ada := a.guest("Ada")
		id := ada.seasons().Open
		ada.play(id, api.Join, "")
		rung := func(bells int) func(api.Snapshot) bool {
			return func(m api.Snapshot) bool { return s.view(m).Rung == bells }
		}
		for n := 1; n <= 3; n++ {
			s.pass(bell)
			a.await(id, "a bell", rung(n))
			b.await(id, "a bell", rung(n))
		}
		a.stop()
		b.stop()

		// Tables' clocks stand still through this. A node that fires no timers then takes a move.
		s.pass(5*bell + time.Second)
		s.node.Outage = time.Minute
		silent := s.join()
		guest, _ := silent.Identify(s.Context(), strings.TrimPrefix(ada.header.Get("Cookie"), cookieName+"="))
		moved, err := silent.Command(s.Context(), guest, id, api.Command{ID: "1", Type: api.Act, Action: "plant 17"})
		if err != nil || !rung(8)(moved) {
			s.Fatalf("a move after the outage got %v, or came before the eighth bell", err)
		}
		s.pass(2 * bell)
		a, b = s.start(), s.start()
		a.await(id, "the missed bells", rung(10))
		s.pass(longSeason)
		b.await(id, "settlement", inPhase(api.Finished))
		want(s, "the record", a.actions(id), "0 0 join 14400 wait 28800 wait 43200 wait 115201 0 plant 17 144001 wait 1209600 wait")
		want(s, "open seasons", storetest.Count(s, s.location, "matches WHERE ended_at IS NULL"), 1)
	})
}

func TestSeasonRacesAcrossTwoNodes(t *testing.T) {
	withSeasons(t, func(s *site) {
		s.node.Rules.Seasons.Limits, s.node.FastSeasons = game.Options{"players": 5}, 3
		nodes := make([]*host, 2)
		storetest.Open(s, s.location)
		together(2, func(i int) { nodes[i] = s.start() })
		want(s, "long seasons", storetest.Count(s, s.location, "matches"), 1)
		guests := func() (four []browser) {
			for i := range 4 {
				four = append(four, nodes[i%2].guest(strconv.Itoa(i)))
			}
			return four
		}
		players, late := guests(), guests()
		ada, long := players[0], api.Snapshot{ID: players[0].seasons().Open}
		want(s, "free seats", outcomes(func(i int) reply { return players[i].try(long, api.Join, "") }), "ok ok ok ok")
		want(s, "the last seat", outcomes(func(i int) reply { return late[i].try(long, api.Join, "") }), "ok table_full table_full table_full")
		want(s, "four sites", outcomes(func(i int) reply { return players[i].try(long, api.Act, fmt.Sprint("plant ", i)) }), "ok ok ok ok")
		want(s, "sales of one site", strings.Count(outcomes(func(i int) reply { return players[i].try(long, api.Act, "plant 9") }), "ok"), 1)
		buy := api.Command{ID: "same", Type: api.Act, Action: "buy 1000"}
		want(s, "one id", outcomes(func(i int) reply { return ada.at(nodes[i%2]).post(long.ID, buy) }), "ok ok ok ok")
		want(s, "actions", ada.look(long.ID).Turn, 5+4+1+1)
		buy.Action = "buy 2000"
		want(s, "the id again", ada.post(long.ID, buy).code(), "id_reused")

		want(s, "one a guest", outcomes(func(i int) reply { return ada.at(nodes[i%2]).openFast() }), "already_hosting already_hosting already_hosting ok")
		fast := api.Snapshot{ID: ada.openFast().Error.Match}
		want(s, "three a server", outcomes(func(i int) reply { return late[i].openFast() }), "ok ok too_many_seasons too_many_seasons")
		for _, friend := range players[1:] {
			friend.must(fast, api.Join, "")
		}
		s.pass(fastSeason)
		s.until("all are settled", func() bool { return storetest.Count(s, s.location, "season_places") == 0 })
		want(s, "one sequel", outcomes(func(i int) reply { return players[i].try(fast, api.Continue, "") }),
			"already_continued already_continued already_continued ok")
	})
}

func TestFastSeasonWithFriendsHasItsOwnRun(t *testing.T) {
	withSeasons(t, func(s *site) {
		a, b := s.start(), s.start()
		ada, bo, cy := a.guest("Ada"), b.guest("Bo"), b.guest("Cy")
		want(s, "the length on offer", ada.seasons().FastMs, fastSeason.Milliseconds())
		waiting := ada.create(api.CreateRequest{Game: "season", Options: game.Options{"crowd": 20}, WaitMs: 60_000})
		id := waiting.ID
		want(s, "the wait", fmt.Sprint(waiting.Phase, waiting.Season.ElapsedMs, waiting.Season.Speed, waiting.Host), "waiting-60000 1008 true")
		friend := bo.connect()
		friend.send(api.ClientMessage{Type: api.SendWatchMatch, Match: id})
		friend.send(api.ClientMessage{Type: api.SendCommand, Match: id, Command: &api.Command{ID: "1", Type: api.Join}})
		want(s, "the friend's seat", friend.nextOf(api.PushAnswer).Snapshot.Seat, 1)
		want(s, "an early move", bo.refusal(id, api.Act, "plant 1"), "not_started")
		want(s, "a friend's start", bo.refusal(id, api.Start, ""), "not_host")
		s.pass(time.Second)
		want(s, "the start", ada.play(id, api.Start, "").Season.ElapsedMs, 0)
		want(s, "a second start", ada.refusal(id, api.Start, ""), "already_started")
		want(s, "closing on a friend", ada.refusal(id, api.Close, ""), "not_alone")
		want(s, "an early sequel", ada.refusal(id, api.Continue, ""), "not_finished")
		s.pass(time.Second)
		want(s, "the game's time", s.view(ada.play(id, api.Act, "buy 5000000")).Now, 1008)
		seen := friend.next("Ada's move", func(m api.ServerMessage) bool { return m.Snapshot != nil && s.view(*m.Snapshot).Now == 1008 })
		want(s, "the wallet that Bo is sent", s.view(*seen.Snapshot).Wallet.Balance, grant)

		s.pass(fastSeason)
		friend.next("settlement", func(m api.ServerMessage) bool { return m.Snapshot.Phase == api.Finished })
		a.replayed(id)
		want(s, "a stranger's sequel", cy.refusal(id, api.Continue, ""), "not_a_player")
		accepted[api.Snapshot](ada, ada.post(id, api.Command{Type: api.Continue, WaitMs: 1000}))
		next := *friend.next("the sequel", func(m api.ServerMessage) bool { return m.Snapshot.Season.Next != nil }).Snapshot.Season.Next
		s.pass(time.Second)
		want(s, "the sequel's crowd", b.await(next, "the start", inPhase(api.Playing)).Options["crowd"], any(20.0))
		want(s, "Ada's balance in her run", s.view(ada.look(next)).Wallet.Balance, grant-5_000_000)
		s.pass(time.Second)
		long := ada.play(ada.seasons().Open, api.Join, "")
		want(s, "and in the long one", s.view(long).Wallet.Balance, grant)
		own := ada.seasons().Own
		want(s, "her seasons", asText([]any{own[0].ID, own[1].ID, own[1].Host, own[2].Phase}), asText([]any{long.ID, next, true, api.Finished}))

		want(s, "closing alone", ada.play(next, api.Close, "").Phase, api.Closed)
		want(s, "joining then", bo.refusal(next, api.Join, ""), "table_closed")
		want(s, "Ada's balance in a new run", s.view(ada.create(api.CreateRequest{Game: "season"})).Wallet.Balance, grant)
	})
}

func TestNoPlayerCanEndARunForTheOthers(t *testing.T) {
	withSeasons(t, func(s *site) {
		h := s.start()
		ada, bo, cy := h.guest("Ada"), h.guest("Bo"), h.guest("Cy")
		sequel := func(b browser, id string) string { return *b.play(id, api.Continue, "").Season.Next }
		settle := func(id string) {
			s.pass(fastSeason)
			h.await(id, "settlement", inPhase(api.Finished))
		}
		first := ada.create(api.CreateRequest{Game: "season"}).ID
		bo.play(first, api.Join, "")
		bo.play(first, api.Act, "buy 5000000")
		settle(first)

		second := sequel(ada, first)
		opened := s.view(ada.look(second))
		ada.play(second, api.Act, "buy 7000000")
		ada.play(second, api.Close, "")
		want(s, "a stranger's sequel", cy.refusal(second, api.Continue, ""), "not_a_player")
		third := sequel(bo, second)
		reopened := s.view(bo.look(third))
		want(s, "Bo's balance after Ada closed a season", reopened.Wallet.Balance, grant-5_000_000)
		want(s, "the pool, without her trade", reopened.Pool, opened.Pool)
		settle(third)

		want(s, "Ada's balance after Bo played alone", s.view(ada.look(sequel(ada, third))).Wallet.Balance, grant)
	})
}

func TestASequelCountsAsANewTable(t *testing.T) {
	withSeasons(t, func(s *site) {
		s.server.Tables = Rate{Burst: 1, Every: time.Minute}
		ada := s.start().guest("Ada")
		id := ada.play(ada.create(api.CreateRequest{Game: "season"}).ID, api.Close, "").ID
		want(s, "a sequel at once", ada.refusal(id, api.Continue, ""), "rate_limited")
		s.pass(time.Minute)
		ada.play(id, api.Continue, "")
	})
}

func TestSeasonRefusesWhatIsNotAGuestsToChoose(t *testing.T) {
	withSeasons(t, func(s *site) {
		s.node.Rules.Seasons.Limits = game.Options{"sigils": 1, "moves": 2}
		ada := s.start().guest("Ada")
		for field, code := range map[string]string{
			`"options":{"moves":300}`: "bad_option", `"options":{"opening":""}`: "bad_option", `"options":{"crowd":-1}`: "bad_option",
			`"waitMs":600001`: "bad_wait", `"waitMs":-1`: "bad_wait", `"pauseMs":1`: "bad_wait",
			`"clock":{"initialMs":1000}`: "bad_clock", `"visibility":"secret"`: "bad_visibility",
		} {
			want(s, field, ada.do("POST", "/matches", `{"id":"1","game":"season",`+field+`}`).code(), code)
		}
		long := ada.play(ada.seasons().Open, api.Join, "")
		for _, id := range []string{long.ID, ada.create(api.CreateRequest{Game: "season"}).ID} {
			for _, action := range []string{
				"", "wait", "join", "join 900000000 0", "1209600 wait", "0 0 claim", "plant 1\n1209600 wait", "plant 1\x00",
				"plant " + strings.Repeat("0", 1000), "plant 1" + strings.Repeat(" ", 1000),
			} {
				want(s, fmt.Sprintf("the status of %.20q", action), ada.try(api.Snapshot{ID: id}, api.Act, action).status, http.StatusUnprocessableEntity)
			}
			want(s, "resigning", ada.refusal(id, api.Resign, ""), "bad_command")
			ada.play(id, api.Act, "plant 1")
			want(s, "a second sigil", ada.refusal(id, api.Act, "plant 2"), "sigil_limit")
			ada.play(id, api.Act, "buy 1000")
			want(s, "a third move", ada.refusal(id, api.Act, "buy 1000"), "move_limit")
		}
		want(s, "closing the long season", ada.refusal(long.ID, api.Close, ""), "not_host")
		want(s, "a visitor as its host", ada.visitor().look(long.ID).Host, false)
	})
}

func TestSeasonsSeedIsSealedUntilSettlement(t *testing.T) {
	withSeasons(t, func(s *site) {
		const seed = 7_654_321_987_654_321
		s.node.Luck = func() uint64 { return seed }
		h := s.start()
		ada := h.guest("Ada")
		id := ada.create(api.CreateRequest{Game: "season", Options: game.Options{"crowd": 20}}).ID
		s.pass(fastSeason - time.Second)
		ada.play(id, api.Act, "buy 1000")
		for _, path := range []string{"/seasons", "/matches/" + id, "/matches/" + id + "/record", "/matches/" + id + "/record?round=1"} {
			for _, viewer := range []browser{ada, h.visitor()} {
				r := viewer.do("GET", path, nil)
				want(s, "the seed in "+path, strings.Contains(r.body, strconv.Itoa(seed)), false)
				want(s, "a seal on "+path, r.code() == "record_sealed", strings.Contains(path, "record"))
			}
		}
		s.pass(time.Second)
		h.await(id, "settlement", inPhase(api.Finished))
		want(s, "the seed", h.replayed(id).Seed, seed)
	})
}

func TestSeasonIsNotAGuestsMatchAndItsSessionOutlastsIt(t *testing.T) {
	withSeasons(t, func(s *site) {
		s.node.SessionLifetime, s.node.CleanupEvery, s.node.Retention = day, 10*time.Millisecond, time.Hour
		h := s.start()
		ada, idle := h.guest("Ada"), h.guest("Idle")
		table := ada.create(api.CreateRequest{})
		fast := ada.create(api.CreateRequest{Game: "season"})
		long := ada.seasons().Open
		joined := ada.try(api.Snapshot{ID: long}, api.Join, "")
		want(s, "a cookie for 15 days", strings.Contains(joined.header.Get("Set-Cookie"), "Max-Age=1296000;"), true)
		want(s, "her one match", *get[api.Session](ada, "/session").Guest.Match, table.ID)
		want(s, "the lobby and her history", [2]int{get[api.Page](ada, "/lobby").Total, get[api.Page](ada, "/history").Total}, [2]int{1, 1})
		_, invited := h.server.Invitation(s.Context(), fast.ID)
		want(s, "an invitation to a table", invited, false)
		ada.must(table, api.Close, "")
		ada.create(api.CreateRequest{})
		want(s, "the expiry after a new name", accepted[api.Session](ada, ada.do("POST", "/session", `{"name":"A"}`)).Guest.ExpiresAt,
			epoch+(longSeason+day).Milliseconds())

		s.pass(longSeason)
		s.until("both are settled", func() bool { return storetest.Count(s, s.location, "season_purses") == 2 })
		want(s, "her seat at the end", ada.look(long).Seat, 0)
		want(s, "a session with no season", get[api.Session](idle, "/session").Guest, nil)

		// The fast run goes with its last season, and her purse in the long one with her session.
		s.pass(2 * time.Hour)
		s.until("the seasons are deleted", func() bool { return storetest.Count(s, s.location, "season_seats") == 0 })
		want(s, "purses", storetest.Count(s, s.location, "season_purses"), 1)
		s.pass(day)
		s.until("the purse is deleted", func() bool { return storetest.Count(s, s.location, "season_purses") == 0 })
		want(s, "the season that is open", idle.look(idle.seasons().Open).Season.Number, 2)
	})
}

func TestFailedCommitOpensNoSeason(t *testing.T) {
	withSeasons(t, func(s *site) {
		h := s.start()
		ada := h.guest("Ada")
		id := ada.create(api.CreateRequest{Game: "season"}).ID
		s.pass(fastSeason)
		h.await(id, "settlement", inPhase(api.Finished))
		// Here the settled season's row is written before the sequel finds no place.
		other := ada.create(api.CreateRequest{Game: "season"})
		want(s, "a second season", ada.try(api.Snapshot{ID: id}, api.Continue, "").Error.Match, other.ID)
		ada.play(other.ID, api.Close, "")
		mend := storetest.FailCommand(s, s.location, "on")
		want(s, "a failure", ada.post(id, api.Command{ID: "on", Type: api.Continue}).code(), "unavailable")
		want(s, "the sequel", ada.look(id).Season.Next, nil)
		mend()
		for range 2 {
			want(s, "the same again", ada.post(id, api.Command{ID: "on", Type: api.Continue}).code(), "")
		}
		want(s, "seasons", storetest.Count(s, s.location, "matches"), 4)
	})
}

func TestSeasonsPushesRestAndItsAnswersDoNot(t *testing.T) {
	withSeasons(t, func(s *site) {
		s.server.SeasonGap = day
		h := s.start()
		ada, watcher := h.guest("Ada"), h.visitor().connect()
		id := ada.play(ada.seasons().Open, api.Join, "").ID
		watcher.send(api.ClientMessage{Type: api.SendWatchMatch, Match: id})
		watcher.nextOf(api.PushSnapshot)
		for move := range 5 {
			want(s, "actions in the answer", ada.play(id, api.Act, "buy 1000").Turn, move+2)
		}
		watcher.send(api.ClientMessage{Type: api.SendPing})
		want(s, "the next message", watcher.next("any", func(api.ServerMessage) bool { return true }).Type, api.PushPong)

		// What comes during a rest is pushed after it.
		s.server.SeasonGap = 100 * time.Millisecond
		h = s.start()
		watcher = h.visitor().connect()
		watcher.send(api.ClientMessage{Type: api.SendWatchMatch, Match: id})
		watcher.nextOf(api.PushSnapshot)
		last := ada.at(h).play(id, api.Act, "buy 1000")
		watcher.next("the last move", func(m api.ServerMessage) bool { return m.Snapshot.Revision == last.Revision })
	})
}
