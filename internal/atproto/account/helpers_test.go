package account

import (
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/atproto"
	"github.com/tabletope/tabletope/internal/atproto/account/accounttest"
	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

const loopbackSite = "http://127.0.0.1:2568"

// world is a database, one account's PDS, and a clock that moves only when the test says so.
type world struct {
	*testing.T
	location string
	pds      *accounttest.PDS
	config   atproto.Config
	elapsed  atomic.Int64
}

var start = time.Date(2026, 10, 16, 12, 0, 0, 0, time.UTC)

func newWorld(t *testing.T, location string) *world {
	w := &world{T: t, location: location, pds: accounttest.Start(t)}
	w.config = atproto.LocalConfig(w.pds.URL)
	w.config.Timeout = time.Minute // a loaded machine is not a dead network
	return w
}

func onSQLite(t *testing.T) *world {
	t.Parallel()
	return newWorld(t, storetest.SQLite(t))
}

func onEachDatabase(t *testing.T, test func(*world)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) { test(newWorld(t, location)) })
}

func (w *world) pass(d time.Duration) { w.elapsed.Add(int64(d)) }

// node returns a service that shares nothing with any other but the database.
func (w *world) node() *Service {
	db := storetest.Open(w.T, w.location)
	s := New(db, scores.New(db, scores.DefaultConfig()), w.config, slog.New(slog.NewTextHandler(w.Output(), nil)))
	s.now = func(context.Context) (time.Time, error) { return start.Add(time.Duration(w.elapsed.Load())), nil }
	return s
}

func (w *world) begin(s *Service) (token string) {
	w.Helper()
	_, token, err := s.Begin(w.Context(), loopbackSite, api.SignInRequest{Handle: accounttest.Handle, ReturnTo: "/en/tessera"})
	w.wantCode(err, "")
	return token
}

func (w *world) signIn(s *Service) (token string) {
	w.Helper()
	begun := w.begin(s)
	_, callback := w.pds.Approve()
	token, _, err := s.Finish(w.Context(), begun, callback)
	w.wantCode(err, "")
	return token
}

func (w *world) post(s *Service, token string) error {
	_, err := s.Post(w.Context(), token, runOf(accounttest.Run))
	return err
}

func (w *world) count(table string) int { return storetest.Count(w.T, w.location, table) }

func (w *world) wantCode(err error, code string) {
	w.Helper()
	if err == nil && code != "" || err != nil && (code == "" || game.AsRefusal(err).Code != code) {
		w.Fatalf("error = %v, want the code %q", err, code)
	}
}

func want[T comparable](w *world, what string, got, wanted T) {
	w.Helper()
	if got != wanted {
		w.Errorf("%s = %v, want %v", what, got, wanted)
	}
}

func runOf(actions string) api.RunRequest {
	return api.RunRequest{Record: game.Record{Game: "tessera", Seed: 1, Actions: strings.Fields(actions)}}
}
