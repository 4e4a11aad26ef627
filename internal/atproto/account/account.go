// Package account signs players in to AT Protocol, and writes their scores to
// their own repositories. All its state is in the database, so any node can
// take any step. docs/atproto.md is the manual.
package account

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/bluesky-social/indigo/atproto/identity"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/atproto"
	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store"
)

// Service acts for the browsers that hold its tokens. An error that a player
// can understand is a [game.Refusal]; any other is the database's.
type Service struct {
	store  *store.Store
	boards *scores.Boards
	config atproto.Config
	log    *slog.Logger
	// hosts reaches the servers that accounts name, and services those that the operator did.
	hosts, services *http.Client
	directory       identity.Directory
	// now is the database's clock, by which all nodes judge a lease.
	now func(context.Context) (time.Time, error)
}

// New returns the service. It contacts nothing until it is asked to.
func New(db *store.Store, boards *scores.Boards, config atproto.Config, log *slog.Logger) *Service {
	return &Service{
		store: db, boards: boards, config: config, log: log, now: db.Now,
		hosts: config.Client(), services: config.ServiceClient(), directory: config.Directory(),
	}
}

// Identify returns the account that a session's token stands for, or nil.
func (s *Service) Identify(ctx context.Context, token string) (*api.Account, error) {
	now, err := s.now(ctx)
	if err != nil {
		return nil, err
	}
	session, err := s.store.AccountSession(ctx, hash(token), now.UnixMilli())
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return &api.Account{DID: session.DID, Handle: session.Handle}, nil
}

// patience bounds a task of several requests.
func (s *Service) patience() time.Duration { return 3 * s.config.Timeout }

// detach gives a task its own time. A request's deadline is meant for the
// database, and an exchange of tokens that is cut short loses them.
func (s *Service) detach(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), s.patience())
}

// unreachable keeps the cause, which may hold a stranger's text or a private address, for the log.
func (s *Service) unreachable(what string, cause error) error {
	s.log.Warn("AT Protocol did not answer", "during", what, "error", cause)
	return game.Refuse("network_down", "the AT Protocol network did not answer during %s; try again later", what)
}

func errSignedOut() error {
	return game.Refuse("signed_out", "this needs a sign-in to AT Protocol, and there is none or it has ended")
}

// hash needs no salt, since a token is 128 random bits.
func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return hex.EncodeToString(sum[:])
}
