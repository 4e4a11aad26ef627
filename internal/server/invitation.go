package server

import (
	"context"

	"github.com/tabletope/tabletope/game"
)

// Invitation is what a link's preview may say of a table. Its text is the host's own.
type Invitation struct {
	Host    string
	Game    string
	Options game.Options
	Phase   string
}

// Invitation looks a table up for anyone with its id, without counting as
// anybody's presence. It finds no private match that has started.
func (s *Server) Invitation(ctx context.Context, id string) (_ Invitation, found bool) {
	summary, host, err := s.node.Summary(ctx, id)
	if err != nil {
		s.problem(err) // logs a failure of the database
		return Invitation{}, false
	}
	return Invitation{Host: host, Game: summary.Game, Options: summary.Options, Phase: summary.Phase}, true
}
