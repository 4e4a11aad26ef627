package account

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/bluesky-social/indigo/atproto/auth/oauth"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/atproto/account/accounttest"
)

func TestSignInEndsOnAnyNodeButOnlyInItsOwnBrowser(t *testing.T) {
	onEachDatabase(t, func(w *world) {
		first, second := w.node(), w.node()
		another, own := w.begin(first), w.begin(first)
		asked, callback := w.pds.Approve()
		want(w, "the scope", asked.Get("scope"), "atproto repo:com.minomobi.lab.score")
		for _, token := range []string{"", another} {
			_, _, err := second.Finish(w.Context(), token, callback)
			w.wantCode(err, "sign_in_expired")
		}

		token, returnTo, err := second.Finish(w.Context(), own, callback)
		w.wantCode(err, "")
		want(w, "the way back", returnTo, "/en/tessera")
		account, err := first.Identify(w.Context(), token)
		w.wantCode(err, "")
		want(w, "the account", *account, api.Account{DID: accounttest.DID, Handle: accounttest.Handle})
		_, _, err = first.Finish(w.Context(), own, callback)
		w.wantCode(err, "sign_in_expired")

		w.wantCode(first.SignOut(w.Context(), token), "")
		want(w, "revoked", w.pds.Seen().Revoked, true)
		w.wantCode(w.post(second, token), "signed_out")
		w.wantCode(second.SignOut(w.Context(), token), "")
	})
}

func TestFailedSignInLeavesNoSession(t *testing.T) {
	for code, spoil := range map[string]func(*world, url.Values){
		"sign_in_expired": func(w *world, _ url.Values) { w.pass(api.SignInLifetime) },
		"sign_in_denied":  func(_ *world, callback url.Values) { callback.Set("error", "access_denied") },
		"scope_refused":   func(w *world, _ url.Values) { w.pds.Change(func(s *accounttest.State) { s.Granted = "atproto" }) },
		"network_down":    func(w *world, _ url.Values) { w.pds.Close() },
	} {
		t.Run(code, func(t *testing.T) {
			w := onSQLite(t)
			s := w.node()
			begun := w.begin(s)
			_, callback := w.pds.Approve()
			spoil(w, callback)
			_, _, err := s.Finish(w.Context(), begun, callback)
			w.wantCode(err, code)
			want(w, "sessions", w.count("account_sessions"), 0)
		})
	}
}

func TestBeginJudgesWhatItIsGiven(t *testing.T) {
	w := onSQLite(t)
	s := w.node()
	for _, tt := range []struct{ origin, handle, returnTo, code string }{
		{loopbackSite, " @Ada.Test ", "/zh-Hans/tessera/scores?source=network&day=2026-10-16", ""},
		{"http://[::1]:2568", accounttest.DID, "", ""},
		{"http://localhost:2568", "ada.test", "", "no_sign_in_here"},
		{"http://games.test", "ada.test", "", "no_sign_in_here"},
		{"https://games.test:8443", "ada.test", "", "no_sign_in_here"},
		{loopbackSite, "ada", "", "bad_handle"},
		{loopbackSite, w.pds.URL, "", "bad_handle"},
		{loopbackSite, "bo.test", "", "no_account"},
		{loopbackSite, "ada.test", "//games.test", "bad_return"},
		{loopbackSite, "ada.test", `/\games.test`, "bad_return"},
	} {
		_, _, err := s.Begin(w.Context(), tt.origin, api.SignInRequest{Handle: tt.handle, ReturnTo: tt.returnTo})
		w.wantCode(err, tt.code)
	}
	w.pds.Close()
	_, _, err := s.Begin(w.Context(), loopbackSite, api.SignInRequest{Handle: "ada.test"})
	w.wantCode(err, "network_down")
}

