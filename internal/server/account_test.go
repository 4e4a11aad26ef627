package server

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/atproto"
	"github.com/tabletope/tabletope/internal/atproto/account"
	"github.com/tabletope/tabletope/internal/atproto/account/accounttest"
	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// startWithAccounts starts a node whose whole network is one PDS.
func (s *site) startWithAccounts(pds *accounttest.PDS) *host {
	db, config := storetest.Open(s.T, s.location), atproto.LocalConfig(pds.URL)
	config.Timeout = patience
	// Accounts go by the real clock, and a node that ran ahead of it would clean up their sign-ins.
	s.elapsed.Store(time.Now().UnixMilli() - epoch)
	s.server.Accounts = account.New(db, scores.New(db, scores.DefaultConfig()), config, s.server.Log)
	// Accounts keep the database's time. A node whose clock was ahead of it would clean their sign-ins away.
	stopped := time.Now()
	s.node.Clock = func() time.Time { return stopped }
	h := s.start()
	h.http.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return h
}

// keeping returns the browser with the last cookie that a reply set.
func (b browser) keeping(r reply) browser {
	b.Helper()
	set := r.header.Values("Set-Cookie")
	if len(set) == 0 || !strings.Contains(set[len(set)-1], "HttpOnly; SameSite=Lax") {
		b.Fatalf("status %d set the cookies %q", r.status, set)
	}
	cookie, _, _ := strings.Cut(set[len(set)-1], ";")
	return b.with("Cookie", cookie)
}

func TestAccountSignsInPostsAndSignsOutAcrossNodes(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		pds := accounttest.Start(s.T)
		nodes := []*host{s.startWithAccounts(pds), s.startWithAccounts(pds)}
		stranger := nodes[0].visitor()
		run := api.RunRequest{Record: game.Record{Game: "tessera", Seed: 1, Actions: strings.Fields(accounttest.Run)}}
		want(s, "a stranger's status", get[api.AccountStatus](stranger, "/account"), api.AccountStatus{CanSignIn: true})
		want(s, "a stranger's post", stranger.do("POST", "/account/runs", run).code(), "signed_out")

		ada := stranger.keeping(stranger.do("POST", "/account/sign-in", api.SignInRequest{Handle: accounttest.Handle, ReturnTo: "/en/tessera?a=b"}))
		_, query := pds.Approve()
		callback := api.CallbackPath + "?" + query.Encode()
		want(s, "another browser's return", stranger.fetch("GET", callback, nil).header.Get("Location"), "/tessera/scores?signInError=sign_in_expired")
		back := ada.at(nodes[1]).fetch("GET", callback, nil)
		want(s, "the return", back.header.Get("Location"), "/en/tessera?a=b")
		ada = ada.keeping(back)
		want(s, "the handle", get[api.AccountStatus](ada, "/account").Account.Handle, accounttest.Handle)

		want(s, "another site's post", ada.with("Origin", "https://other.test").do("POST", "/account/runs", run).code(), "cross_origin")
		pds.Change(func(state *accounttest.State) { state.Expired = true })
		together(2*s.server.Posts.Burst, func(i int) { want(s, "a post", ada.at(nodes[i%2]).do("POST", "/account/runs", run).code(), "") })
		want(s, "refreshes and records", [2]int{pds.Seen().Refreshes, len(pds.Seen().Records)}, [2]int{1, 2})
		want(s, "one post too many", ada.do("POST", "/account/runs", run).code(), "rate_limited")

		want(s, "signing out", ada.do("POST", "/account/sign-out", nil).code(), "")
		want(s, "the old cookie's account", get[api.AccountStatus](ada.at(nodes[1]), "/account").Account, nil)
	})
}

func TestAccountRoutesNeedTheSwitchAndAreLimited(t *testing.T) {
	t.Parallel()
	s := newSite(t, storetest.SQLite(t))
	off := s.start()
	want(s, "the status while switched off", off.visitor().do("GET", "/account", nil).code(), "network_off")
	want(s, "the metadata while switched off", off.visitor().fetch("GET", api.ClientMetadataPath, nil).status, http.StatusNotFound)
	off.stop()

	s.server.Origin, s.server.Suggestions.Burst, s.server.SignIns.Burst = "https://games.test", 1, 1
	b := s.startWithAccounts(accounttest.Start(t)).visitor()
	const id = `"client_id":"https://games.test/oauth-client-metadata.json"`
	want(s, "the metadata has its own address", strings.Contains(b.fetch("GET", api.ClientMetadataPath, nil).body, id), true)
	for _, code := range []string{"", "rate_limited"} {
		want(s, "a search", b.do("GET", "/account/suggestions", nil).code(), code)
		r := b.do("POST", "/account/sign-in", api.SignInRequest{Handle: accounttest.Handle})
		want(s, "a sign-in", r.code(), code)
		want(s, "a Secure cookie", strings.Contains(r.header.Get("Set-Cookie"), "Secure"), code == "")
	}
}
