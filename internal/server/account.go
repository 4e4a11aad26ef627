package server

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// Accounts is sign-in to AT Protocol, as package account gives it. That knows a game, which the server must not.
type Accounts interface {
	CanSignIn(origin string) bool
	Metadata(origin string) any
	Suggest(ctx context.Context, typed string) (api.Suggestions, error)
	Begin(ctx context.Context, origin string, request api.SignInRequest) (next, token string, err error)
	Finish(ctx context.Context, begun string, query url.Values) (token, returnTo string, err error)
	Identify(ctx context.Context, token string) (*api.Account, error)
	Post(ctx context.Context, token string, request api.RunRequest) (api.Posted, error)
	SignOut(ctx context.Context, token string) error
}

const (
	accountPath = "/account"
	// signInCookie ties a sign-in to the browser that began it. A new token is
	// made for accountCookie, so that none known beforehand becomes a session.
	signInCookie  = "tabletope_sign_in"
	accountCookie = "tabletope_account"
	// scoresPage is where a sign-in ends if nothing else is known.
	scoresPage = "/tessera/scores"
)

// redirect is an answer that sends the browser to a path on this site.
type redirect string

// ifAccounts refuses a route while AT Protocol is switched off.
func (s *Server) ifAccounts(handle func(*call) (any, error)) func(*call) (any, error) {
	return func(c *call) (any, error) {
		if s.config.Accounts == nil {
			return nil, game.Refuse("network_off", "this server was started without --atproto")
		}
		return handle(c)
	}
}

func (s *Server) getAccount(c *call) (any, error) {
	account, err := s.config.Accounts.Identify(c.ctx, c.cookie(accountCookie))
	return api.AccountStatus{Account: account, CanSignIn: s.config.Accounts.CanSignIn(s.originOf(c))}, err
}

func (s *Server) getSuggestions(c *call) (any, error) {
	if err := s.limits.suggestions.admit(c.address, s.now()); err != nil {
		return nil, err
	}
	return s.config.Accounts.Suggest(c.ctx, c.r.URL.Query().Get("q"))
}

func (s *Server) postSignIn(c *call) (any, error) {
	var request api.SignInRequest
	if err := decode(c.body, &request); err != nil {
		return nil, err
	}
	if err := s.limits.signIns.admit(c.address, s.now()); err != nil {
		return nil, err
	}
	next, token, err := s.config.Accounts.Begin(c.ctx, s.originOf(c), request)
	if err != nil {
		return nil, err
	}
	s.setAccountCookie(c, signInCookie, token, api.SignInLifetime)
	return api.SignIn{URL: next}, nil
}

// getCallback has a person before it, so a failure too leads to a page, which is told its code.
func (s *Server) getCallback(c *call) (any, error) {
	token, returnTo, err := s.config.Accounts.Finish(c.ctx, c.cookie(signInCookie), c.r.URL.Query())
	returnTo = cmp.Or(returnTo, scoresPage)
	if err != nil {
		path, search, _ := strings.Cut(returnTo, "?")
		query, _ := url.ParseQuery(search)
		query.Set("signInError", s.problem(err).Code)
		return redirect(path + "?" + query.Encode()), nil
	}
	if err := s.config.Accounts.SignOut(c.ctx, c.cookie(accountCookie)); err != nil {
		s.log.Warn("a replaced sign-in is left to expire", "error", err)
	}
	s.setAccountCookie(c, signInCookie, "", -time.Second)
	s.setAccountCookie(c, accountCookie, token, api.AccountLifetime)
	return redirect(returnTo), nil
}

func (s *Server) postSignOut(c *call) (any, error) {
	if err := s.config.Accounts.SignOut(c.ctx, c.cookie(accountCookie)); err != nil {
		return nil, err
	}
	s.setAccountCookie(c, accountCookie, "", -time.Second)
	return api.AccountStatus{CanSignIn: s.config.Accounts.CanSignIn(s.originOf(c))}, nil
}

func (s *Server) postAccountRun(c *call) (any, error) {
	token := c.cookie(accountCookie)
	account, err := s.config.Accounts.Identify(c.ctx, token)
	if err != nil {
		return nil, err
	} else if account == nil {
		return nil, game.Refuse("signed_out", "this needs a sign-in: see POST %s/sign-in", api.Prefix+accountPath)
	}
	if err := s.limits.posts.admit(account.DID, s.now()); err != nil {
		return nil, err
	}
	var request api.RunRequest // a misspelt "day" would post a daily as open play
	if err := decodeExactly(c.body, &request); err != nil {
		return nil, err
	}
	return s.config.Accounts.Post(c.ctx, token, request)
}

func (s *Server) clientMetadata(w http.ResponseWriter, r *http.Request) {
	if s.config.Accounts != nil {
		if metadata := s.config.Accounts.Metadata(s.config.Origin); metadata != nil {
			writeJSON(w, http.StatusOK, metadata)
			return
		}
	}
	http.NotFound(w, r)
}

// originOf believes the Host header only as far as loopback, the one place where plain HTTP can sign in.
func (s *Server) originOf(c *call) string { return cmp.Or(s.config.Origin, "http://"+c.r.Host) }

// setAccountCookie deletes the cookie if life is negative.
func (s *Server) setAccountCookie(c *call, name, token string, life time.Duration) {
	s.setCookie(c, name, token, api.Prefix+accountPath, int(life.Seconds()))
}
