package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"slices"

	"github.com/bluesky-social/indigo/atproto/auth/oauth"
	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store"
)

// Finish takes the query with which a browser came back, and its token from
// [Service.Begin]. It returns the new session's token, and the path that the
// sign-in was to end at, if that is known, also after a failure.
func (s *Service) Finish(ctx context.Context, begun string, query url.Values) (token, returnTo string, err error) {
	ctx, cancel := s.detach(ctx)
	defer cancel()
	now, err := s.now(ctx)
	if err != nil {
		return "", "", err
	}
	data, err := s.store.TakeSignIn(ctx, hash(begun, query.Get("state")), now.UnixMilli())
	if errors.Is(err, store.ErrNotFound) {
		return "", "", game.Refuse("sign_in_expired", "this sign-in is too old, is used up, or began in another browser")
	} else if err != nil {
		return "", "", err
	}
	kept, err := decodeState(data)
	if err != nil {
		return "", "", err
	}

	granted, err := s.app(kept).ProcessCallback(ctx, query)
	data, tooLarge := kept.encode()
	if _, denied := errors.AsType[*oauth.AuthRequestCallbackError](err); denied {
		return "", kept.ReturnTo, game.Refuse("sign_in_denied", "the account's server did not allow the sign-in")
	} else if err := cmp.Or(err, tooLarge); err != nil {
		return "", kept.ReturnTo, s.unreachable("sign-in", err)
	}
	if slices.ContainsFunc(scopes, func(scope string) bool { return !slices.Contains(granted.Scopes, scope) }) {
		s.revoke(ctx, kept)
		return "", kept.ReturnTo, game.Refuse("scope_refused", "the account's server did not allow writing scores")
	}

	token = rand.Text()
	session := store.AccountSession{
		ID: hash(token), DID: granted.AccountDID.String(), Handle: s.handleOf(ctx, granted.AccountDID),
		ExpiresAt: now.Add(api.AccountLifetime).UnixMilli(),
	}
	if err := s.store.AddAccountSession(ctx, session, data); err != nil {
		return "", kept.ReturnTo, err
	}
	return token, kept.ReturnTo, nil
}

// handleOf is empty unless the handle is soon seen to resolve back to the DID.
func (s *Service) handleOf(ctx context.Context, did syntax.DID) string {
	ctx, cancel := context.WithTimeout(ctx, s.config.Timeout/2)
	defer cancel()
	who, err := s.directory.LookupDID(ctx, did)
	if err != nil || who.Handle.IsInvalidHandle() {
		return ""
	}
	return who.Handle.String()
}

// SignOut ends a session, if there is one. It succeeds without the network.
func (s *Service) SignOut(ctx context.Context, token string) error {
	data, err := s.store.DeleteAccountSession(ctx, hash(token))
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	kept, err := decodeState(data)
	if err == nil {
		s.revoke(ctx, kept)
	}
	return err
}

// revoke is a courtesy: the tokens are useless without their key, which is gone.
func (s *Service) revoke(ctx context.Context, kept *state) {
	ctx, cancel := context.WithTimeout(ctx, s.config.Timeout/2)
	defer cancel()
	if err := s.app(kept).Logout(ctx, kept.Session.AccountDID, kept.Session.SessionID); err != nil {
		s.log.Warn("tokens were not revoked", "error", err)
	}
}
