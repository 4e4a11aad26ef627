package account

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/atproto/account/accounttest"
	"github.com/tabletope/tabletope/internal/store"
)

const (
	pointsKey = "tabletope-tessera-open-v1-1-20-5"
	lengthKey = "tabletope-tessera-len-open-v1-1-20-5"
)

func expire(s *accounttest.State) { s.Expired = true }

func TestPostWritesBothRecordsAndAgainChangesNothing(t *testing.T) {
	w := onSQLite(t)
	s := w.node()
	token := w.signIn(s)
	for range 2 {
		posted, err := s.Post(w.Context(), token, runOf(accounttest.Run))
		w.wantCode(err, "")
		const at = "at://" + accounttest.DID + "/com.minomobi.lab.score/"
		want(w, "addresses", strings.Join(posted.URIs, " "), at+pointsKey+" "+at+lengthKey)
		records := w.pds.Seen().Records
		want(w, "records", len(records), 2)
		want(w, "the record of points", string(records[pointsKey]), `{"$type":"com.minomobi.lab.score","site":"tabletope",`+
			`"game":"tessera-open-v1","value":5,"unit":"points","higherIsBetter":true,"detail":"seed=1 steps=20 longest=5 cuts=0",`+
			`"createdAt":"2026-10-16T12:00:00Z","tabletopeReplay":"`+accounttest.Run+`"}`)

		rows, err := s.store.Rank(w.Context(), store.Ranking{Source: store.Network, Board: "tessera-len-open-v1", Limit: 10})
		if err != nil || len(rows) != 1 || rows[0].Name != accounttest.Handle || rows[0].Value != 5 || !rows[0].Verified || rows[0].CreatedAt != start.UnixMilli() {
			t.Errorf("the board has %+v, %v", rows, err)
		}
		w.pass(time.Hour)
	}
}

func TestRunThatDoesNotReplayIsNotWritten(t *testing.T) {
	w := onSQLite(t)
	s := w.node()
	token := w.signIn(s)
	_, err := s.Post(w.Context(), token, runOf("F3"))
	w.wantCode(err, "run_unfinished")
	daily := runOf(accounttest.Run)
	daily.Day = new("2026-10-16")
	_, err = s.Post(w.Context(), token, daily)
	w.wantCode(err, "wrong_seed")
	want(w, "records", len(w.pds.Seen().Records), 0)
}

func TestPostThatFailedHalfWayIsFinishedByTheNext(t *testing.T) {
	w := onSQLite(t)
	s := w.node()
	token := w.signIn(s)
	for _, tt := range []struct {
		status  int
		code    string
		written int
	}{{http.StatusBadGateway, "network_down", 1}, {http.StatusBadRequest, "post_refused", 1}, {0, "", 2}} {
		w.pds.Change(func(s *accounttest.State) {
			s.Expired, s.FailPut = true, func(key string) int { return map[string]int{lengthKey: tt.status}[key] }
		})
		w.wantCode(w.post(s, token), tt.code)
		want(w, "records and rows", [2]int{len(w.pds.Seen().Records), w.count("scores")}, [2]int{tt.written, tt.written})
	}
}

func TestTwoNodesRefreshTheTokensOnce(t *testing.T) {
	onEachDatabase(t, func(w *world) {
		nodes := []*Service{w.node(), w.node()}
		token := w.signIn(nodes[0])
		for round := range 3 {
			w.pds.Change(expire)
			var posts sync.WaitGroup
			for i := range 6 {
				posts.Go(func() { want(w, "a post's error", w.post(nodes[i%2], token), nil) })
			}
			posts.Wait()
			want(w, "refreshes", w.pds.Seen().Refreshes, round+1)
			want(w, "revoked", w.pds.Seen().Revoked, false)
		}
	})
}

func TestLeaseOfAStalledNodeLapsesAndItsOldTokensAreNotStored(t *testing.T) {
	onEachDatabase(t, func(w *world) {
		s := w.node()
		token := w.signIn(s)
		stale, _, err := s.lease(w.Context(), token, "stalled")
		w.wantCode(err, "")
		_, err = s.store.LeaseAccountSession(w.Context(), hash(token), "early", start.Add(s.patience()).UnixMilli(), 0)
		want(w, "a lease while the first may be working", err, store.ErrNotFound)

		w.pass(s.patience() + w.config.Timeout)
		w.pds.Change(expire)
		w.wantCode(w.post(w.node(), token), "")
		data, _ := stale.encode()
		w.wantCode(s.store.SaveAccountSession(w.Context(), hash(token), "stalled", data), "")
		w.wantCode(s.store.ReleaseAccountSession(w.Context(), hash(token), "stalled", data), "")
		w.wantCode(w.post(s, token), "")
		want(w, "refreshes", w.pds.Seen().Refreshes, 1)
	})
}

func TestSessionEndsWhenThePDSEndsItAndNotWhenItIsDown(t *testing.T) {
	w := onSQLite(t)
	s := w.node()
	token := w.signIn(s)
	w.pds.Change(func(s *accounttest.State) { s.Revoked = true })
	w.wantCode(w.post(s, token), "signed_out")
	want(w, "sessions", w.count("account_sessions"), 0)

	token = w.signIn(s)
	w.pds.Close()
	w.wantCode(w.post(s, token), "network_down")
	want(w, "sessions", w.count("account_sessions"), 1)
	w.wantCode(s.SignOut(w.Context(), token), "")
	want(w, "sessions", w.count("account_sessions"), 0)
}
