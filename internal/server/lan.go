package server

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
)

// originsFor tells a browser on this machine, whose own address is no use to
// others, where they can reach the server. Nobody else learns of its networks.
func (s *Server) originsFor(c *call) []string {
	switch {
	case s.config.Origin != "":
		return []string{s.config.Origin}
	case !isFromThisMachine(c.r):
		return []string{}
	}
	return lanOrigins(s.address, ownAddresses())
}

// isFromThisMachine looks at the host's name too, since a page elsewhere can point a name of its own here.
func isFromThisMachine(r *http.Request) bool {
	peer, _ := parseAddress(r.RemoteAddr)
	return peer.IsLoopback() && r.Header.Get("X-Forwarded-For") == "" && isLocal((&url.URL{Host: r.Host}).Hostname())
}

// ownAddresses lists those of the interfaces that are running.
func ownAddresses() (own []netip.Addr) {
	interfaces, _ := net.Interfaces() // without them there is no address to offer
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				own = append(own, prefix.Addr())
			}
		}
	}
	return own
}

// lanOrigins returns where a listener is reached from a network, the likeliest first.
func lanOrigins(listener netip.AddrPort, own []netip.Addr) []string {
	usable := slices.DeleteFunc(own, func(address netip.Addr) bool {
		return !address.Is4() || address.IsLoopback() || !listener.Addr().IsUnspecified() && listener.Addr().Unmap() != address
	})
	slices.SortStableFunc(usable, func(a, b netip.Addr) int { return cmp.Compare(likelihood(b), likelihood(a)) })
	origins := []string{}
	for _, address := range usable {
		origins = append(origins, "http://"+netip.AddrPortFrom(address, listener.Port()).String())
	}
	return origins
}

// likelihood ranks a Wi-Fi router's usual networks above the range that containers take.
func likelihood(address netip.Addr) int {
	return slices.IndexFunc([]string{"172.16.0.0/12", "10.0.0.0/8", "192.168.0.0/16"}, func(network string) bool {
		return netip.MustParsePrefix(network).Contains(address)
	})
}
