// Package storetest gives tests real, empty databases.
package storetest

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/tabletope/tabletope/internal/store"
)

// PostgresVariable names the environment variable with the URL of a PostgreSQL
// database in which tests may create schemas.
const PostgresVariable = "TABLETOPE_TEST_POSTGRES"

// Each runs a test once on each kind of database, in parallel. The location is
// for [store.Open] or for --database.
func Each(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		test(t, SQLite(t))
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		test(t, Postgres(t))
	})
}

// SQLite returns the path of a database that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "tabletope.db") }

// Postgres returns the URL of a schema that lasts as long as the test. Without
// [PostgresVariable] it skips the test, or under CI=true fails it.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv(PostgresVariable)
	if server == "" {
		if os.Getenv("CI") == "true" {
			t.Fatalf("CI must set %s to a PostgreSQL URL", PostgresVariable)
		}
		t.Skipf("not run on PostgreSQL: %s is not set", PostgresVariable)
	}
	location, remove, err := store.Scratch(t.Context(), server)
	if err != nil {
		t.Fatalf("%s: %v", PostgresVariable, err)
	}
	t.Cleanup(func() {
		if err := remove(context.WithoutCancel(t.Context())); err != nil {
			t.Error(err)
		}
	})
	return location
}

// Open opens a store that is closed when the test ends.
func Open(t testing.TB, location string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

// Count returns the number of rows in a table, which a WHERE clause may follow.
func Count(t testing.TB, location, table string) (rows int) {
	t.Helper()
	db := connect(t, location)
	defer db.Close()
	if err := db.QueryRowContext(t.Context(), "SELECT COUNT(*) FROM "+table).Scan(&rows); err != nil {
		t.Fatal(err)
	}
	return rows
}

// FailCommand makes the commit of any command with the given id fail half-way,
// after its match's row has been written, until the function returned is called.
func FailCommand(t testing.TB, location, id string) (mend func()) {
	t.Helper()
	if store.IsPostgres(location) {
		execute(t, location, "ALTER TABLE events ADD CONSTRAINT broken CHECK (command_id <> '"+id+"')")
		return func() { execute(t, location, "ALTER TABLE events DROP CONSTRAINT broken") }
	}
	execute(t, location, "CREATE TRIGGER broken BEFORE INSERT ON events WHEN NEW.command_id = '"+id+"' BEGIN SELECT RAISE(ABORT, 'broken'); END")
	return func() { execute(t, location, "DROP TRIGGER broken") }
}

func execute(t testing.TB, location, statement string) {
	t.Helper()
	db := connect(t, location)
	defer db.Close()
	// The test's context has ended by the time of its cleanups.
	if _, err := db.ExecContext(context.WithoutCancel(t.Context()), statement); err != nil {
		t.Fatal(err)
	}
}

func connect(t testing.TB, location string) *sql.DB {
	t.Helper()
	driver := "pgx"
	if !store.IsPostgres(location) {
		driver, location = "sqlite", location+"?_busy_timeout=30000"
	}
	db, err := sql.Open(driver, location)
	if err != nil {
		t.Fatal(err)
	}
	return db
}
