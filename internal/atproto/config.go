// Package atproto is the server's one way out to AT Protocol: the operator's
// settings, a guarded HTTP client, and the directory of identities.
package atproto

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"
)

// Config holds the settings. Nothing is contacted unless On is set.
type Config struct {
	On bool
	// PLC resolves DIDs, Relay lists the repositories that hold scores, Jetstream
	// announces changes, and AppView suggests handles. Each is a scheme and a host.
	PLC, Relay, Jetstream, AppView string
	// Resolver, if set, resolves handles in place of DNS and the handle's own site.
	Resolver string
	// Local allows loopback addresses, and no others: a network on this machine.
	Local bool
	// Timeout bounds one request.
	Timeout time.Duration
}

// DefaultConfig names the public network, switched off.
func DefaultConfig() Config {
	return Config{
		PLC:       "https://plc.directory",
		Relay:     "https://relay1.us-east.bsky.network",
		Jetstream: "wss://jetstream2.us-east.bsky.network",
		AppView:   "https://public.api.bsky.app",
		Timeout:   10 * time.Second,
	}
}

// LocalConfig is switched on, with every service at one loopback http:// URL.
func LocalConfig(address string) Config {
	return Config{
		On: true, Local: true, Timeout: DefaultConfig().Timeout,
		PLC: address, Relay: address, AppView: address, Resolver: address,
		Jetstream: "ws" + strings.TrimPrefix(address, "http"),
	}
}

// Complete checks the addresses and trims them, so that a path can be appended.
func (c *Config) Complete() error {
	web, socket := []string{"https", "http"}, []string{"wss", "ws"}
	for _, service := range []struct {
		flag    string
		address *string
		schemes []string
	}{
		{"plc", &c.PLC, web}, {"relay", &c.Relay, web}, {"jetstream", &c.Jetstream, socket},
		{"appview", &c.AppView, web}, {"resolver", &c.Resolver, web},
	} {
		address := strings.TrimSuffix(*service.address, "/")
		if address == "" && service.address == &c.Resolver && !c.Local {
			continue
		}
		u, err := url.Parse(address)
		switch {
		case err != nil || !slices.Contains(service.schemes, u.Scheme) || u.Host == "" || address != u.Scheme+"://"+u.Host:
			return fmt.Errorf("--atproto-%s is %s://HOST with no path, not %q", service.flag, service.schemes[0], address)
		case c.Local && !isLoopback(u.Hostname()):
			return fmt.Errorf("with --atproto-local, --atproto-%s must be a loopback address, not %q", service.flag, address)
		}
		*service.address = address
	}
	return nil
}
