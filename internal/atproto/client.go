package atproto

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/bluesky-social/indigo/util/ssrf"
)

// MaxResponse bounds an answer's body, in bytes. A page of 100 records with the longest replays fits.
const MaxResponse = 4 << 20

// errForbiddenAddress is the cause of a request that the guard did not let out.
var errForbiddenAddress = errors.New("this address may not be contacted")

// Client returns the client for hosts that strangers name, such as a PDS. It is
// timed and bounded, and reaches only public addresses over https, or under
// Local only loopback.
func (c Config) Client() *http.Client {
	return c.client(ssrf.PublicOnlyDialer(), !c.Local)
}

// ServiceClient is Client for the addresses in the settings, which may be private.
// It can open a WebSocket, whose messages the caller must bound.
func (c Config) ServiceClient() *http.Client {
	client := c.client(new(net.Dialer), false)
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return client
}

func (c Config) client(dialer *net.Dialer, needsTLS bool) *http.Client {
	dial := dialer.DialContext
	if c.Local {
		dial = dialLoopback
	}
	// It takes no proxy, which would connect where the dialer's guard cannot see.
	transport := &http.Transport{
		DialContext:            dial,
		ForceAttemptHTTP2:      true,
		MaxIdleConns:           100,
		IdleConnTimeout:        time.Minute,
		TLSHandshakeTimeout:    c.Timeout,
		MaxResponseHeaderBytes: 64 << 10,
	}
	return &http.Client{Timeout: c.Timeout, Transport: guard{next: transport, on: c.On, needsTLS: needsTLS}}
}

type guard struct {
	next         http.RoundTripper
	on, needsTLS bool
}

func (g guard) RoundTrip(r *http.Request) (*http.Response, error) {
	if !g.on || g.needsTLS && r.URL.Scheme != "https" {
		if r.Body != nil {
			_ = r.Body.Close()
		}
		return nil, errForbiddenAddress
	}
	r = r.Clone(r.Context())
	r.Header.Set("User-Agent", "tabletope")
	response, err := g.next.RoundTrip(r)
	if err == nil && response.StatusCode != http.StatusSwitchingProtocols {
		response.Body = http.MaxBytesReader(nil, response.Body, MaxResponse)
	}
	return response, err
}

// dialLoopback judges a host as it is written, so that not even a DNS query leaves the machine.
func dialLoopback(ctx context.Context, network, address string) (net.Conn, error) {
	if host, _, err := net.SplitHostPort(address); err != nil || !isLoopback(host) {
		return nil, fmt.Errorf("%w: %s is not on this machine", errForbiddenAddress, address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}
