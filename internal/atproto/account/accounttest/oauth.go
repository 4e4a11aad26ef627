package accounttest

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"net/url"

	"github.com/bluesky-social/indigo/atproto/auth/oauth"
)

// Approve plays the user who allows the last request. It returns that request,
// and the query with which the browser goes back.
func (p *PDS) Approve() (asked, callback url.Values) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.asked, url.Values{"state": {p.asked.Get("state")}, "iss": {p.Endpoint}, "code": {"approved"}}
}

func (p *PDS) resource(*http.Request, http.Header) (int, any) {
	return http.StatusOK, oauth.ProtectedResourceMetadata{AuthorizationServers: []string{p.Endpoint}}
}

func (p *PDS) metadata(*http.Request, http.Header) (int, any) {
	return http.StatusOK, oauth.AuthServerMetadata{
		Issuer:                             p.Endpoint,
		AuthorizationEndpoint:              p.Endpoint + "/oauth/authorize",
		PushedAuthorizationRequestEndpoint: p.Endpoint + "/oauth/par",
		TokenEndpoint:                      p.Endpoint + "/oauth/token",
		RevocationEndpoint:                 p.Endpoint + "/oauth/revoke",

		ScopesSupported:                            []string{"atproto"},
		ResponseTypesSupported:                     []string{"code"},
		GrantTypesSupported:                        []string{"authorization_code", "refresh_token"},
		CodeChallengeMethodsSupported:              []string{"S256"},
		TokenEndpointAuthMethodsSupoorted:          []string{"none", "private_key_jwt"},
		TokenEndpointAuthSigningAlgValuesSupported: []string{"ES256"},
		DPoPSigningAlgValuesSupported:              []string{"ES256"},
		AuthorizationReponseISSParameterSupported:  true,
		RequirePushedAuthorizationRequests:         true,
		ClientIDMetadataDocumentSupported:          true,
	}
}

func (p *PDS) pushRequest(r *http.Request, _ http.Header) (int, any) {
	_ = r.ParseForm()
	p.asked = r.PostForm
	return http.StatusCreated, oauth.PushedAuthResponse{RequestURI: "urn:request"}
}

func (p *PDS) token(r *http.Request, _ http.Header) (int, any) {
	proven := oauth.S256CodeChallenge(r.FormValue("code_verifier")) == p.asked.Get("code_challenge")
	switch {
	case r.FormValue("client_id") != p.asked.Get("client_id"):
		return http.StatusBadRequest, object{"error": "invalid_client"}
	case r.FormValue("code") == "approved" && proven:
		p.Revoked = false
	case r.FormValue("refresh_token") == p.refresh && !p.Revoked:
		p.Refreshes++
	default:
		p.Revoked = true
		return http.StatusBadRequest, object{"error": "invalid_grant"}
	}
	p.access, p.refresh, p.Expired = rand.Text(), rand.Text(), false
	return http.StatusOK, oauth.TokenResponse{
		Subject: DID, Scope: cmp.Or(p.Granted, p.asked.Get("scope")), AccessToken: p.access, RefreshToken: p.refresh,
	}
}

func (p *PDS) revoke(r *http.Request, _ http.Header) (int, any) {
	p.Revoked = p.Revoked || r.FormValue("token") == p.refresh
	return http.StatusOK, object{}
}