// This is the path that a real site takes, on which indigo insists on https and no port.
func TestPublicSiteSignsInAndPosts(t *testing.T) {
	const site, host = "https://games.test", "pds.test"
	w := onSQLite(t)
	w.config.Local = false // the directory and resolver are still the mock, by their settings
	w.pds.Change(func(s *accounttest.State) { s.Endpoint = "https://" + host })
	secure := httptest.NewTLSServer(w.pds.Config.Handler)
	defer secure.Close()
	s := w.node()
	s.hosts = secure.Client()
	transport := s.hosts.Transport.(*http.Transport)
	transport.TLSClientConfig.ServerName = "127.0.0.1"
	transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, secure.Listener.Addr().String())
	}

	next, begun, err := s.Begin(w.Context(), site, api.SignInRequest{Handle: accounttest.Handle})
	w.wantCode(err, "")
	want(w, "the next page", next, "https://pds.test/oauth/authorize?client_id=https%3A%2F%2Fgames.test%2Foauth-client-metadata.json&request_uri=urn%3Arequest")
	asked, callback := w.pds.Approve()
	metadata := s.Metadata(site).(oauth.ClientMetadata)
	w.wantCode(metadata.Validate(asked.Get("client_id")), "")
	want(w, "the declared scope", metadata.Scope, asked.Get("scope"))
	want(w, "the declared callback", strings.Join(metadata.RedirectURIs, " "), asked.Get("redirect_uri"))
	want(w, "a loopback site's metadata", s.Metadata(loopbackSite), nil)

	token, _, err := s.Finish(w.Context(), begun, callback)
	w.wantCode(err, "")
	w.wantCode(w.post(s, token), "")
	want(w, "records", len(w.pds.Seen().Records), 2)
}

func TestWhatHasExpiredIsDeleted(t *testing.T) {
	onEachDatabase(t, func(w *world) {
		s := w.node()
		token := w.signIn(s)
		w.begin(s)
		for _, tt := range []struct {
			after             time.Duration
			signIns, sessions int
		}{{api.SignInLifetime - time.Second, 1, 1}, {api.SignInLifetime, 0, 1}, {api.AccountLifetime, 0, 0}} {
			w.elapsed.Store(int64(tt.after))
			account, err := s.Identify(w.Context(), token)
			w.wantCode(err, "")
			want(w, "signed in", account != nil, tt.sessions == 1)
			_, err = s.store.DeleteExpiredAccounts(w.Context(), start.Add(tt.after).UnixMilli(), 10)
			w.wantCode(err, "")
			want(w, "rows", [2]int{w.count("sign_ins"), w.count("account_sessions")}, [2]int{tt.signIns, tt.sessions})
		}
	})
}

func TestSuggestionsAreOnlyHandlesAndPlainNames(t *testing.T) {
	w := onSQLite(t)
	appView := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		want(w, "the request", r.URL.String(), "/xrpc/app.bsky.actor.searchActorsTypeahead?limit=6&q=ad")
		_, _ = answer.Write([]byte(`{"actors":[
			{"handle":"Ada.test","displayName":"A\u202eda\n","avatar":"https://pictures.test/a.png"},
			{"handle":"handle.invalid"}, {"handle":"<b>"}, {"handle":"adam.test"}]}`))
	}))
	w.config.AppView = appView.URL
	s := w.node()
	found, err := s.Suggest(w.Context(), "@ad")
	w.wantCode(err, "")
	text, _ := json.Marshal(found)
	want(w, "suggestions", string(text), `{"accounts":[{"handle":"ada.test","name":"Ada"},{"handle":"adam.test","name":""}]}`)

	appView.Close()
	for typed, code := range map[string]string{"": "", "ad": "network_down", strings.Repeat("a", 254): "bad_query"} {
		_, err = s.Suggest(w.Context(), typed)
		w.wantCode(err, code)
	}
}

func FuzzReturnStaysOnThisSite(f *testing.F) {
	f.Add("/en/tessera/scores?source=network")
	f.Add("//games.test")
	site, _ := url.Parse(loopbackSite)
	f.Fuzz(func(t *testing.T, path string) {
		if !ownPath.MatchString(path) {
			return
		}
		if to, err := site.Parse(path); err != nil || to.Host != site.Host || strings.ContainsAny(path, "\\\t\r\n") {
			t.Errorf("%q leads to %v, %v", path, to, err)
		}
	})
}
