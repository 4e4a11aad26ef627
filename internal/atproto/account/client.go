package account

import (
	"net/netip"
	"net/url"
	"strings"

	"github.com/bluesky-social/indigo/atproto/auth/oauth"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/scores"
)

// scopes allow writing scores, and nothing else.
var scopes = []string{"atproto", "repo:" + scores.Collection}

// clientAt returns the OAuth client that the site at an origin is, if it can be one.
func clientAt(origin string) (_ *oauth.ClientConfig, ok bool) {
	u, err := url.Parse(origin)
	if err != nil {
		return nil, false
	}
	host, callback := u.Hostname(), origin+api.CallbackPath
	_, notAnAddress := netip.ParseAddr(host)
	switch {
	case u.Scheme == "http" && (host == "127.0.0.1" || host == "::1"):
		return new(oauth.NewLocalhostConfig(callback, scopes)), true
	case u.Scheme == "https" && u.Port() == "" && notAnAddress != nil && strings.Contains(host, "."):
		return new(oauth.NewPublicConfig(origin+api.ClientMetadataPath, callback, scopes)), true
	}
	return nil, false
}

// CanSignIn reports whether OAuth can return to the site at an origin.
func (*Service) CanSignIn(origin string) bool {
	_, ok := clientAt(origin)
	return ok
}

// Metadata returns the JSON document by which a PDS knows a public site, or nil for any other.
func (*Service) Metadata(origin string) any {
	client, ok := clientAt(origin)
	if !ok || !strings.HasPrefix(origin, "https:") {
		return nil
	}
	metadata := client.ClientMetadata()
	metadata.ClientName, metadata.ClientURI = new("Tabletope"), &origin
	return metadata
}

// app returns indigo's client for one task, which reads and writes only kept.
func (s *Service) app(kept *state) *oauth.ClientApp {
	client, _ := clientAt(kept.Origin) // Begin has checked it
	return &oauth.ClientApp{Client: s.hosts, Resolver: &oauth.Resolver{Client: s.hosts}, Dir: s.directory, Config: client, Store: kept}
}
