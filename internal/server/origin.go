package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// checkOrigin refuses a mutation or a socket that a page from elsewhere asked
// for. A request that no browser sent has neither header, and passes.
//
// Without a configured origin, a name other than localhost is refused even if
// it is the request's own: anyone can point a name of theirs at this machine.
func checkOrigin(configured string, r *http.Request) error {
	origin := strings.ToLower(r.Header.Get("Origin"))
	switch site := r.Header.Get("Sec-Fetch-Site"); {
	case origin == "" && (site == "cross-site" || site == "same-site"):
		return game.Refuse("cross_origin", "a page on another site sent this request")
	case origin == "" || origin == configured:
		return nil
	case configured != "":
		return game.Refuse("cross_origin", "this request came from %.100q, but the server's --origin is %s; open that address, or correct --origin", origin, configured)
	}
	if u, err := url.Parse(origin); err == nil && strings.EqualFold(u.Host, r.Host) && isLocal(u.Hostname()) {
		return nil
	}
	return game.Refuse("cross_origin", "this request came from %.100q; if that is this site's address, start the server with it as --origin", origin)
}

func isLocal(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || host == "localhost"
}

// clientAddress returns the address by which to count a request: for IPv6 its
// /64, all of which one household has. X-Forwarded-For is read from the right,
// and only as far as trusted proxies wrote it.
func clientAddress(trusted []netip.Prefix, r *http.Request) string {
	address, _ := parseAddress(r.RemoteAddr)
	isTrusted := func(proxy netip.Prefix) bool { return proxy.Contains(address) }
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		earlier, ok := parseAddress(strings.TrimSpace(hop))
		if !ok || !slices.ContainsFunc(trusted, isTrusted) {
			break
		}
		address = earlier
	}
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

// parseAddress reads an IP address, with or without a port.
func parseAddress(text string) (netip.Addr, bool) {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone(""), address.IsValid()
}
