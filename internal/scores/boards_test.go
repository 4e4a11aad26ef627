package scores

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// site is the boards in a database, at a time that the test sets.
type site struct {
	*testing.T
	*Boards
	location string
	now      time.Time
}

func onEachDatabase(t *testing.T, test func(*site)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		test(&site{t, New(storetest.Open(t, location), DefaultConfig()), location, noon})
	})
}

// submit sends a run of open play from the guest whose id is its name, a second after the last.
func (s *site) submit(guest string, record game.Record) api.RunReceipt {
	s.Helper()
	s.now = s.now.Add(time.Second)
	receipt, err := s.Submit(s.Context(), store.Guest{ID: guest, Name: guest}, api.RunRequest{Record: record}, s.now)
	if err != nil {
		s.Fatal(err)
	}
	return receipt
}

// expect compares a table, as guest b sees it, with rows of rank, name and value. A star marks the asker's own.
func (s *site) expect(q api.ScoreQuery, want string) []api.ScoreRow {
	s.Helper()
	table, err := s.Table(s.Context(), q, "b", s.now)
	var rows []string
	for _, row := range table.Rows {
		rows = append(rows, fmt.Sprintf("%d %s %d%s", row.Rank, row.Name, row.Value, map[bool]string{true: "*"}[row.Own]))
	}
	if got := strings.Join(rows, ", "); got != want || err != nil {
		s.Fatalf("%+v: %q, %v; want %q", q, got, err, want)
	}
	return table.Rows
}

func (s *site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func open(period string) api.ScoreQuery { return api.ScoreQuery{Board: "open", Period: period} }

func TestEachTableHasAPlayersBest(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.submit("c", ten)
		s.submit("b", five)
		s.submit("b", tenButLong)
		s.submit("a", frontRun)
		s.submit("c", tenButLong) // no more points, so c keeps the earlier time
		if got := s.submit("b", five).Points; got.Value != 5 || got.Row.Rank != 2 || got.Row.Value != 10 {
			s.Errorf("a worse run's placing is %d, %+v", got.Value, got.Row)
		}
		s.expect(open("all"), "1 c 10, 2 b 10*")
		s.expect(api.ScoreQuery{Board: "open", By: "length"}, "1 b 9*, 2 c 9")
		s.expect(api.ScoreQuery{}, "")
		row := s.expect(api.ScoreQuery{Board: "open", Mode: "front"}, "1 a 25")[0]

		want := frontRun
		want.Meta = &game.Meta{Names: []string{"a"}, Date: today}
		if got, err := s.Record(s.Context(), *row.Run); err != nil || !reflect.DeepEqual(got, want) {
			s.Errorf("the row's record is %+v, %v", got, err)
		}
	})
}

func TestPeriodsAreWholeDaysInUTC(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.submit("a", twenty)
		s.now = s.now.Add(fullDay)
		s.submit("a", five)
		s.submit("b", ten)
		s.submit("a", twenty) // a repeat does not make it today's
		s.expect(open("today"), "1 b 10*, 2 a 5")

		s.now = time.Date(2026, 10, 23, 7, 59, 59, 0, time.FixedZone("east", 8*60*60))
		s.expect(open("today"), "")
		s.expect(open("week"), "1 a 20, 2 b 10*")
		s.now = s.now.Add(time.Second)
		s.expect(open("week"), "1 b 10*, 2 a 5")
		s.expect(open("all"), "1 a 20, 2 b 10*")
	})
}

func TestADailyBelongsToTheDayItStarted(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		midnight := noon.Add(-12 * time.Hour)
		for _, tt := range []struct {
			guest string
			after time.Duration
			want  string
		}{
			{"a", -11 * time.Minute, "day_closed"},
			{"b", -10 * time.Minute, ""},
			{"c", 2*fullDay - time.Second, ""},
			{"d", 2 * fullDay, "day_closed"},
		} {
			request := api.RunRequest{Record: dailyRun, Day: new(today)}
			if _, err := s.Submit(s.Context(), store.Guest{ID: tt.guest, Name: tt.guest}, request, midnight.Add(tt.after)); codeOf(err) != tt.want {
				s.Errorf("after %v: %v, want %q", tt.after, err, tt.want)
			}
		}
		s.now = noon.Add(fullDay)
		s.expect(api.ScoreQuery{}, "")
		s.expect(open("all"), "")
		s.expect(api.ScoreQuery{Day: today}, "1 b 10*, 2 c 10")
	})
}

