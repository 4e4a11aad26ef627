// Package client plays on a server through the API in docs/api.md.
package client

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// CookieName names the cookie that stands for a guest.
const CookieName = "tabletope_guest"

// Client is one guest, or a spectator until it signs in. It is only settings,
// so a copy is the same guest. Its methods may be called concurrently, except
// for [Client.SignIn].
type Client struct {
	// URL is the server's, such as "http://127.0.0.1:2568".
	URL string
	// Token is the guest cookie's value. It is all that a guest needs to return.
	Token string
	// HTTP makes the requests. Nil means [http.DefaultClient].
	HTTP *http.Client
	// Patience is for how long a request is sent again while it gets no answer,
	// or the status 429 or 502 to 504. With zero, each is sent once.
	Patience time.Duration
}

// Snapshot is an [api.Snapshot] whose view is left for a caller that knows the game.
type Snapshot struct {
	api.Snapshot
	View json.RawMessage `json:"view"`
}

// Command returns a command with a new id, decided on this snapshot. Only
// [api.Act] takes an action.
func (s *Snapshot) Command(kind, action string) api.Command {
	return api.Command{ID: newID(), Type: kind, Revision: s.Revision, Turn: s.Turn, Action: action}
}

// newID returns a command id that has never been used.
func newID() string { return rand.Text() }

// At returns the same guest as a client of another node.
func (c *Client) At(url string) *Client {
	moved := *c
	moved.URL = url
	return &moved
}

// SignIn becomes a new guest and sets c.Token, or renames the guest that c is.
func (c *Client) SignIn(ctx context.Context, name string) (*api.Guest, error) {
	var session api.Session
	header, err := c.call(ctx, http.MethodPost, "/session", api.SessionRequest{Name: name}, &session)
	if err != nil {
		return nil, err
	}
	for _, cookie := range (&http.Response{Header: header}).Cookies() {
		if cookie.Name == CookieName {
			c.Token = cookie.Value
		}
	}
	return session.Guest, nil
}

// Guest returns whom the server takes c for, or nil for nobody.
func (c *Client) Guest(ctx context.Context) (*api.Guest, error) {
	session, err := fetch[api.Session](ctx, c, http.MethodGet, "/session", nil)
	if err != nil {
		return nil, err
	}
	return session.Guest, nil
}

// Create opens a table. A request without an id gets a new one.
func (c *Client) Create(ctx context.Context, request api.CreateRequest) (*Snapshot, error) {
	if request.ID == "" {
		request.ID = newID()
	}
	return fetch[Snapshot](ctx, c, http.MethodPost, "/matches", request)
}

// Command gives a command. One without an id gets a new one, which every retry
// keeps, so that it acts at most once. To go on after an error that is not a
// refusal, choose the id and send the same command again.
func (c *Client) Command(ctx context.Context, match string, command api.Command) (*Snapshot, error) {
	if command.ID == "" {
		command.ID = newID()
	}
	return fetch[Snapshot](ctx, c, http.MethodPost, matchPath(match)+"/commands", command)
}

// Match returns a match as it is now.
func (c *Client) Match(ctx context.Context, match string) (*Snapshot, error) {
	return fetch[Snapshot](ctx, c, http.MethodGet, matchPath(match), nil)
}

// Record returns the record of a round, or with 0 that of the latest.
func (c *Client) Record(ctx context.Context, match string, round int) (*game.Record, error) {
	path := matchPath(match) + "/record"
	if round != 0 {
		path += "?round=" + strconv.Itoa(round)
	}
	return fetch[game.Record](ctx, c, http.MethodGet, path, nil)
}

// Lobby returns a page of the unfinished public matches.
func (c *Client) Lobby(ctx context.Context, query api.Query) (*api.Page, error) {
	return fetch[api.Page](ctx, c, http.MethodGet, "/lobby?"+encodeQuery(query), nil)
}

// History returns a page of the guest's own games.
func (c *Client) History(ctx context.Context, query api.Query) (*api.Page, error) {
	return fetch[api.Page](ctx, c, http.MethodGet, "/history?"+encodeQuery(query), nil)
}

func (c *Client) endpoint(path string) string {
	return strings.TrimSuffix(c.URL, "/") + api.Prefix + path
}

func matchPath(match string) string { return "/matches/" + url.PathEscape(match) }

func encodeQuery(q api.Query) string {
	values := url.Values{}
	for name, text := range map[string]string{"game": q.Game, "surface": q.Surface, "topology": q.Topology} {
		if text != "" {
			values.Set(name, text)
		}
	}
	for name, number := range map[string]int{"page": q.Page, "pageSize": q.PageSize} {
		if number != 0 {
			values.Set(name, strconv.Itoa(number))
		}
	}
	return values.Encode()
}
