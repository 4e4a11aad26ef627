package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

func TestBadRequests(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		ada := h.guest("Ada")
		for _, tt := range []struct{ request, body, code string }{
			{"GET /openapi.json", ``, ""},
			{"POST /session", `{"name":" "}`, "bad_name"},
			{"POST /session", `{"name":"A\u0000da"}`, "bad_name"},
			{"POST /session", `{"name":"A\u202eda"}`, "bad_name"},
			{"POST /session", `{"name":"` + strings.Repeat("棋", 33) + `"}`, "bad_name"},
			{"POST /session", `{"name":"` + strings.Repeat("棋", 32) + `"}`, ""},
			{"POST /session", `{"name":"\u3164"}`, "bad_name"},
			{"POST /session", `{"name":"\u2800 \ufe0f"}`, "bad_name"},
			{"POST /session", `{"name":7}`, "bad_json"},
			{"POST /matches", `{"id":"1","game":"gomoku","visiblity":"private"}`, "bad_json"},
			{"POST /session", strings.Repeat(" ", 256<<10+1), "too_large"},
			{"POST /matches", `{"game":"gomoku"}`, "bad_id"},
			{"POST /matches", `{"id":"\u0000","game":"gomoku"}`, "bad_id"},
			{"POST /matches", `{"id":"1","game":"tag"}`, "unknown_game"},
			{"POST /matches", `{"id":"1","game":"gomoku","options":{"size":99}}`, "bad_option"},
			{"POST /matches", `{"id":"1","game":"gomoku","visibility":"secret"}`, "bad_visibility"},
			{"POST /matches", `{"id":"1","game":"gomoku","clock":{}}`, "bad_clock"},
			{"POST /matches", `{"id":"1","game":"gomoku","waitMs":5}`, "bad_wait"},
			{"POST /matches", `{"id":"1","game":"gomoku","visibility":"private","pauseMs":20000}`, "bad_wait"},
			{"POST /matches", `{"id":"1","game":"minpentai","forfeitMs":90000}`, "bad_wait"},
			{"POST /matches", `{"id":"1","game":"minpentai","clock":{"initialMs":60000}}`, "bad_clock"},
			{"POST /matches", `{"id":"1","game":"minpentai","options":{"board":"four"}}`, "unsupported_game"},
			{"POST /matches", `{"id":"1","game":"tessera"}`, "unsupported_game"},
			{"POST /matches/%00/commands", `{"id":"1","type":"join"}`, "no_match"},
			{"GET /lobby?page=0", ``, "bad_query"},
			{"GET /history?game=%00", ``, "bad_query"},
			{"GET /live", ``, "not_a_socket"},
			{"DELETE /lobby", ``, "bad_method"},
			{"GET /nothing", ``, "no_route"},
		} {
			method, path, _ := strings.Cut(tt.request, " ")
			want(s, fmt.Sprintf("%s %.60s", tt.request, tt.body), ada.do(method, path, tt.body).code(), tt.code)
		}
		health := ada.fetch("GET", "/healthz", nil)
		want(s, "health", health.body, "ok\n")
		want(s, "policy", health.header.Get("Content-Security-Policy"), contentSecurityPolicy)
	})
}

func TestSessions(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.server.Origin = "https://games.example.org"
		h := s.start()
		cookie, err := http.ParseSetCookie(h.visitor().do("POST", "/session", `{"name":"Ada"}`).header.Get("Set-Cookie"))
		if err != nil || !cookie.HttpOnly || !cookie.Secure || cookie.MaxAge != 30*24*3600 {
			s.Errorf("cookie %v, error %v", cookie, err)
		}
		want(s, "guests stored with their cookie as it is", storetest.Count(s.T, s.location, "guests WHERE '"+cookie.Value+"' IN (id, token_hash)"), 0)
		want(s, "a visitor's session", get[api.Session](h.visitor(), "/session").Guest, nil)
		black, _, now := h.pair(api.CreateRequest{})
		black.do("POST", "/session", `{"name":"Cy"}`)
		want(s, "seat after renaming", black.look(now.ID).Seat, 0)
		want(s, "a namesake's seat", h.guest("Cy").look(now.ID).Seat, game.NoSeat)

		want(s, "another site's move", black.with("Origin", "https://other.example").try(now, api.Act, "h8").code(), "cross_origin")
		_, status := black.with("Origin", "https://other.example").dial()
		want(s, "another site's socket", status, 403)
		socket := black.with("Origin", s.server.Origin).connect()

		s.pass(30 * day)
		want(s, "an expired session's move", black.try(now, api.Act, "h8").code(), "no_session")
		socket.send(api.ClientMessage{Type: api.SendCommand, Match: now.ID, Command: &api.Command{ID: "1", Type: api.Resign, Revision: now.Revision}})
		want(s, "the same on a socket", socket.nextOf(api.PushAnswer).Error.Code, "no_session")
	})
}

