package server

import (
	"context"
	_ "embed" // for the OpenAPI file
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/node"
)

//go:embed openapi.json
var openAPI json.RawMessage

// route is one operation of the API. Its handler returns the answer's body, a
// redirect, or nil if it has taken over the connection.
type route struct {
	method, path string
	handle       func(*call) (any, error)
}

const livePath = "/live"

func (s *Server) routes() []route {
	return []route{
		{http.MethodGet, "/session", s.getSession},
		{http.MethodPost, "/session", s.postSession},
		{http.MethodPost, "/matches", s.createMatch},
		{http.MethodGet, "/matches/{id}", s.getMatch},
		{http.MethodPost, "/matches/{id}/commands", s.postCommand},
		{http.MethodGet, "/matches/{id}/record", s.getRecord},
		{http.MethodGet, "/seasons", s.getSeasons},
		{http.MethodGet, "/classes", s.getClasses},
		{http.MethodPost, "/classes", s.openClass},
		{http.MethodGet, "/classes/{id}", s.getClass},
		{http.MethodPost, "/classes/{id}/commands", s.postClassCommand},
		{http.MethodGet, "/lobby", s.getLobby},
		{http.MethodGet, "/history", s.getHistory},
		{http.MethodPost, "/runs", s.postRun},
		{http.MethodGet, "/runs/{id}", s.getRun},
		{http.MethodGet, "/scores", s.getScores},
		{http.MethodGet, "/account", s.ifAccounts(s.getAccount)},
		{http.MethodGet, "/account/suggestions", s.ifAccounts(s.getSuggestions)},
		{http.MethodPost, "/account/sign-in", s.ifAccounts(s.postSignIn)},
		{http.MethodGet, "/account/callback", s.ifAccounts(s.getCallback)},
		{http.MethodPost, "/account/sign-out", s.ifAccounts(s.postSignOut)},
		{http.MethodPost, "/account/runs", s.ifAccounts(s.postAccountRun)},
		{http.MethodGet, livePath, s.openSocket},
		{http.MethodGet, "/openapi.json", func(*call) (any, error) { return openAPI, nil }},
	}
}

// mountAPI adds the routes, and answers in JSON too where there is none.
func (s *Server) mountAPI(mux *http.ServeMux) {
	methods := map[string][]string{}
	for _, r := range s.routes() {
		mux.Handle(r.method+" "+api.Prefix+r.path, s.endpoint(r))
		methods[r.path] = append(methods[r.path], r.method)
	}
	for path, allowed := range methods {
		mux.HandleFunc(api.Prefix+path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Allow", strings.Join(allowed, ", "))
			s.fail(w, game.Refuse("bad_method", "%s takes %s", path, strings.Join(allowed, " or ")))
		})
	}
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		s.fail(w, game.Refuse("no_route", "there is no route %.80q; see %s/openapi.json", r.URL.Path, api.Prefix))
	})
}

// call is a request that has passed the guards.
type call struct {
	ctx context.Context
	w   http.ResponseWriter
	r   *http.Request
	caller
	body []byte
}

func (c *call) cookie(name string) string {
	if cookie, err := c.r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie gives every cookie the same guards.
func (s *Server) setCookie(c *call, name, token, path string, seconds int) {
	http.SetCookie(c.w, &http.Cookie{
		Name: name, Value: token, Path: path, MaxAge: seconds,
		HttpOnly: true,
		Secure:   strings.HasPrefix(s.config.Origin, "https:"),
		SameSite: http.SameSiteLaxMode, // an invitation, or the return from a PDS, is a navigation from another site
	})
}

// caller is whoever sent a request or holds a socket.
type caller struct {
	guest   node.Guest // zero without a session
	token   string
	address string
}

func (s *Server) endpoint(rt route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		began, status := time.Now(), http.StatusOK
		answer, err := s.serveCall(rt, &call{w: w, r: r})
		switch to, redirected := answer.(redirect); {
		case err != nil:
			status = s.fail(w, err)
		case redirected:
			status = http.StatusSeeOther
			w.Header().Set("Cache-Control", "no-store")
			http.Redirect(w, r, string(to), status)
		case answer != nil:
			writeJSON(w, status, answer)
		default:
			status = http.StatusSwitchingProtocols
		}
		s.metrics.requests.WithLabelValues(rt.method+" "+rt.path, strconv.Itoa(status)).Observe(time.Since(began).Seconds())
	}
}

func (s *Server) serveCall(rt route, c *call) (_ any, err error) {
	if rt.method != http.MethodGet || rt.path == livePath {
		if err := checkOrigin(s.config.Origin, c.r); err != nil {
			return nil, err
		}
	}
	if rt.method != http.MethodGet {
		if c.body, err = readBody(c, s.bodyLimit(rt)); err != nil {
			return nil, err
		}
	}
	// A client that hangs up must not interrupt a commit, whose outcome would then be unknown.
	var cancel context.CancelFunc
	c.ctx, cancel = context.WithTimeout(context.WithoutCancel(c.r.Context()), s.config.RequestTimeout)
	defer cancel()

	c.address = clientAddress(s.config.TrustedProxies, c.r)
	c.token = c.cookie(cookieName)
	if c.guest, err = s.node.Identify(c.ctx, c.token); err != nil {
		return nil, err
	}
	if err := s.limits.admitRequest(c.caller, s.now()); err != nil {
		return nil, err
	}
	if c.guest.ID != "" && rt.path != livePath {
		if err := s.node.Visit(c.ctx, c.guest.ID); err != nil {
			return nil, err
		}
	}
	return rt.handle(c)
}

// bodyLimit allows more to a route that takes a whole run.
func (s *Server) bodyLimit(rt route) int {
	if strings.HasSuffix(rt.path, "/runs") {
		return s.config.MaxRun
	}
	return s.config.MaxBody
}

func readBody(c *call, limit int) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, int64(limit)))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, game.Refuse("too_large", "a body may be at most %d bytes", limit)
	} else if err != nil {
		return nil, game.Refuse("bad_json", "the body was cut short")
	}
	return body, nil
}
