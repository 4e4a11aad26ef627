package atprototest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
)

// Health is how a service takes a request.
type Health int

// The states of a service.
const (
	Up Health = iota
	// Down answers 503.
	Down
	// Stalled answers only once it is in another state.
	Stalled
)

// Service is one host of a network.
type Service struct {
	URL string

	network  *Network
	health   Health
	changed  chan struct{} // closed when health changes
	requests int
}

type (
	routes map[string]http.HandlerFunc
	object map[string]any
)

func (n *Network) serve(routes routes) *Service {
	s := &Service{network: n, changed: make(chan struct{})}
	mux := http.NewServeMux()
	for path, handler := range routes {
		mux.Handle("GET "+path, handler)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.admit(r) {
			mux.ServeHTTP(w, r)
		} else {
			http.Error(w, "down", http.StatusServiceUnavailable)
		}
	}))
	n.t.Cleanup(func() {
		s.Set(Down)
		server.Close()
	})
	s.URL = server.URL
	return s
}

// Set changes the service's health. Jetstream cuts its connections unless it is Up.
func (s *Service) Set(health Health) {
	s.network.mu.Lock()
	defer s.network.mu.Unlock()
	s.health = health
	close(s.changed)
	s.changed = make(chan struct{})
}

// Requests returns the number of requests received, answered or not.
func (s *Service) Requests() int {
	s.network.mu.Lock()
	defer s.network.mu.Unlock()
	return s.requests
}

func (s *Service) state() (Health, <-chan struct{}) {
	s.network.mu.Lock()
	defer s.network.mu.Unlock()
	return s.health, s.changed
}

func (s *Service) admit(r *http.Request) bool {
	s.network.mu.Lock()
	s.requests++
	s.network.mu.Unlock()
	for {
		health, changed := s.state()
		if health != Stalled {
			return health == Up
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return false
		}
	}
}

// query serves the JSON that answer returns, under the network's lock.
func (n *Network) query(answer func(*http.Request) (int, object)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		n.mu.Lock()
		status, body := answer(r)
		n.mu.Unlock()
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body) // the client may have gone
	}
}

func refusal(status int, name string) (int, object) { return status, object{"error": name} }

// page returns the keys that follow a request's cursor, unless its limit is
// out of range. Like a real PDS's, every page but an empty one has a cursor.
func (n *Network) page(r *http.Request, keys []string, maxLimit int, order func(a, b string) int) (_ []string, cursor string, ok bool) {
	limit, err := strconv.Atoi(r.FormValue("limit"))
	if err != nil || limit < 1 || limit > maxLimit {
		return nil, "", false
	}
	if n.faults.PageSize > 0 {
		limit = min(limit, n.faults.PageSize)
	}
	slices.SortFunc(keys, order)
	if after := r.FormValue("cursor"); after != "" {
		keys = slices.DeleteFunc(keys, func(key string) bool { return order(key, after) <= 0 })
	}
	keys = keys[:min(limit, len(keys))]
	switch {
	case len(keys) == 0:
		return nil, "", true
	case len(keys) > 1 && n.faults.Repeat:
		return keys, keys[len(keys)-2], true
	}
	return keys, keys[len(keys)-1], true
}

func withCursor(page object, cursor string) object {
	if cursor != "" {
		page["cursor"] = cursor
	}
	return page
}
