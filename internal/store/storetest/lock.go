package storetest

import (
	"database/sql"
	"testing"
)

// Lock holds a match's row in PostgreSQL, and so stops a node in the middle of a commit.
type Lock struct {
	t      testing.TB
	db     *sql.DB
	tx     *sql.Tx
	holder int // the backend's process id
}

// LockMatch locks a match until [Lock.Release] or the end of the test.
func LockMatch(t testing.TB, location, match string) *Lock {
	t.Helper()
	l := &Lock{t: t, db: connect(t, location)}
	t.Cleanup(func() { l.db.Close() })
	var err error
	if l.tx, err = l.db.BeginTx(t.Context(), nil); err == nil {
		err = l.tx.QueryRowContext(t.Context(), `SELECT pg_backend_pid() FROM matches WHERE id = $1 FOR UPDATE`, match).Scan(&l.holder)
	}
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// WantedBy reports whether a connection with the given application_name is next in line for the lock.
func (l *Lock) WantedBy(application string) (wanted bool) {
	l.t.Helper()
	const query = `SELECT EXISTS (SELECT 1 FROM pg_stat_activity WHERE application_name = $1 AND $2 = ANY (pg_blocking_pids(pid)))`
	if err := l.db.QueryRowContext(l.t.Context(), query, application, l.holder).Scan(&wanted); err != nil {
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
