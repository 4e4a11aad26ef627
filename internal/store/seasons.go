package store

import (
	"context"
	"errors"

	"github.com/tabletope/tabletope/internal/match"
)

// LatestSeason returns the id of a run's latest season, or [ErrNotFound].
func (s *Store) LatestSeason(ctx context.Context, run string) (string, error) {
	return one(ctx, s.reader, column[string], `SELECT match_id FROM season_runs WHERE id = $1`, run)
}

// Seated returns who has a season's seats, from one up to but not including another.
func (s *Store) Seated(ctx context.Context, id string, from, to int) ([]match.Guest, error) {
	if from == to {
		return nil, nil
	}
	return collect(ctx, s.reader, func(g *match.Guest) []any { return []any{&g.ID, &g.Name} },
		`SELECT guest_id, name FROM season_seats WHERE match_id = $1 AND seat >= $2 AND seat < $3 ORDER BY seat`, id, from, to)
}

// Purse returns what a guest has from earlier seasons of a run, or "" for a newcomer.
func (s *Store) Purse(ctx context.Context, run, guest string) (string, error) {
	purse, err := one(ctx, s.reader, column[string], `SELECT purse FROM season_purses WHERE run_id = $1 AND guest_id = $2`, run, guest)
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return purse, err
}

// HostedSeason returns the id of an unfinished fast season that a guest opened, or [ErrNotFound].
func (s *Store) HostedSeason(ctx context.Context, guest string) (string, error) {
	return one(ctx, s.reader, column[string], `SELECT match_id FROM season_places WHERE owner = $1 ORDER BY place LIMIT 1`, guest)
}

// SeasonsOf returns up to limit seasons in which a guest has a seat, the last taken first.
func (s *Store) SeasonsOf(ctx context.Context, guest string, limit int) ([]match.State, error) {
	return collect(ctx, s.reader, func(state *match.State) []any { return []any{jsonColumn{state}} }, `
		SELECT (SELECT state FROM events WHERE match_id = season_seats.match_id ORDER BY version DESC LIMIT 1)
		FROM season_seats WHERE guest_id = $1 ORDER BY seated_at DESC, match_id LIMIT $2`, guest, limit)
}
