package server

import (
	"context"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/node"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

const (
	day     = 24 * time.Hour
	forever = 1000 * day
	// patience bounds every wait. Only a failing test uses it up.
	patience = time.Minute
	// epoch is the Unix time in milliseconds at which a site's clock starts.
	epoch = 1_800_000_000_000
)

// site is a database and a clock that moves only when the test says so.
type site struct {
	*testing.T
	location string
	elapsed  atomic.Int64
	// node and server are the settings of the nodes started from now on.
	node   node.Config
	server Config
}

// onEachDatabase runs a test on a site with no node yet.
func onEachDatabase(t *testing.T, test func(*site)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) { test(newSite(t, location)) })
}

// another returns a new site on the same kind of database.
func (s *site) another() *site {
	if store.IsPostgres(s.location) {
		return newSite(s.T, storetest.Postgres(s.T))
	}
	return newSite(s.T, storetest.SQLite(s.T))
}

func newSite(t *testing.T, location string) *site {
	if store.IsPostgres(location) {
		location += "&idle_in_transaction_session_timeout=60000&lock_timeout=60000" // a loaded machine is not a frozen node
	}
	s := &site{T: t, location: location, node: node.DefaultConfig(), server: DefaultConfig()}
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	s.node.Log, s.server.Log = log, log
	s.node.Games = game.Catalogue{gomoku.Definition(), baduk.Definition(), minpentai.Definition(), tessera.Definition(), fragileGame()}
	s.node.Computer = computer(func(_ context.Context, legal []string) string { return legal[0] })
	s.node.Clock = func() time.Time { return time.UnixMilli(epoch + s.elapsed.Load()) }
	s.node.Heartbeat, s.node.Poll, s.server.ListEvery = 100*time.Millisecond, 50*time.Millisecond, 20*time.Millisecond
	// A jump of the clock is neither an outage nor anyone's absence, unless a test wants it so.
	s.node.Outage, s.node.NodeTimeout, s.node.RequestPresence, s.node.ReconnectGrace = forever, forever, forever, 0
	s.node.Watchdog, s.server.RequestTimeout, s.server.SocketTimeout = patience, patience, patience
	s.server.PingEvery = forever // a tab answers only while the test reads it
	s.server.Metrics = true
	return s
}

func (s *site) pass(d time.Duration) { s.elapsed.Add(d.Milliseconds()) }

// until waits for a condition.
func (s *site) until(what string, holds func() bool) {
	s.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("gave up waiting until %s", what)
		}
	}
}

// host is a running node.
type host struct {
	*site
	server *Server
	url    string
	http   *http.Client
	stop   func()
}

// join returns a node that is not running.
func (s *site) join() *node.Node {
	s.Helper()
	n, err := node.New(s.Context(), storetest.Open(s.T, s.location), s.node)
	if err != nil {
		s.Fatal(err)
	}
	return n
}

func (s *site) start() *host {
	s.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		s.Fatal(err)
	}
	h := &host{site: s, server: New(s.join(), s.server), url: "http://" + listener.Addr().String()}
	h.http = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 32}}
	ctx, cancel := context.WithCancel(context.WithoutCancel(s.Context()))
	stopped := make(chan error)
	go func() { stopped <- h.server.Serve(ctx, listener, http.NotFoundHandler()) }()
	h.stop = sync.OnceFunc(func() {
		h.http.CloseIdleConnections()
		cancel()
		if err := <-stopped; err != nil {
			s.Error(err)
		}
	})
	s.Cleanup(h.stop)
	return h
}

// onlySocket returns the server's side of the one socket that is open.
func (h *host) onlySocket() *socket {
	h.server.sockets.mu.Lock()
	defer h.server.sockets.mu.Unlock()
	return slices.Collect(maps.Keys(h.server.sockets.open))[0]
}

// together runs tasks at once and waits for them all.
func together(count int, task func(i int)) {
	var tasks sync.WaitGroup
	for i := range count {
		tasks.Go(func() { task(i) })
	}
	tasks.Wait()
}

func want[T comparable](s *site, what string, got, wanted T) {
	s.Helper()
	if got != wanted {
		s.Errorf("%s = %v, want %v", what, got, wanted)
	}
}

// chooser is a computer player that picks from the legal actions.
type chooser func(ctx context.Context, legal []string) string

func (c chooser) Act(ctx context.Context, view any, _ game.Limits) (string, error) {
	return c(ctx, view.(game.Lister).LegalActions()), nil
}

func computer(choose chooser) func(string, int, uint64) (game.Player, error) {
	return func(_ string, level int, _ uint64) (game.Player, error) {
		if level < 0 || level > 5 {
			return nil, game.Refuse("bad_level", "there is no level %d", level)
		}
		return choose, nil
	}
}

// fragileGame is gomoku with a secret record, which panics at a1 and cannot show b1.
func fragileGame() *game.Definition {
	d := gomoku.Definition()
	start := d.Start
	d.Name, d.Policy.Secret = "fragile", true
	d.Start = func(options game.Options, seed uint64) (game.State, error) {
		state, err := start(options, seed)
		return fragile{state}, err
	}
	return d
}

type fragile struct{ game.State }

func (f fragile) Clone() game.State { return fragile{f.State.Clone()} }

func (f fragile) Apply(action string) error {
	err := f.State.Apply(action)
	if action == "a1" {
		panic("half-way through a move")
	}
	return err
}

func (f fragile) View(seat game.Seat) any {
	view := f.State.View(seat).(gomoku.View)
	if slices.Contains(view.History, "b1") {
		panic("in a view")
	}
	return view
}
