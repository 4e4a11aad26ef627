package server

import (
	"context"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store"
)

// Leaderboards judges and ranks runs, so that the server need know no game.
type Leaderboards interface {
	// Admit counts a run that a guest has sent, or returns how long it must wait first.
	Admit(ctx context.Context, guest string, now time.Time) (time.Duration, error)
	Submit(ctx context.Context, guest store.Guest, run api.RunRequest, now time.Time) (api.RunReceipt, error)
	Table(ctx context.Context, query api.ScoreQuery, guest string, now time.Time) (api.ScoreTable, error)
	Record(ctx context.Context, id string) (game.Record, error)
}

func (s *Server) postRun(c *call) (any, error) {
	if c.guest.ID == "" {
		return nil, errNoSession()
	}
	var request api.RunRequest // a misspelt "day" would enter a daily as open play
	if err := decodeExactly(c.body, &request); err != nil {
		return nil, err
	}
	switch wait, err := s.config.Leaderboards.Admit(c.ctx, c.guest.ID, s.now()); {
	case err != nil:
		return nil, err
	case wait > 0:
		return nil, &limitError{what: "runs", wait: wait}
	}
	return s.config.Leaderboards.Submit(c.ctx, store.Guest(c.guest), request, s.now())
}

func (s *Server) getRun(c *call) (any, error) {
	return s.config.Leaderboards.Record(c.ctx, c.r.PathValue("id"))
}

func (s *Server) getScores(c *call) (any, error) {
	get := c.r.URL.Query().Get
	query := api.ScoreQuery{
		Source: get("source"), Board: get("board"), Day: get("day"), Mode: get("mode"), By: get("by"), Period: get("period"), DID: get("did"),
	}
	return s.config.Leaderboards.Table(c.ctx, query, c.guest.ID, s.now())
}
