package store

import "context"

// AddSignIn keeps a sign-in that has begun, until a wall time.
func (s *Store) AddSignIn(ctx context.Context, id, data string, expiresAt int64) error {
	_, err := s.writeCounting(ctx, `INSERT INTO sign_ins (id, data, expires_at) VALUES ($1, $2, $3)`, id, data, expiresAt)
	return err
}

// TakeSignIn returns a sign-in's data to one caller only. Others get [ErrNotFound].
func (s *Store) TakeSignIn(ctx context.Context, id string, now int64) (data string, err error) {
	return s.writeReturning(ctx, `DELETE FROM sign_ins WHERE id = $1 AND expires_at > $2 RETURNING data`, id, now)
}

// AccountSession is a browser's sign-in to an AT Protocol account.
type AccountSession struct {
	ID, DID, Handle string
	ExpiresAt       int64
}

// AddAccountSession stores a new session, with data that only its lease gives back.
func (s *Store) AddAccountSession(ctx context.Context, session AccountSession, data string) error {
	_, err := s.writeCounting(ctx, `INSERT INTO account_sessions (id, did, handle, data, expires_at) VALUES ($1, $2, $3, $4, $5)`,
		session.ID, session.DID, session.Handle, data, session.ExpiresAt)
	return err
}

// AccountSession returns a session, unless it has expired by now.
func (s *Store) AccountSession(ctx context.Context, id string, now int64) (AccountSession, error) {
	return one(ctx, s.reader, func(a *AccountSession) []any { return []any{&a.ID, &a.DID, &a.Handle, &a.ExpiresAt} },
		`SELECT id, did, handle, expires_at FROM account_sessions WHERE id = $1 AND expires_at > $2`, id, now)
}

// LeaseAccountSession returns a session's data, and keeps it from others until a
// wall time. It returns [ErrNotFound] also while another has the lease.
func (s *Store) LeaseAccountSession(ctx context.Context, id, holder string, now, until int64) (data string, err error) {
	return s.writeReturning(ctx, `
		UPDATE account_sessions SET holder = $2, leased_until = $4 WHERE id = $1 AND leased_until <= $3 RETURNING data`, id, holder, now, until)
}

// SaveAccountSession stores a session's data, unless another has leased it since holder did.
func (s *Store) SaveAccountSession(ctx context.Context, id, holder, data string) error {
	_, err := s.writeCounting(ctx, `UPDATE account_sessions SET data = $3 WHERE id = $1 AND holder = $2`, id, holder, data)
	return err
}

// ReleaseAccountSession is [Store.SaveAccountSession] that also ends the lease.
func (s *Store) ReleaseAccountSession(ctx context.Context, id, holder, data string) error {
	_, err := s.writeCounting(ctx, `UPDATE account_sessions SET data = $3, holder = '', leased_until = 0 WHERE id = $1 AND holder = $2`, id, holder, data)
	return err
}

// DeleteAccountSession deletes a session, whoever holds it, and returns its last data.
func (s *Store) DeleteAccountSession(ctx context.Context, id string) (data string, err error) {
	return s.writeReturning(ctx, `DELETE FROM account_sessions WHERE id = $1 RETURNING data`, id)
}

// DeleteExpiredAccounts deletes up to limit sign-ins and up to limit sessions
// that have expired by a wall time, and returns the larger of the two counts.
func (s *Store) DeleteExpiredAccounts(ctx context.Context, now int64, limit int) (int, error) {
	signIns, err := s.writeCounting(ctx, `DELETE FROM sign_ins WHERE id IN (SELECT id FROM sign_ins WHERE expires_at <= $1 LIMIT $2)`, now, limit)
	if err != nil {
		return 0, err
	}
	sessions, err := s.writeCounting(ctx, `
		DELETE FROM account_sessions WHERE id IN (SELECT id FROM account_sessions WHERE expires_at <= $1 LIMIT $2)`, now, limit)
	return max(signIns, sessions), err
}

// writeReturning runs one statement as a transaction, and returns its one text or [ErrNotFound].
func (s *Store) writeReturning(ctx context.Context, query string, args ...any) (text string, err error) {
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) (err error) {
		text, err = one(ctx, tx, column[string], query, args...)
		return err
	})
	return text, err
}
