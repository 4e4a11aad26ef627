package server

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// tenPoints is a run of open play, and dailyRun one of 2026-10-16.
var (
	tenPoints = api.RunRequest{Record: game.Record{Game: tessera.Name, Seed: 1, Actions: strings.Fields("L F2 L F14 L L L")}}
	dailyRun  = api.RunRequest{
		Record: game.Record{Game: tessera.Name, Seed: 2229105324272358, Actions: strings.Fields("F2 L L F10 L F L L L")},
		Day:    new("2026-10-16"),
	}
)

func (s *site) startWithBoards() *host {
	s.server.Leaderboards = scores.New(storetest.Open(s.T, s.location), scores.DefaultConfig())
	return s.start()
}

func TestARunBecomesARowThatOpens(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.startWithBoards()
		guest := h.guest("Ada")
		receipt := accepted[api.RunReceipt](guest, guest.do("POST", "/runs", tenPoints))
		want(s, "points and length", [2]int64{receipt.Points.Value, receipt.Length.Value}, [2]int64{10, 8})
		guest.do("POST", "/session", api.SessionRequest{Name: "<b>Ada</b>"})

		table := get[api.ScoreTable](h.visitor(), "/scores?board=open")
		want(s, "the network", table.Network, api.NetworkOff)
		row := table.Rows[0]
		record := get[game.Record](h.visitor(), "/runs/"+*row.Run)
		want(s, "its actions", strings.Join(record.Actions, " "), "L F2 L F14 L L L")
		row.Run = nil
		want(s, "the row", row, api.ScoreRow{Rank: 1, Name: "<b>Ada</b>", Value: 10, Steps: 21, Longest: 8, CreatedAt: 1_800_000_000_000})
		want(s, "its owner's view", get[api.ScoreTable](guest, "/scores?board=open").Rows[0].Own, true)
	})
}

func TestBadRunsAndQueries(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.startWithBoards()
		want(s, "without a cookie", h.visitor().do("POST", "/runs", tenPoints).code(), "no_session")
		run := func(actions, more string) string {
			return fmt.Sprintf(`{"record":{"format":"tabletope/1","game":"tessera","seed":1,"actions":[%s]}%s}`, actions, more)
		}
		for _, tt := range []struct{ body, code string }{
			{`{}`, "unknown_game"},
			{`{"record":{"game":"tessera"}}`, "bad_record"},
			{run(`"F"`, `,"score":999`), "bad_json"},
			{run(`"F"`, `,"day":null`), "run_unfinished"},
			{run(`"F"`, `,"day":""`), "bad_day"},
			{run(`"F"`, `,"day":"2026-10-16"`), "day_closed"},
			{run(`"north"`, ""), "bad_action"},
			{run(strings.Repeat(`"F",`, tessera.MaxTicks-1)+`"F"`, ""), "no_score"}, // the longest that a run can be
			{strings.Repeat(" ", 512<<10+1), "too_large"},
		} {
			want(s, fmt.Sprintf("the code for %.99s", tt.body), h.guest("Ada").do("POST", "/runs", tt.body).code(), tt.code)
		}
		for path, code := range map[string]string{
			"/scores?by=speed": "bad_query", "/scores?source=network&did=%00": "bad_query", "/scores?day=soon": "bad_day",
			"/scores?board=open&day=2026-10-16": "bad_query", "/runs/%00": "no_run", "/runs/" + strings.Repeat("0", 32): "no_run",
		} {
			want(s, "the code for "+path, h.visitor().do("GET", path, nil).code(), code)
		}
		want(s, "scores", storetest.Count(s.T, s.location, "scores"), 0)
	})
}

func TestSixRunsAMinuteOnAllNodesTogether(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		hosts := []*host{s.startWithBoards(), s.startWithBoards()}
		guest := hosts[0].guest("Ada")
		var taken atomic.Int32
		together(10, func(i int) {
			if code := guest.at(hosts[i%2]).do("POST", "/runs", tenPoints).code(); code == "" {
				taken.Add(1)
			} else {
				want(s, "code", code, "rate_limited")
			}
		})
		want(s, "runs taken", taken.Load(), 6)
		want(s, "scores", storetest.Count(s.T, s.location, "scores"), 2)
		want(s, "another guest's code", hosts[0].guest("Bo").do("POST", "/runs", tenPoints).code(), "")
		s.pass(58 * time.Second)
		want(s, "Retry-After", guest.do("POST", "/runs", tenPoints).header.Get("Retry-After"), "2")
		s.pass(2 * time.Second)
		want(s, "code after a minute", guest.do("POST", "/runs", tenPoints).code(), "")
	})
}

func TestRowsOutliveTheirGuests(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.node.CleanupEvery = 10 * time.Millisecond
		s.pass(time.Date(2026, 10, 16, 12, 0, 0, 0, time.UTC).Sub(s.node.Clock()))
		h := s.startWithBoards()
		want(s, "code", h.guest("Ada").do("POST", "/runs", tenPoints).code(), "")
		want(s, "code", h.guest("Bo").do("POST", "/runs", dailyRun).code(), "")
		left := func(table string) int { return storetest.Count(s.T, s.location, table) }

		s.pass(31 * day)
		s.until("the sessions are gone", func() bool { return left("guests") == 0 })
		want(s, "the daily's winner", get[api.ScoreTable](h.visitor(), "/scores?day=2026-10-16").Rows[0].Name, "Bo")
		s.pass(day)
		s.until("the daily is gone, and the name on it", func() bool { return left("scorers") == 1 })
		want(s, "scores and submissions", left("scores")+left("submissions"), 2)
		want(s, "the best of all time", get[api.ScoreTable](h.visitor(), "/scores?board=open").Rows[0].Name, "Ada")
	})
}
