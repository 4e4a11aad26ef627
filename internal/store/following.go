package store

import "context"

// Progress is how far the following of the network has come.
type Progress struct {
	// Cursor is Jetstream's time of the latest event applied, in microseconds.
	Cursor int64
	// GapAt is the wall time before which events may have been missed, and
	// RebuiltAt that at which the last rebuild began.
	GapAt, RebuiltAt int64
	// Connected is true while Jetstream is.
	Connected bool
}

// LeaseFollowing makes holder the one follower of the network until a wall
// time. It returns [ErrNotFound] if another's lease is still running.
func (s *Store) LeaseFollowing(ctx context.Context, holder string, now, until int64) (progress Progress, err error) {
	const free = `(holder = $1 OR leased_until <= $2)`
	// Mostly it is taken, which a reader can find out.
	if _, err := one(ctx, s.reader, column[int], `SELECT id FROM following WHERE `+free, holder, now); err != nil {
		return progress, err
	}
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) (err error) {
		progress, err = one(ctx, tx, func(p *Progress) []any { return []any{&p.Cursor, &p.GapAt, &p.RebuiltAt} }, `
			UPDATE following SET holder = $1, leased_until = $3, connected = FALSE WHERE `+free+`
			RETURNING cursor_us, gap_at, rebuilt_at`, holder, now, until)
		return err
	})
	return progress, err
}

// RenewFollowing stores a holder's progress and the new end of its lease. It
// stores nothing and returns [ErrNotFound] if another has taken over.
func (s *Store) RenewFollowing(ctx context.Context, holder string, until int64, p Progress) error {
	rows, err := s.writeCounting(ctx, `
		UPDATE following SET leased_until = $2, cursor_us = $3, gap_at = $4, rebuilt_at = $5, connected = $6 WHERE holder = $1`,
		holder, until, p.Cursor, p.GapAt, p.RebuiltAt, p.Connected)
	if rows == 0 && err == nil {
		return ErrNotFound
	}
	return err
}

// Following reports whether some node is connected to Jetstream at a wall time.
func (s *Store) Following(ctx context.Context, now int64) (bool, error) {
	return one(ctx, s.reader, column[bool], `SELECT connected AND leased_until > $1 FROM following`, now)
}
