package account

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/bluesky-social/indigo/atproto/atclient"
	"github.com/bluesky-social/indigo/atproto/auth/oauth"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/store"
)

const leasePoll = 50 * time.Millisecond

// withTokens runs a task as a session's account, while no other does on any node.
//
// Any request may refresh the tokens, and a refresh token that is used twice
// ends the session. So the tokens are read only by taking the row's lease, the
// task's time ends before the lease does, and new tokens are stored at once.
func (s *Service) withTokens(ctx context.Context, token string, task func(context.Context, *atclient.APIClient) error) error {
	id, holder := hash(token), rand.Text()
	kept, deadline, err := s.lease(ctx, token, holder)
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	save := func(write func(ctx context.Context, id, holder, data string) error) {
		ctx, cancel := context.WithTimeout(ctx, s.config.Timeout)
		defer cancel()
		data, err := kept.encode()
		if err == nil {
			err = write(ctx, id, holder, data)
		}
		if err != nil {
			s.log.Error("an account's tokens were not stored", "error", err)
		}
	}
	defer save(s.store.ReleaseAccountSession)

	session, err := s.app(kept).ResumeSession(ctx, kept.Session.AccountDID, kept.Session.SessionID)
	if err != nil {
		return err
	}
	// The session changes kept.Session in place.
	session.PersistSessionCallback = func(context.Context, *oauth.ClientSessionData) { save(s.store.SaveAccountSession) }
	work, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	return task(work, session.APIClient())
}

// lease waits for its turn, and returns the time by which to stop using the tokens.
func (s *Service) lease(ctx context.Context, token, holder string) (_ *state, deadline time.Time, _ error) {
	ctx, cancel := s.detach(ctx)
	defer cancel()
	for giveUp := time.Now().Add(s.config.Timeout); time.Now().Before(giveUp); time.Sleep(leasePoll) {
		// It is fixed first, so that a node that stalls cannot outstay its lease.
		deadline = time.Now().Add(s.patience())
		now, err := s.now(ctx)
		if err != nil {
			return nil, deadline, err
		}
		if _, err := s.store.AccountSession(ctx, hash(token), now.UnixMilli()); errors.Is(err, store.ErrNotFound) {
			return nil, deadline, errSignedOut()
		} else if err != nil {
			return nil, deadline, err
		}
		until := now.Add(s.patience() + s.config.Timeout) // with time to store the last tokens
		data, err := s.store.LeaseAccountSession(ctx, hash(token), holder, now.UnixMilli(), until.UnixMilli())
		if err == nil {
			kept, err := decodeState(data)
			return kept, deadline, err
		} else if !errors.Is(err, store.ErrNotFound) {
			return nil, deadline, err
		}
	}
	return nil, deadline, game.Refuse("account_busy", "an earlier post of this account is still under way; try again")
}
