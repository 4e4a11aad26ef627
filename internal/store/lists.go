package store

import (
	"context"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
)

// lobbyRows reads only an index of the unfinished public matches, so the lobby
// costs the same however many games are stored.
const lobbyRows = `FROM matches
	WHERE lobby_rank IS NOT NULL AND ($1 = '' OR game = $1) AND ` + onSurface

// Lobby returns a page of the unfinished public matches, and their total.
// The query's page and size must be positive.
func (s *Store) Lobby(ctx context.Context, q api.Query) ([]match.State, int, error) {
	return s.page(ctx, q, `SELECT COUNT(*) `+lobbyRows, `
		SELECT (SELECT state FROM events WHERE match_id = page.id ORDER BY version DESC LIMIT 1)
		FROM (SELECT id, lobby_rank, created_at `+lobbyRows+` ORDER BY lobby_rank, created_at DESC, id LIMIT $3 OFFSET $4) AS page
		ORDER BY lobby_rank, created_at DESC, id`,
		q.Game, q.Surface)
}

const historyRows = `FROM members JOIN matches ON matches.id = members.match_id
	WHERE guest_id = $3 AND status <> 'unplayed' AND ($1 = '' OR game = $1) AND ` + onSurface

// History returns a page of a guest's rounds, each in its last state, and their total.
func (s *Store) History(ctx context.Context, guest string, q api.Query) ([]match.State, int, error) {
	return s.page(ctx, q, `SELECT COUNT(*) `+historyRows, `
		SELECT (SELECT state FROM events WHERE match_id = page.id AND round = page.round ORDER BY version DESC LIMIT 1)
		FROM (SELECT id, round, members.created_at AS seated_at `+historyRows+` ORDER BY seated_at DESC, id, round DESC LIMIT $4 OFFSET $5) AS page
		ORDER BY seated_at DESC, id, round DESC`,
		q.Game, q.Surface, guest)
}

func (s *Store) page(ctx context.Context, q api.Query, count, list string, filters ...any) ([]match.State, int, error) {
	total, err := one(ctx, s.reader, column[int], count, filters...)
	if err != nil {
		return nil, 0, err
	}
	states, err := collect(ctx, s.reader, func(state *match.State) []any { return []any{jsonColumn{state}} },
		list, append(filters, q.PageSize, int64(q.Page-1)*int64(q.PageSize))...)
	return states, total, err
}

// onSurface filters by $2, where "custom" stands for every custom board.
const onSurface = `($2 = '' OR surface = $2 OR $2 = 'custom' AND surface LIKE 'custom:%')`