func TestThirtyPupilsBehindOneAddress(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start() // its clock stands still, so no allowance is refilled
		together(15, func(int) {
			black, white, now := h.pair(api.CreateRequest{})
			for i, pupil := range []browser{black, white} {
				pupil = pupil.with("Origin", h.url)
				pupil.connect().send(api.ClientMessage{Type: api.SendWatchMatch, Match: now.ID})
				now = pupil.must(now, api.Act, fmt.Sprint("h", 8+i))
			}
		})
		want(s, "games", get[api.Page](h.visitor(), "/lobby").Total, 15)
	})
}

func TestLimits(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.server.Sessions.Burst, s.server.GuestRequests.Burst, s.server.SocketsPerGuest, s.server.MaxBody = 2, 3, 1, 100
		h := s.start()
		ada, bo := h.guest("Ada"), h.guest("Bo")
		third := h.visitor().do("POST", "/session", `{"name":"Cy"}`)
		want(s, "a third session", third.code()+" "+third.header.Get("Retry-After"), "rate_limited 10")
		want(s, "one guest's requests", outcomes(func(int) reply { return ada.do("GET", "/lobby", nil) }), "ok ok ok rate_limited")
		socket := bo.connect()
		_, status := bo.dial()
		want(s, "a second socket", status, 429)
		socket.send(strings.Repeat(" ", 101))
		want(s, "a long message", socket.closure(), websocket.StatusMessageTooBig)
		s.pass(10 * time.Second)
		h.guest("Cy")
	})
}

func TestSocketThatAnswersNoPingIsDropped(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.server.PingEvery, s.server.SocketTimeout = time.Millisecond, 50*time.Millisecond
		h := s.start()
		_, status := h.visitor().dial()
		want(s, "status", status, http.StatusSwitchingProtocols)
		h.awaitMetric("tabletope_sockets 0")
	})
}

func TestOrigins(t *testing.T) {
	for _, tt := range []struct {
		configured, host, origin, site string
		allowed                        bool
	}{
		{"", "localhost:2568", "http://localhost:2568", "", true},
		{"", "192.168.1.5:2568", "http://192.168.1.5:2568", "", true},
		{"", "[fd00::1]:2568", "http://[fd00::1]:2568", "", true},
		{"", "tabletope:2568", "", "", true},
		{"", "localhost:2568", "", "cross-site", false},
		{"", "localhost:2568", "http://localhost:8080", "", false},
		{"", "localhost:2568", "null", "", false},
		{"", "rebound.example", "http://rebound.example", "same-origin", false},
		{"https://a.example", "127.0.0.1:2568", "https://a.example", "", true},
		{"https://a.example", "a.example", "http://a.example", "", false},
		{"https://a.example", "localhost", "http://localhost", "", false},
	} {
		err := checkOrigin(tt.configured, &http.Request{Host: tt.host, Header: http.Header{"Origin": {tt.origin}, "Sec-Fetch-Site": {tt.site}}})
		if (err == nil) != tt.allowed || err != nil && tt.origin != "" && !strings.Contains(err.Error(), "--origin") {
			t.Errorf("%+v: %v", tt, err)
		}
	}
}

var testProxies = []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}

func forwarded(peer, header string) string {
	return clientAddress(testProxies, &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": {header}}})
}

func TestClientAddress(t *testing.T) {
	for _, tt := range [][3]string{
		{"10.0.0.1:1", "", "10.0.0.1"},
		{"10.0.0.1:1", "198.51.100.1, 192.0.2.7, 10.0.0.2", "192.0.2.7"},
		{"[::ffff:10.0.0.1]:1", "192.0.2.7:99", "192.0.2.7"},
		{"[2001:db8::1:2]:1", "192.0.2.7", "2001:db8::/64"},
	} {
		if got := forwarded(tt[0], tt[1]); got != tt[2] {
			t.Errorf("%q gives %s", tt, got)
		}
	}
}

func FuzzForwardedAddress(f *testing.F) {
	f.Add("198.51.100.1, [::1%eth0]:80,")
	f.Fuzz(func(t *testing.T, header string) {
		if forwarded("192.0.2.7:1", header) != "192.0.2.7" || forwarded("10.0.0.1:1", header+",192.0.2.7") != "192.0.2.7" {
			t.Errorf("believed a client's own %q", header)
		}
	})
}

func FuzzQuery(f *testing.F) {
	f.Add("page=2&pageSize=99&topology=klein&game=%00")
	f.Add("page=9223372036854775807")
	f.Fuzz(func(t *testing.T, text string) {
		values, _ := url.ParseQuery(text)
		q, err := parseQuery(values, api.LobbyPageSize)
		if err == nil && (q.Page < 1 || q.PageSize < 1 || q.PageSize > api.MaxPageSize || strings.Contains(q.Game+q.Surface, "\x00")) {
			t.Errorf("accepted %+v", q)
		}
	})
}

func FuzzMessage(f *testing.F) {
	f.Add(`{"type":"command","command":{"id":"1","revision":1e99}}`)
	f.Add(`[]`)
	f.Fuzz(func(t *testing.T, text string) {
		if err := decode([]byte(text), new(api.ClientMessage)); err != nil && (game.AsRefusal(err).Code != "bad_json" || len(err.Error()) > 400) {
			t.Errorf("%v", err)
		}
	})
}
