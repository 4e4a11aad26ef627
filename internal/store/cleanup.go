package store

import "context"

// DeleteGuests deletes up to limit sessions that have expired by a wall time,
// and returns how many. Their matches keep their names.
func (s *Store) DeleteGuests(ctx context.Context, now int64, limit int) (int, error) {
	return s.writeCounting(ctx, `
		DELETE FROM guests WHERE expires_at <= $1 AND id IN (SELECT id FROM guests WHERE expires_at <= $1 LIMIT $2)`, now, limit)
}

// DeleteMatches deletes up to limit matches that ended by a wall time, with
// their events and receipts, and returns how many.
func (s *Store) DeleteMatches(ctx context.Context, endedBy int64, limit int) (int, error) {
	// The outer condition spares a match whose rematch is being committed.
	return s.writeCounting(ctx, `
		DELETE FROM matches WHERE ended_at <= $1 AND id IN (SELECT id FROM matches WHERE ended_at <= $1 LIMIT $2)`, endedBy, limit)
}
