package node

import (
	"log/slog"
	"runtime"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/match"
)

// Config holds a node's settings. Every duration and count must be positive.
type Config struct {
	Games game.Catalogue
	// Computer returns a player at a level, or for 0 at the host's own. It refuses one that the game lacks.
	Computer func(gameName string, level int, seed uint64) (game.Player, error)
	Rules    match.Rules
	Log      *slog.Logger
	// Clock, if set, replaces the database's. Chores still repeat in real time.
	Clock func() time.Time
	// Luck draws seats and seeds, which nobody must be able to guess.
	Luck func() uint64

	// MaxName is the most characters in a guest's name.
	MaxName int
	// SessionLifetime is how long a session lasts after it is made or renewed.
	SessionLifetime time.Duration
	// Retention is how long a match is kept after it has ended.
	Retention time.Duration
	// ClassRetention is how long a class and its games are kept after its last command.
	ClassRetention time.Duration
	// CleanupEvery is the time between deletions of what has expired.
	CleanupEvery time.Duration

	// RequestPresence is how long a request without a socket counts as presence.
	RequestPresence time.Duration
	// ReconnectGrace is how long a closed socket does, so that a reload pauses nothing.
	ReconnectGrace time.Duration
	// Heartbeat is the time between a node's signs of life. Timers are checked four times as often.
	Heartbeat time.Duration
	// NodeTimeout is the silence after which a node's guests are absent.
	NodeTimeout time.Duration
	// Outage is the silence of all nodes that counts as downtime.
	Outage time.Duration
	// Poll is the time between searches for changes whose notification was lost.
	Poll time.Duration

	// Workers is the most searches at once.
	Workers int
	// Jobs is the most searches admitted: those at work, and those that were
	// cancelled or given up on and have yet to return.
	Jobs int
	// Think is the time allowed for a search, and Watchdog the further time after which it is given up on.
	Think, Watchdog time.Duration

	// FastSeasons is the most unfinished fast seasons on all nodes together, and
	// GuestSeasons the most that one guest may have opened.
	FastSeasons, GuestSeasons int

	// CachedMatches is the most matches kept replayed in memory. One on a custom board counts as several.
	CachedMatches int
}

// DefaultConfig returns the default settings. The caller supplies Games and Computer.
func DefaultConfig() Config {
	const day = 24 * time.Hour
	return Config{
		Rules: match.DefaultRules(),
		Log:   slog.Default(),
		Luck:  luck,

		MaxName:         32,
		SessionLifetime: 30 * day,
		Retention:       30 * day,
		ClassRetention:  14 * day,
		CleanupEvery:    time.Hour,

		RequestPresence: 15 * time.Second,
		ReconnectGrace:  3 * time.Second,
		Heartbeat:       time.Second,
		NodeTimeout:     6 * time.Second,
		Outage:          3 * time.Second,
		Poll:            2 * time.Second,

		Workers:  min(max(runtime.GOMAXPROCS(0)-1, 1), 2),
		Jobs:     16,
		Think:    time.Second,
		Watchdog: 10 * time.Second,

		FastSeasons:  20,
		GuestSeasons: 1,

		CachedMatches: 4096,
	}
}