func TestOnlyWhatATableCanShowIsKept(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.config.Places = 2
		s.submit("first", twenty)
		for day := range 12 {
			s.now = s.now.Add(fullDay)
			s.submit(fmt.Sprint("x", day), five)
			s.submit(fmt.Sprint("y", day), five)
			s.submit(fmt.Sprint("z", day), ten)
		}
		if got := s.submit("b", five).Points; got.Row != nil {
			s.Errorf("a run in third place has the row %+v", got.Row)
		}
		s.expect(open("today"), "1 z11 10, 2 x11 5")
		s.expect(open("week"), "1 z5 10, 2 z6 10")
		s.expect(open("all"), "1 first 20, 2 z0 10")
		if got, want := storetest.Count(s.T, s.location, "scores WHERE board = 'tessera-open-v1'"), 7*2+2; got != want {
			s.Errorf("%d scores, want %d: two of each day in the week, and two older", got, want)
		}
	})
}

// post stores a record from the network, if it is accepted.
func (s *site) post(did, key string, data []byte) store.Score {
	s.Helper()
	score, err := Accept(did, key, data, s.now)
	s.must(err)
	s.must(s.store.PutNetworkScore(s.Context(), score))
	return score
}

func TestTheNetworksTables(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.config.Online = func() bool { return true }
		network := api.ScoreQuery{Source: "network", Board: "open", DID: "did:x:a"}
		run, err := Verify(twenty, "")
		s.must(err)
		data, _ := json.Marshal(run.Posts(noon)[0].Record)
		verified := s.post("did:x:v", "1", data)
		// By bytes a capital comes first, though not in a dictionary.
		trusted := s.post("did:x:a", "1", claimed(openPlay))
		s.post("did:x:B", "1", claimed(openPlay))
		s.post("did:x:c", "1", claimed(openPlay, fields{"createdAt": "2026-10-16T19:59:59+08:00"}))
		s.post("did:x:c", "2", claimed(openPlay, fields{"value": 7}))
		s.must(s.store.NameScorer(s.Context(), "did:x:v", "v.test"))
		s.submit("b", ten)
		s.expect(open("all"), "1 b 10*")
		rows := s.expect(network, "1 did:x:c 120, 2 did:x:B 120, 3 did:x:a 120*, 4 v.test 20")
		if rows[2].Run != nil || *rows[3].Run != verified.ID || rows[3].DID != "did:x:v" {
			s.Errorf("the last rows are %+v", rows[2:])
		}
		watch := func(id, want string) {
			s.Helper()
			if _, err := s.Record(s.Context(), id); codeOf(err) != want {
				s.Errorf("watching: %v, want %q", err, want)
			}
		}
		watch(verified.ID, "")
		watch(trusted.ID, "no_run")

		s.config.Online = nil
		s.expect(network, "")
		watch(verified.ID, "no_run")
		s.config.Online = func() bool { return false }

		_, err = s.store.ApplyCommit(s.Context(), "did:x:c", 1, store.Edit{Key: "1"}, 100, 0) // a deletion
		s.must(err)
		s.must(s.store.DoubtRepository(s.Context(), "did:x:v", true, 0)) // which hides it
		s.post("did:x:a", "1", claimed(openPlay, fields{"value": 1}))
		s.expect(network, "1 did:x:B 120, 2 did:x:c 7, 3 did:x:a 1*")
		watch(verified.ID, "no_run")
	})
}

func TestOwnRowFollowsTheFirstHundred(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	s := &site{T: t, Boards: New(storetest.Open(t, storetest.SQLite(t)), DefaultConfig()), now: noon}
	for i := range 102 {
		s.submit(fmt.Sprint(i), five)
	}
	table, err := s.Table(t.Context(), open("all"), "101", s.now)
	if n := len(table.Rows); err != nil || n != 101 || table.Rows[99].Rank != 100 || table.Rows[100].Rank != 102 {
		t.Errorf("%d rows, %v", n, err)
	}
}
