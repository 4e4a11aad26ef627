package follow

import (
	"context"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	bot "github.com/tabletope/tabletope/internal/ai/tessera"
	"github.com/tabletope/tabletope/internal/atproto"
	"github.com/tabletope/tabletope/internal/atproto/atprototest"
	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

const (
	collection = scores.Collection
	openBoard  = "tessera-open-v1"
	// patience only ends a test that has failed.
	patience = time.Minute
)

// site is a database, and the settings of the nodes that a test starts on it.
type site struct {
	t       *testing.T
	db      *store.Store
	network atproto.Config
	config  Config
}

func newSite(t *testing.T, n *atprototest.Network, location string) *site {
	config := DefaultConfig()
	config.Log = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	config.Clock, config.Retry = n.Now, 2*time.Millisecond
	return &site{t: t, db: storetest.Open(t, location), network: n.Config(), config: config}
}

// newWorld returns a network with one PDS, and a site on SQLite that has yet to start.
func newWorld(t *testing.T) (*atprototest.Network, *atprototest.Service, *site) {
	t.Parallel()
	n := atprototest.New(t, 1)
	return n, n.NewPDS(), newSite(t, n, storetest.SQLite(t))
}

// start runs a node until the test ends or stop is called.
func (s *site) start() (f *Follower, stop func()) {
	ctx, cancel := context.WithCancel(s.t.Context())
	f = New(s.db, s.network, s.config)
	var running sync.WaitGroup
	running.Go(func() { f.Run(ctx) })
	stop = func() {
		cancel()
		running.Wait()
	}
	s.t.Cleanup(stop)
	return f, stop
}

// board returns the table of open play, such as "a.test 50, b.test 20 verified".
// A player without a handle is a question mark.
func (s *site) board() string {
	standings, err := s.db.Rank(s.t.Context(), store.Ranking{Source: store.Network, Board: openBoard, Limit: 100})
	if err != nil {
		s.t.Fatal(err)
	}
	var rows []string
	for _, standing := range standings {
		rows = append(rows, row(standing.Name, standing.Value, standing.Verified))
	}
	return strings.Join(rows, ", ")
}

func row(handle string, value int64, verified bool) string {
	if handle == "" {
		handle = "?"
	}
	if verified {
		return fmt.Sprint(handle, " ", value, " verified")
	}
	return fmt.Sprint(handle, " ", value)
}

// queued returns a repository of each host that has one to be read, now or later.
func (s *site) queued() []store.Reading {
	readings, err := s.db.DueReadings(s.t.Context(), math.MaxInt64, 100)
	if err != nil {
		s.t.Fatal(err)
	}
	return readings
}

// shows waits for a board.
func (s *site) shows(want string) {
	s.t.Helper()
	if !eventually(func() bool { return s.board() == want }) {
		s.t.Fatalf("the board is %q, want %q", s.board(), want)
	}
}

// settles waits for a board with no repository left to read.
func (s *site) settles(want string) {
	s.t.Helper()
	// An event may both change the board and queue a reading, which may change it again.
	if !eventually(func() bool { return s.board() == want && len(s.queued()) == 0 && s.board() == want }) {
		s.t.Fatalf("the board is %q, want %q; still to read: %v", s.board(), want, s.queued())
	}
}

func (s *site) await(what string, done func() bool) {
	s.t.Helper()
	if !eventually(done) {
		s.t.Fatalf("never: %s", what)
	}
}

// failed reports whether a reading of an account has failed, and is to be tried again.
func (s *site) failed(a *atprototest.Account) bool {
	return slices.ContainsFunc(s.queued(), func(r store.Reading) bool { return r.DID == a.DID && r.Failures > 0 })
}

func eventually(done func() bool) bool {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

var longAgo = time.Date(2024, time.October, 16, 12, 0, 0, 0, time.UTC)

// claim returns a record of open play with no replay, which is acceptable from 1 to 5000 points.
func claim(points int) scores.Record {
	return scores.Record{
		Type: collection, Site: scores.Site, Game: openBoard, Value: int64(points), Unit: "points", HigherIsBetter: true,
		Detail: "seed=1 steps=1000 longest=30 cuts=2", CreatedAt: longAgo.Format(time.RFC3339),
	}
}

// player returns a new account with one score, at the key "first".
func player(n *atprototest.Network, pds *atprototest.Service, handle string, points int) *atprototest.Account {
	a := n.NewAccount(pds, handle)
	a.Put(collection, "first", claim(points))
	return a
}

// played returns the record of a real run: the bot's until it has some points, and then a spiral to its end.
func played(t testing.TB, seed uint64, points int) scores.Record {
	p, pilot := tessera.NewPosition(tessera.Whole, seed), bot.New()
	var inputs []tessera.Input
	for p.End() == "" {
		input := tessera.Left
		if p.Figures().Score < points || len(p.AppendBody(nil)) < 8 {
			input = pilot.Choose(p)
		}
		p.Tick(input)
		inputs = append(inputs, input)
	}
	run, err := scores.Verify(game.Record{Game: tessera.Name, Seed: seed, Actions: tessera.Actions(inputs)}, "")
	if err != nil {
		t.Fatal(err)
	}
	return run.Posts(longAgo)[0].Record
}
