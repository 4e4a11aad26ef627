// Package accounttest is a stand-in, on loopback, for the server of one account.
// It can do what the reference PDS cannot be asked to, such as let a token expire.
package accounttest

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"testing"
)

// The one account.
const (
	DID    = "did:plc:aaaaaaaaaaaaaaaaaaaaaaaa"
	Handle = "ada.test"
)

// Run is a whole game from seed 1: it eats once, and bites itself at tick 20, 5 cells long.
const Run = "F14 L F2 R R R"

// PDS is also the account's directory, handle resolver and authorization server.
type PDS struct {
	*httptest.Server

	mu sync.Mutex
	State
	asked           url.Values // the last authorization request
	access, refresh string     // the tokens that work
}

// State is what a test may see and change.
type State struct {
	// Endpoint is the address that the DID document gives.
	Endpoint string
	// Granted is the scope of new tokens. If it is empty, they get what was asked for.
	Granted string
	// Expired holds until the next refresh.
	Expired bool
	// FailPut, if set, returns the status with which to fail a write, or 0.
	FailPut   func(key string) int
	Records   map[string]json.RawMessage
	Refreshes int
	// Revoked says that the session was ended, by request or by a refresh token's second use.
	Revoked bool
}

// Start runs a PDS until the test ends.
func Start(t testing.TB) *PDS {
	p := &PDS{State: State{Records: map[string]json.RawMessage{}}}
	mux := http.NewServeMux()
	for pattern, handle := range map[string]func(*http.Request, http.Header) (int, any){
		"GET /" + DID: p.document,
		"GET /xrpc/com.atproto.identity.resolveHandle": resolveHandle,
		"GET /.well-known/oauth-protected-resource":    p.resource,
		"GET /.well-known/oauth-authorization-server":  p.metadata,
		"POST /oauth/par":                       p.pushRequest,
		"POST /oauth/token":                     p.token,
		"POST /oauth/revoke":                    p.revoke,
		"POST /xrpc/com.atproto.repo.putRecord": p.putRecord,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			p.mu.Lock()
			defer p.mu.Unlock()
			status, body := handle(r, w.Header())
			w.WriteHeader(status)
			_ = json.NewEncoder(w).Encode(body)
		})
	}
	p.Server = httptest.NewServer(mux)
	p.Endpoint = p.URL
	t.Cleanup(p.Close)
	return p
}

// Change edits the state between requests.
func (p *PDS) Change(edit func(*State)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	edit(&p.State)
}

// Seen returns a copy of the state.
func (p *PDS) Seen() (seen State) {
	p.Change(func(s *State) {
		seen = *s
		seen.Records = maps.Clone(s.Records)
	})
	return seen
}

type object = map[string]any

func (p *PDS) document(*http.Request, http.Header) (int, any) {
	return http.StatusOK, object{
		"id": DID, "alsoKnownAs": []string{"at://" + Handle},
		"service": []object{{"id": "#atproto_pds", "type": "AtprotoPersonalDataServer", "serviceEndpoint": p.Endpoint}},
	}
}

func resolveHandle(r *http.Request, _ http.Header) (int, any) {
	if r.FormValue("handle") != Handle {
		return http.StatusBadRequest, object{"error": "HandleNotFound"}
	}
	return http.StatusOK, object{"did": DID}
}

func (p *PDS) putRecord(r *http.Request, header http.Header) (int, any) {
	if p.Expired || p.Revoked || r.Header.Get("Authorization") != "DPoP "+p.access {
		header.Set("WWW-Authenticate", `DPoP error="invalid_token"`)
		return http.StatusUnauthorized, object{"error": "invalid_token"}
	}
	var put struct {
		Repo, Collection, Rkey string
		Record                 json.RawMessage
	}
	if json.NewDecoder(r.Body).Decode(&put) != nil || put.Repo != DID || put.Collection != "com.minomobi.lab.score" {
		return http.StatusForbidden, object{"error": "ScopeMissingError"}
	}
	if p.FailPut != nil && p.FailPut(put.Rkey) != 0 {
		return p.FailPut(put.Rkey), object{"error": "Failed"}
	}
	p.Records[put.Rkey] = put.Record
	return http.StatusOK, object{}
}
