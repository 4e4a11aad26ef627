// Package follow keeps the store's copy of the network's leaderboard. It
// rebuilds it from the relay and the players' PDSes, and follows Jetstream.
// docs/atproto.md is the manual.
//
// Three jobs run side by side and meet in the database. The stream applies
// commits. A rebuild makes every repository due to be read, and news of an
// account makes its own. The readers bring each due repository into line with
// its PDS. Revisions settle which of two writes is the newer, so that their
// order never matters.
package follow

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bluesky-social/indigo/atproto/atclient"
	"github.com/bluesky-social/indigo/atproto/identity"

	"github.com/tabletope/tabletope/internal/atproto"
	"github.com/tabletope/tabletope/internal/store"
)

// Config holds the settings. Every duration and count must be positive.
type Config struct {
	Log *slog.Logger
	// Clock, if set, replaces the database's. Chores still repeat in real time.
	Clock func() time.Time

	// Lease is how long a silent node keeps the job. It renews its lease three times as often.
	Lease time.Duration
	// RebuildEvery is the time between rebuilds, which mend what the stream has lost.
	RebuildEvery time.Duration
	// Retry is the wait after a first failure. It doubles with each further one.
	Retry time.Duration
	// PingEvery is the silence after which Jetstream is asked whether it is still there.
	PingEvery time.Duration
	// MaxAccounts is the number of accounts at which no stranger is taken on.
	MaxAccounts int
	// MaxRecords is the most records read of one account.
	MaxRecords int
}

// DefaultConfig returns the default settings.
func DefaultConfig() Config {
	return Config{
		Log:          slog.Default(),
		Lease:        15 * time.Second,
		RebuildEvery: 24 * time.Hour,
		Retry:        time.Second,
		PingEvery:    30 * time.Second,
		MaxAccounts:  100_000,
		MaxRecords:   10_000,
	}
}

// Follower is one node's candidate for the job.
type Follower struct {
	config  Config
	id      string
	db      *store.Store
	network atproto.Config

	directory identity.Directory
	relay     *atclient.APIClient
	// services reaches the operator's addresses, and strangers those in DID documents.
	services, strangers *http.Client

	// skew is the database's clock less this machine's.
	skew     atomic.Int64
	online   atomic.Bool
	progress progress
	pace     pace
	// due, gap and changed wake the readers, the rebuilds and the lease.
	due, gap, changed signal
}

// New returns a follower that contacts nothing until it is run.
func New(db *store.Store, network atproto.Config, config Config) *Follower {
	services := network.ServiceClient()
	return &Follower{
		config: config, id: rand.Text(), db: db, network: network,
		directory: network.Directory(), relay: &atclient.APIClient{Host: network.Relay, Client: services},
		services: services, strangers: network.Client(),
		pace: newPace(), due: newSignal(), gap: newSignal(), changed: newSignal(),
	}
}

// Run follows the network whenever no other node does, until ctx ends. It
// outlasts every failure, and returns at once if the network is switched off.
func (f *Follower) Run(ctx context.Context) {
	for f.network.On && ctx.Err() == nil {
		if err := f.lead(ctx); err != nil && ctx.Err() == nil {
			f.config.Log.Warn("not following the network", "error", err)
		}
		online, _ := f.db.Following(ctx, f.now().UnixMilli()) // false if the database is away
		f.online.Store(online)
		sleep(ctx, f.renewEvery(), nil)
	}
}

// Online reports whether this node, or lately another, is connected to Jetstream.
func (f *Follower) Online() bool { return f.online.Load() }

// now is the time by the database's clock, on which all nodes agree.
func (f *Follower) now() time.Time {
	if f.config.Clock != nil {
		return f.config.Clock()
	}
	return time.Now().Add(time.Duration(f.skew.Load()))
}

func (f *Follower) setClock(ctx context.Context) error {
	now, err := f.db.Now(ctx)
	if err == nil {
		f.skew.Store(int64(time.Until(now)))
	}
	return err
}
