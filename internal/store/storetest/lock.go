package storetest

import (
	"database/sql"
	"testing"
)

// Lock holds a match's row in PostgreSQL, and so stops a node in the middle of a commit.
type Lock struct {
	t  testing.TB
	tx *sql.Tx
}

// LockMatch locks a match until [Lock.Release] or the end of the test.
func LockMatch(t testing.TB, location, match string) *Lock {
	t.Helper()
	db := connect(t, location)
	t.Cleanup(func() { db.Close() })
	tx, err := db.BeginTx(t.Context(), nil)
	if err == nil {
		_, err = tx.ExecContext(t.Context(), `SELECT 1 FROM matches WHERE id = $1 FOR UPDATE`, match)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &Lock{t, tx}
}

// Wanted reports whether anyone is waiting for the lock.
func (l *Lock) Wanted() (wanted bool) {
	l.t.Helper()
	const query = `SELECT EXISTS (SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid)))`
	if err := l.tx.QueryRowContext(l.t.Context(), query).Scan(&wanted); err != nil {
		l.t.Fatal(err)
	}
	return wanted
}

// Release passes the lock to whoever is waiting.
func (l *Lock) Release() {
	l.t.Helper()
	if err := l.tx.Rollback(); err != nil {
		l.t.Fatal(err)
	}
}
