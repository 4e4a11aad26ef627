package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// browser sends requests to one node. Every answer is held to the OpenAPI file.
type browser struct {
	*host
	header http.Header
}

type reply struct {
	status int
	header http.Header
	body   string
	api.Failure
}

// code is the error's, or "" after a success.
func (r reply) code() string { return r.Error.Code }

func (h *host) visitor() browser { return browser{h, http.Header{}} }

func (h *host) guest(name string) browser {
	h.Helper()
	r := h.visitor().do("POST", "/session", api.SessionRequest{Name: name})
	want(h.site, "a new session's code", r.code(), "")
	cookie, _, _ := strings.Cut(r.header.Get("Set-Cookie"), ";")
	return h.visitor().with("Cookie", cookie)
}

func (b browser) with(name, value string) browser {
	b.header = maps.Clone(b.header)
	b.header.Set(name, value)
	return b
}

func (b browser) at(h *host) browser { return browser{h, b.header} }

// do sends a body, which is JSON unless it is a string.
func (b browser) do(method, path string, body any) reply {
	b.Helper()
	r := b.fetch(method, api.Prefix+path, body)
	checkAnswer(b.T, method, path, r)
	if r.status >= 400 {
		_ = json.Unmarshal([]byte(r.body), &r.Failure)
	}
	return r
}

func (b browser) fetch(method, path string, body any) reply {
	b.Helper()
	request, err := http.NewRequestWithContext(b.Context(), method, b.url+path, strings.NewReader(asText(body)))
	if err != nil {
		b.Fatal(err)
	}
	request.Header = b.header.Clone()
	response, err := b.http.Do(request)
	if err != nil {
		b.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		b.Fatal(err)
	}
	return reply{status: response.StatusCode, header: response.Header, body: string(data)}
}

func asText(body any) string {
	if text, ok := body.(string); ok || body == nil {
		return text
	}
	data, _ := json.Marshal(body)
	return string(data)
}

func accepted[T any](b browser, r reply) (value T) {
	b.Helper()
	if err := json.Unmarshal([]byte(r.body), &value); err != nil || r.status != http.StatusOK {
		b.Fatalf("status %d, error %v: %s", r.status, err, r.body)
	}
	return value
}

func get[T any](b browser, path string) T {
	b.Helper()
	return accepted[T](b, b.do("GET", path, nil))
}

func (b browser) look(id string) api.Snapshot {
	b.Helper()
	return get[api.Snapshot](b, "/matches/"+id)
}

func (b browser) create(request api.CreateRequest) api.Snapshot {
	b.Helper()
	request.ID, request.Game = rand.Text(), cmp.Or(request.Game, "gomoku")
	return accepted[api.Snapshot](b, b.do("POST", "/matches", request))
}

func (b browser) post(id string, c api.Command) reply {
	b.Helper()
	c.ID = cmp.Or(c.ID, rand.Text())
	return b.do("POST", "/matches/"+id+"/commands", c)
}

// try sends a command decided on a snapshot, and must wants it accepted.
func (b browser) try(on api.Snapshot, kind, action string) reply {
	b.Helper()
	return b.post(on.ID, api.Command{Type: kind, Revision: on.Revision, Turn: on.Turn, Action: action})
}

func (b browser) must(on api.Snapshot, kind, action string) api.Snapshot {
	b.Helper()
	return accepted[api.Snapshot](b, b.try(on, kind, action))
}

// pair starts a game between two new guests.
func (h *host) pair(request api.CreateRequest) (black, white browser, started api.Snapshot) {
	h.Helper()
	black, white = h.guest("Ada"), h.guest("Bo")
	started = white.must(black.create(request), api.Join, "")
	if started.Seat == 0 {
		black, white = white, black
	}
	return black, white, started
}

func (h *host) actions(id string) string {
	h.Helper()
	return strings.Join(get[game.Record](h.visitor(), "/matches/"+id+"/record").Actions, " ")
}

// await waits until a spectator sees a match in some state.
func (h *host) await(id, what string, holds func(api.Snapshot) bool) (last api.Snapshot) {
	h.Helper()
	watcher := h.visitor().connect()
	defer watcher.close()
	watcher.send(api.ClientMessage{Type: api.SendWatchMatch, Match: id})
	return *watcher.next(what, func(m api.ServerMessage) bool { return m.Snapshot != nil && holds(*m.Snapshot) }).Snapshot
}

func inPhase(phase string) func(api.Snapshot) bool {
	return func(s api.Snapshot) bool { return s.Phase == phase }
}

// tab is an open socket.
type tab struct {
	*site
	conn  *websocket.Conn
	hello api.Session
	last  []byte // the last message read
}

func (b browser) dial() (*websocket.Conn, int) {
	conn, response, _ := websocket.Dial(b.Context(), b.url+api.Prefix+"/live", &websocket.DialOptions{HTTPHeader: b.header}) //nolint:bodyclose // the library closes it
	if conn != nil {
		b.Cleanup(func() { _ = conn.CloseNow() })
	}
	if response == nil {
		b.Fatal("the socket got no answer")
	}
	return conn, response.StatusCode
}

func (b browser) connect() *tab {
	b.Helper()
	conn, status := b.dial()
	if conn == nil {
		b.Fatalf("the socket was refused with %d", status)
	}
	conn.SetReadLimit(-1)
	t := &tab{site: b.site, conn: conn}
	t.hello = *t.nextOf(api.PushHello).Session
	return t
}

func (t *tab) close() { _ = t.conn.CloseNow() }

func (t *tab) send(message any) {
	t.Helper()
	if err := t.conn.Write(t.Context(), websocket.MessageText, []byte(asText(message))); err != nil {
		t.Fatal(err)
	}
}

func (t *tab) read() (message api.ServerMessage, err error) {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	if _, t.last, err = t.conn.Read(ctx); err != nil {
		return message, err
	}
	checkSchema(t.T, "#/components/schemas/ServerMessage", string(t.last))
	return message, json.Unmarshal(t.last, &message)
}

// next skips to the first message that fits.
func (t *tab) next(what string, fits func(api.ServerMessage) bool) api.ServerMessage {
	t.Helper()
	for {
		message, err := t.read()
		if err != nil {
			t.Fatalf("waiting for %s: %v", what, err)
		}
		if fits(message) {
			return message
		}
	}
}

func (t *tab) nextOf(kind string) api.ServerMessage {
	t.Helper()
	return t.next(kind, func(m api.ServerMessage) bool { return m.Type == kind })
}

// closure reads to the end of the socket, and returns the status with which it closed.
func (t *tab) closure() websocket.StatusCode {
	for {
		if _, err := t.read(); err != nil {
			return websocket.CloseStatus(err)
		}
	}
}

func (h *host) awaitMetric(line string) {
	h.Helper()
	h.until(line, func() bool { return strings.Contains(h.visitor().fetch("GET", "/metrics", nil).body, line+"\n") })
}
