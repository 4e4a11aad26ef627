package server

import (
	"log/slog"
	"net/netip"
	"time"
)

// Config holds the settings of the HTTP side. Every duration and count must be positive.
type Config struct {
	// Origin is the site's public origin, as a browser writes it. If it is
	// empty, the site may be used as localhost or by an IP address.
	Origin string
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// Metrics serves /metrics.
	Metrics bool
	Log     *slog.Logger
	// Leaderboards answers the routes of runs and scores.
	Leaderboards Leaderboards
	// Accounts answers the routes of AT Protocol, and is nil if that is switched off.
	Accounts Accounts

	// MaxBody bounds a request's body and a socket's message, in bytes.
	MaxBody int
	// MaxRun takes its place for a body that holds a run.
	MaxRun int
	// MaxSockets bounds the node's sockets, SocketsPerGuest one guest's, and
	// SocketsPerAddress those without a cookie from one address.
	MaxSockets, SocketsPerGuest, SocketsPerAddress int
	// GuestRequests limits a guest's requests and messages, and AddressRequests
	// those without a cookie from one address.
	GuestRequests, AddressRequests Rate
	// Sessions limits new sessions by address, and Tables new tables by guest.
	Sessions, Tables Rate
	// Codes limits by address the codes tried that are no class's.
	Codes Rate
	// Suggestions and SignIns limit by address, and Posts by account, what is asked of AT Protocol.
	Suggestions, SignIns, Posts Rate

	// PingEvery is the time between pings to a socket.
	PingEvery time.Duration
	// SocketTimeout is how long a socket may take to accept a message or answer a ping.
	SocketTimeout time.Duration
	// RequestTimeout bounds the work for one request or message.
	RequestTimeout time.Duration
	// ListEvery is the time over which changes to the lobby and to histories are gathered and pushed.
	ListEvery time.Duration
	// SeasonGap is the least time between pushes of a season, for each socket that watches it.
	SeasonGap time.Duration
	// ShutdownGrace is how long requests under way may take to finish.
	ShutdownGrace time.Duration
}

// Rate allows a burst at once, and then one in every so often.
type Rate struct {
	Burst int
	Every time.Duration
}

// DefaultConfig returns the settings of a server that was given none.
func DefaultConfig() Config {
	return Config{
		Log: slog.Default(),

		MaxBody:           256 << 10,
		MaxRun:            512 << 10, // the longest run has 100,000 actions of four bytes
		MaxSockets:        20_000,
		SocketsPerGuest:   16,
		SocketsPerAddress: 256,
		GuestRequests:     Rate{Burst: 600, Every: 10 * time.Millisecond},
		AddressRequests:   Rate{Burst: 2000, Every: 5 * time.Millisecond},
		Sessions:          Rate{Burst: 100, Every: 10 * time.Second},
		Tables:            Rate{Burst: 60, Every: time.Second},
		Codes:             Rate{Burst: 100, Every: 5 * time.Second},
		Suggestions:       Rate{Burst: 60, Every: 500 * time.Millisecond},
		SignIns:           Rate{Burst: 30, Every: 10 * time.Second},
		Posts:             Rate{Burst: 6, Every: 10 * time.Second},

		PingEvery:      15 * time.Second,
		SocketTimeout:  10 * time.Second,
		RequestTimeout: 10 * time.Second,
		ListEvery:      time.Second,
		SeasonGap:      3 * time.Millisecond,
		ShutdownGrace:  5 * time.Second,
	}
}
