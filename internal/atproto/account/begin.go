package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/bluesky-social/indigo/atproto/auth/oauth"
	"github.com/bluesky-social/indigo/atproto/identity"
	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// ownPath has no room for what a browser would read as another site.
var ownPath = regexp.MustCompile(`^(/[\w-]{1,40}){1,5}(\?[\w=&%.+-]{0,200})?$`)

// Begin starts a sign-in for the site at an origin. It returns where the browser
// goes next, and a token that only this browser must hold, for [Service.Finish].
func (s *Service) Begin(ctx context.Context, origin string, request api.SignInRequest) (next, token string, err error) {
	ctx, cancel := s.detach(ctx)
	defer cancel()
	who, err := syntax.ParseAtIdentifier(bareHandle(request.Handle))
	switch {
	case !s.CanSignIn(origin):
		return "", "", game.Refuse("no_sign_in_here", "sign-in needs this site to be at https:// and a domain name, or at http://127.0.0.1")
	case err != nil:
		return "", "", game.Refuse("bad_handle", "a handle is a name such as you.bsky.social, not %.80q", request.Handle)
	case request.ReturnTo != "" && !ownPath.MatchString(request.ReturnTo):
		return "", "", game.Refuse("bad_return", "returnTo is a short path on this site, not %.80q", request.ReturnTo)
	}

	kept := &state{Origin: origin, ReturnTo: request.ReturnTo}
	if s.config.Local {
		next, err = startOnLoopback(ctx, s.app(kept), who)
	} else {
		next, err = s.app(kept).StartAuthFlow(ctx, who.String())
	}
	data, tooLarge := kept.encode()
	if isUnknown(err) {
		return "", "", game.Refuse("no_account", "no account is called %s", who)
	} else if err := cmp.Or(err, tooLarge); err != nil {
		return "", "", s.unreachable("sign-in", err)
	}
	now, err := s.now(ctx)
	if err != nil {
		return "", "", err
	}
	token = rand.Text()
	return next, token, s.store.AddSignIn(ctx, hash(token, kept.Request.State), data, now.Add(api.SignInLifetime).UnixMilli())
}

// bareHandle also drops the invisible marks that come with a handle copied from a profile.
func bareHandle(typed string) string {
	return strings.TrimPrefix(strings.Trim(typed, " \t\r\n\u202a\u202c"), "@")
}

func isUnknown(err error) bool {
	return errors.Is(err, identity.ErrHandleNotFound) || errors.Is(err, identity.ErrDIDNotFound) ||
		errors.Is(err, identity.ErrHandleMismatch) || errors.Is(err, identity.ErrHandleReservedTLD) || errors.Is(err, identity.ErrInvalidHandle)
}

// startOnLoopback is StartAuthFlow for a PDS with plain HTTP and a port, which that refuses.
func startOnLoopback(ctx context.Context, app *oauth.ClientApp, who syntax.AtIdentifier) (string, error) {
	account, err := app.Dir.Lookup(ctx, who)
	if err != nil {
		return "", err
	}
	pds := account.PDSEndpoint()
	get, err := http.NewRequestWithContext(ctx, http.MethodGet, pds+"/.well-known/oauth-authorization-server", nil)
	if err != nil {
		return "", err
	}
	response, err := app.Client.Do(get)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	var server oauth.AuthServerMetadata
	if json.NewDecoder(response.Body).Decode(&server) != nil || server.Issuer != pds || !strings.HasPrefix(server.AuthorizationEndpoint, pds+"/") {
		return "", fmt.Errorf("%s is not its own authorization server", pds)
	}
	request, err := app.SendAuthRequest(ctx, &server, scopes, who.String())
	if err != nil {
		return "", err
	}
	request.AccountDID = &account.DID
	query := url.Values{"client_id": {app.Config.ClientID}, "request_uri": {request.RequestURI}}
	return server.AuthorizationEndpoint + "?" + query.Encode(), app.Store.SaveAuthRequestInfo(ctx, *request)
}
