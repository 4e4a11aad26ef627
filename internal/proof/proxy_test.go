//go:build unix

package proof

import (
	"crypto/tls"
	"maps"
	"net"
	"net/http"
	"testing"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// startSite starts a node behind nginx, set up as in docs/hosting.md.
func startSite(t *testing.T, flags ...string) (site *proxy, nodeURL string) {
	t.Helper()
	site = newProxy(t)
	node := startNode(t, storetest.SQLite(t), append(flags, "--origin", site.origin(), "--trusted-proxy", "127.0.0.1")...)
	site.start(t, node.URL)
	return site, node.URL
}

// browser names its page's origin in every request, and keeps the last cookie that it was given.
type browser struct {
	transport http.RoundTripper
	header    http.Header
	cookie    *http.Cookie
}

func (b *browser) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	maps.Copy(request.Header, b.header)
	response, err := b.transport.RoundTrip(request)
	if err == nil && len(response.Cookies()) > 0 {
		b.cookie = response.Cookies()[0]
	}
	return response, err
}

// visit returns a client of the site whose connections come from a loopback address.
func (p *proxy) visit(from string) (*client.Client, *browser) {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}
	b := &browser{
		transport: &http.Transport{DialContext: dialer.DialContext, TLSClientConfig: &tls.Config{RootCAs: p.roots}},
		header:    http.Header{"Origin": {p.origin()}},
	}
	return &client.Client{URL: p.origin(), HTTP: &http.Client{Transport: b}}, b
}

func TestWholeGameThroughNginx(t *testing.T) {
	t.Parallel()
	site, _ := startSite(t)
	var guests [2]*client.Client
	for i := range guests {
		guest, browser := site.visit("127.0.0.1")
		_, err := guest.SignIn(bounded(t), "Guest")
		must(t, err)
		if cookie := browser.cookie; !cookie.Secure || !cookie.HttpOnly {
			t.Errorf("the cookie is %s, want it Secure and HttpOnly", cookie)
		}
		guests[i] = guest
	}
	d := startDuel(t, guests[0], guests[1], 1)
	sockets := [2]*client.Socket{d.watch(t, d.players[0]), d.watch(t, d.players[1])}

	// The first seat moves by socket and the second by POST, and each sees the other's move.
	for d.turn() < len(d.script) {
		seat := d.turn() % 2
		if seat == 0 {
			must(t, sockets[seat].Command(bounded(t), d.id, d.next()))
			d.acknowledge(awaitSnapshot(t, sockets[seat], api.PushAnswer))
		} else {
			must(t, d.move(bounded(t)))
		}
		awaitTurn(t, sockets[1-seat], d.turn())
	}
	d.finish(t)
}

func TestNginxForwardsEachVisitorsOwnAddress(t *testing.T) {
	t.Parallel()
	site, _ := startSite(t, "--session-burst=1", "--session-every=1h")
	for _, step := range []struct{ from, claims, want string }{
		{"127.0.0.2", "", ""},
		{"127.0.0.2", "", "rate_limited"},
		{"127.0.0.2", "127.0.0.4", "rate_limited"},
		{"127.0.0.3", "", ""},
	} {
		guest, browser := site.visit(step.from)
		if step.claims != "" {
			browser.header.Set("X-Forwarded-For", step.claims)
		}
		if _, err := guest.SignIn(bounded(t), "Guest"); client.Code(err) != step.want || step.want == "" && err != nil {
			t.Fatalf("with one session an address, %+v got %v", step, err)
		}
	}
}

func TestNginxServesPagesOverTLSAndHidesMetrics(t *testing.T) {
	t.Parallel()
	site, nodeURL := startSite(t, "--metrics")
	visitor, _ := site.visit("127.0.0.1")
	visitor.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for url, want := range map[string]int{
		nodeURL + "/metrics":       http.StatusOK,
		site.origin() + "/metrics": http.StatusNotFound,
		site.origin() + "/healthz": http.StatusOK,
		site.origin() + "/en/":     http.StatusOK,
	} {
		if got := get(t, visitor.HTTP, url).status; got != want {
			t.Errorf("%s has the status %d, want %d", url, got, want)
		}
	}
	plain := get(t, visitor.HTTP, "http://localhost:"+site.httpPort+"/en/lobby")
	if got, want := plain.header.Get("Location"), site.origin()+"/en/lobby"; got != want {
		t.Errorf("plain HTTP leads to %q, want %s", got, want)
	}
}
