package store

import "context"

// DeleteGuests deletes up to limit sessions that have expired by a wall time,
// and returns how many. Their matches and scores keep their names.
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

// DeleteScores deletes up to limit scores of guests' boards that closed by a
// wall time, and returns how many.
func (s *Store) DeleteScores(ctx context.Context, closedBy int64, limit int) (int, error) {
	return s.writeCounting(ctx, `DELETE FROM scores WHERE id IN (SELECT id FROM scores WHERE closes_at <= $1 LIMIT $2)`, closedBy, limit)
}

// DeleteScorers deletes up to limit names of guests that have neither a score
// nor a session with which to get one, and returns how many.
func (s *Store) DeleteScorers(ctx context.Context, limit int) (int, error) {
	return s.writeCounting(ctx, `
		DELETE FROM scorers WHERE id IN (
			SELECT id FROM scorers WHERE id NOT LIKE 'did:%'
				AND NOT EXISTS (SELECT 1 FROM scores WHERE player = scorers.id)
				AND NOT EXISTS (SELECT 1 FROM guests WHERE guests.id = scorers.id)
			LIMIT $1)`, limit)
}
