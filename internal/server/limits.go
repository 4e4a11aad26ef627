package server

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/tabletope/tabletope/game"
)

// limits holds one node's rate limits.
type limits struct {
	guests, addresses, sessions, tables, codes *limiter
	suggestions, signIns, posts                *limiter
}

func newLimits(config Config) limits {
	return limits{
		guests:    newLimiter("requests", config.GuestRequests),
		addresses: newLimiter("requests from this address", config.AddressRequests),
		sessions:  newLimiter("new sessions from this address", config.Sessions),
		tables:    newLimiter("new tables", config.Tables),
		codes:     newLimiter("wrong codes from this address", config.Codes),

		suggestions: newLimiter("searches for handles from this address", config.Suggestions),
		signIns:     newLimiter("sign-ins from this address", config.SignIns),
		posts:       newLimiter("posts", config.Posts),
	}
}

// admitRequest counts by guest where there is one, so that a classroom behind
// one address does not share an allowance.
func (l limits) admitRequest(c caller, now time.Time) error {
	if c.guest.ID != "" {
		return l.guests.admit(c.guest.ID, now)
	}
	return l.addresses.admit(c.address, now)
}

func (l limits) forgetIdle(now time.Time) {
	for _, each := range []*limiter{l.guests, l.addresses, l.sessions, l.tables, l.codes, l.suggestions, l.signIns, l.posts} {
		each.forgetIdle(now)
	}
}

// limiter keeps a token bucket for each key.
type limiter struct {
	what string
	rate Rate

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
}

func newLimiter(what string, r Rate) *limiter {
	return &limiter{what: what, rate: r, buckets: map[string]*rate.Limiter{}}
}

func (l *limiter) admit(key string, now time.Time) error { return l.charge(key, now, 1) }

// charge takes a token, or with a cost of 0 only requires that there is one.
func (l *limiter) charge(key string, now time.Time, cost int) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket := l.buckets[key]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Every(l.rate.Every), l.rate.Burst)
		l.buckets[key] = bucket
	}
	if bucket.TokensAt(now) >= 1 && bucket.AllowN(now, cost) {
		return nil
	}
	return &limitError{what: l.what, wait: time.Duration((1 - bucket.TokensAt(now)) * float64(l.rate.Every))}
}

// forgetIdle drops the full buckets, which are as good as new.
func (l *limiter) forgetIdle(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.buckets, func(_ string, bucket *rate.Limiter) bool {
		return bucket.TokensAt(now) >= float64(l.rate.Burst)
	})
}

// limitError is a refusal that knows how long to wait.
type limitError struct {
	what string
	wait time.Duration
}

func (e *limitError) Error() string { return e.Unwrap().Error() }

func (e *limitError) Unwrap() error {
	return game.Refuse("rate_limited", "too many %s; try again in %v", e.what, e.wait.Round(time.Millisecond))
}
