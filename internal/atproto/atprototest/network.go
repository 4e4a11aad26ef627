// Package atprototest is a small AT Protocol network on loopback, for tests: a
// relay, a Jetstream, a PLC directory and any number of PDSes. It serves what
// a reader of the network asks for, and can be as unreliable as the real one.
package atprototest

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/atproto"
)

// Network is all the services, which last as long as the test. It is safe for concurrent use.
type Network struct {
	Relay, Jetstream, PLC *Service

	t testing.TB

	mu       sync.Mutex // guards all below, and every service and account
	random   *rand.Rand
	ahead    time.Duration
	lastTick int64
	accounts []*Account // in order of DID
	faults   Faults
	stream   stream
}

// Faults are the ways in which the services misbehave.
type Faults struct {
	// PageSize, if set, is the most items in a page, whatever is asked for.
	PageSize int
	// Repeat sends some events twice, and overlaps the pages of lists.
	Repeat bool
	// Reorder shuffles the events that are waiting to be sent, five seconds' worth at a time.
	Reorder bool
	// Drops is the number of connections that Jetstream has yet to cut, each at a random event.
	Drops int
	// Deaf has Jetstream answer no ping.
	Deaf bool
}

// New starts a network with no PDS, whose faults follow from a seed.
func New(t testing.TB, seed uint64) *Network {
	n := &Network{t: t, random: rand.New(rand.NewPCG(seed, 0)), stream: stream{news: make(chan struct{})}}
	n.Relay = n.serve(routes{
		"/xrpc/com.atproto.sync.listReposByCollection": n.query(n.listRepos),
		"/xrpc/com.atproto.sync.getRepoStatus":         n.query(n.relayedStatus),
	})
	n.PLC = n.serve(routes{
		"/{did}": n.query(n.document),
		"/xrpc/com.atproto.identity.resolveHandle": n.query(n.resolveHandle),
	})
	n.Jetstream = n.serve(routes{"/subscribe": n.subscribe})
	return n
}

// Config is switched on, and reaches this network and nothing else.
func (n *Network) Config() atproto.Config {
	config := atproto.LocalConfig(n.PLC.URL)
	config.Relay = n.Relay.URL
	config.Jetstream = "ws" + strings.TrimPrefix(n.Jetstream.URL, "http")
	return config
}

// SetFaults replaces the faults.
func (n *Network) SetFaults(faults Faults) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.faults = faults
}

// Now is the network's clock: the real one, plus all that [Network.Advance] has added.
func (n *Network) Now() time.Time {
	n.mu.Lock()
	defer n.mu.Unlock()
	return time.Now().Add(n.ahead)
}

// Advance moves the clock on.
func (n *Network) Advance(by time.Duration) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.ahead += by
}

// tick returns the time in microseconds, and never the same twice.
func (n *Network) tick() int64 {
	n.lastTick = max(n.lastTick+1, time.Now().Add(n.ahead).UnixMicro())
	return n.lastTick
}

func (n *Network) account(did string) *Account {
	if i := slices.IndexFunc(n.accounts, func(a *Account) bool { return a.DID == did }); i >= 0 {
		return n.accounts[i]
	}
	return nil
}

// listRepos is stale, as a real relay's list may be: it keeps an account that
// has deleted its records or has been deactivated.
func (n *Network) listRepos(r *http.Request) (int, object) {
	var dids []string
	for _, a := range n.accounts {
		if a.collections[r.FormValue("collection")] != nil && !a.takenDown {
			dids = append(dids, a.DID)
		}
	}
	dids, cursor, ok := n.page(r, dids, 2000, strings.Compare)
	if !ok {
		return refusal(http.StatusBadRequest, "InvalidRequest")
	}
	repos := []object{}
	for _, did := range dids {
		repos = append(repos, object{"did": did})
	}
	return http.StatusOK, withCursor(object{"repos": repos}, cursor)
}

func (n *Network) relayedStatus(r *http.Request) (int, object) {
	switch a := n.account(r.FormValue("did")); {
	case a == nil:
		return refusal(http.StatusNotFound, "RepoNotFound")
	case a.takenDown:
		return http.StatusOK, object{"did": a.DID, "active": false, "status": "takendown"}
	default:
		return http.StatusOK, a.repoStatus()
	}
}

func (n *Network) document(r *http.Request) (int, object) {
	a := n.account(r.PathValue("did"))
	if a == nil {
		return http.StatusNotFound, object{"message": "DID not registered"}
	}
	return http.StatusOK, object{
		"id":          a.DID,
		"alsoKnownAs": []string{"at://" + a.claimed},
		"service":     []object{{"id": "#atproto_pds", "type": "AtprotoPersonalDataServer", "serviceEndpoint": a.pds.URL}},
	}
}

func (n *Network) resolveHandle(r *http.Request) (int, object) {
	for _, a := range n.accounts {
		if a.owned == r.FormValue("handle") {
			return http.StatusOK, object{"did": a.DID}
		}
	}
	return refusal(http.StatusBadRequest, "InvalidRequest")
}
