package account

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/bluesky-social/indigo/atproto/atclient"
	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store"
)

// Post replays a run, writes both its records to the repository of a session's
// account, and enters them on our copy of the board. Doing so again changes
// nothing, or finishes what failed half-way.
func (s *Service) Post(ctx context.Context, token string, request api.RunRequest) (posted api.Posted, err error) {
	day := ""
	if request.Day != nil {
		day = *request.Day
	}
	run, err := s.boards.Verify(ctx, request.Record, day)
	if err != nil {
		return posted, err
	}
	now, err := s.now(ctx)
	if err != nil {
		return posted, err
	}
	var account syntax.DID
	err = s.withTokens(ctx, token, func(ctx context.Context, pds *atclient.APIClient) error {
		account = *pds.AccountDID
		did := account.String()
		for _, post := range run.Posts(now) {
			score, err := s.prepare(ctx, did, &post, now)
			if err != nil {
				return err
			}
			put := map[string]any{"repo": did, "collection": scores.Collection, "rkey": post.Key, "record": post.Record}
			if err := pds.Post(ctx, "com.atproto.repo.putRecord", put, nil); err != nil {
				return s.explain(ctx, token, err)
			}
			if err := s.store.PutNetworkScore(ctx, score); err != nil {
				return err
			}
			posted.URIs = append(posted.URIs, fmt.Sprintf("at://%s/%s/%s", did, scores.Collection, post.Key))
		}
		return nil
	})
	if len(posted.URIs) > 0 {
		err = cmp.Or(err, s.name(ctx, account))
	}
	return posted, err
}

// prepare returns the row that any reader will make of a record. One that was
// posted before keeps its time, which settles ties.
func (s *Service) prepare(ctx context.Context, did string, post *scores.Post, now time.Time) (store.Score, error) {
	data, err := json.Marshal(post.Record)
	if err != nil {
		return store.Score{}, err
	}
	score, err := scores.Accept(did, post.Key, data, now)
	if err != nil {
		return score, fmt.Errorf("our own record is not accepted: %w", err)
	}
	earlier, err := s.store.ScoreByID(ctx, score.ID)
	if errors.Is(err, store.ErrNotFound) {
		return score, nil
	}
	score.CreatedAt = earlier.CreatedAt
	post.Record.CreatedAt = time.UnixMilli(earlier.CreatedAt).UTC().Format(time.RFC3339Nano)
	return score, err
}

// name looks an account's handle up afresh, since the one at sign-in may be two weeks old.
func (s *Service) name(ctx context.Context, did syntax.DID) error {
	ctx, cancel := s.detach(ctx)
	defer cancel()
	if handle := s.handleOf(ctx, did); handle != "" {
		return s.store.NameScorer(ctx, did.String(), handle)
	}
	return nil
}

// explain words a failed write, and ends the session if the PDS has.
func (s *Service) explain(ctx context.Context, token string, cause error) error {
	status := 0
	if refusal, ok := errors.AsType[*atclient.APIError](cause); ok {
		status = refusal.StatusCode
	}
	switch {
	// indigo gives the reason for a failed refresh only as text.
	case status == http.StatusUnauthorized || status == http.StatusForbidden || strings.HasSuffix(cause.Error(), ": invalid_grant"):
		if _, err := s.store.DeleteAccountSession(ctx, hash(token)); err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		return errSignedOut()
	case status >= http.StatusBadRequest && status < http.StatusInternalServerError:
		s.log.Warn("a PDS refused a score", "error", cause)
		return game.Refuse("post_refused", "the account's server refused the score, with status %d", status)
	}
	return s.unreachable("the post", cause)
}
