package store

import "context"

// Guest is a session. Only the hash of its cookie is stored.
type Guest struct {
	ID        string
	Name      string
	ExpiresAt int64
}

// AddGuest stores a new session.
func (s *Store) AddGuest(ctx context.Context, guest Guest, tokenHash string) error {
	_, err := s.writeCounting(ctx, `INSERT INTO guests (id, token_hash, name, expires_at) VALUES ($1, $2, $3, $4)`,
		guest.ID, tokenHash, guest.Name, guest.ExpiresAt)
	return err
}

// UpdateGuest stores a session's name and expiry, which it never brings forward.
// Its scores take the name too.
func (s *Store) UpdateGuest(ctx context.Context, guest Guest) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		_, err := tx.ExecContext(ctx, `
			UPDATE guests SET name = $2, expires_at = CASE WHEN $3 > expires_at THEN $3 ELSE expires_at END WHERE id = $1`,
			guest.ID, guest.Name, guest.ExpiresAt)
		if err == nil {
			_, err = tx.ExecContext(ctx, nameScorer, guest.ID, guest.Name)
		}
		return err
	})
}

// GuestByToken returns the session with a cookie's hash, unless it has expired by now.
func (s *Store) GuestByToken(ctx context.Context, tokenHash string, now int64) (Guest, error) {
	return one(ctx, s.reader, func(g *Guest) []any { return []any{&g.ID, &g.Name, &g.ExpiresAt} },
		`SELECT id, name, expires_at FROM guests WHERE token_hash = $1 AND expires_at > $2`, tokenHash, now)
}

// UnfinishedMatch returns the id of a guest's unfinished match, or [ErrNotFound].
func (s *Store) UnfinishedMatch(ctx context.Context, guest string) (string, error) {
	return one(ctx, s.reader, column[string], `SELECT match_id FROM members WHERE guest_id = $1 AND status = 'unfinished'`, guest)
}
