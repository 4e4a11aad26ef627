// Package store keeps guests and matches in SQLite or PostgreSQL, with the same
// SQL for both. It is the only package that holds any.
//
// A method that writes does so atomically, and returns nil only once the change
// is on disk. After any other error than those declared here the change may or
// may not have been made.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
)

// The outcomes that a caller is expected to handle.
var (
	ErrNotFound = errors.New("not found")
	// ErrConflict means that the match has changed, or that the command's id is taken.
	ErrConflict = errors.New("conflict with another commit")
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database. It is safe for concurrent use.
type Store struct {
	reader querier
	engine engine
}

// engine is all that differs between the two databases.
type engine interface {
	// write runs change atomically and durably. It may run it more than once.
	write(ctx context.Context, change transaction) error
	now(ctx context.Context) (time.Time, error)
	announce(ctx context.Context, payload string) error
	listen(ctx context.Context, hear func(payload string)) error
	// shared reports whether the database is made for many nodes.
	shared() bool
	close() error
}

// transaction is one atomic change. It must use the context that it is given.
type transaction func(ctx context.Context, tx querier) error

// querier runs statements, inside or outside a transaction.
type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// IsPostgres reports whether a location is a PostgreSQL URL and not a file's path.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Open opens the database at a PostgreSQL URL, or the SQLite file at a path,
// and creates or migrates its tables. Any number of nodes may do so at once.
func Open(ctx context.Context, location string) (*Store, error) {
	if IsPostgres(location) {
		return openPostgres(ctx, location)
	}
	return openSQLite(ctx, location)
}

// Close waits for the writes under way, and closes the database.
func (s *Store) Close() error { return s.engine.close() }

// Shared reports whether other nodes may be using the database.
func (s *Store) Shared() bool { return s.engine.shared() }

// Now reads the database's clock, on which all nodes agree.
func (s *Store) Now(ctx context.Context) (time.Time, error) { return s.engine.now(ctx) }

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrating the database: %w", err)
	}
	found, known, err := provider.GetVersions(ctx)
	if err == nil && found > known {
		return fmt.Errorf("the database has schema %d, and this tabletope knows only %d: use a newer one", found, known)
	}
	return err
}

// exec runs a statement and returns the number of rows that it changed.
func exec(ctx context.Context, q querier, query string, args ...any) (int64, error) {
	result, err := q.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// collect runs a query and scans each row into the fields of a new T.
func collect[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var item T
		if err := rows.Scan(fields(&item)...); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// one is [collect] for a query with one row, or none and then [ErrNotFound].
func one[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) (item T, err error) {
	all, err := collect(ctx, q, fields, query, args...)
	switch {
	case err != nil:
		return item, err
	case len(all) == 0:
		return item, ErrNotFound
	}
	return all[0], nil
}

// column scans a row with a single column.
func column[T any](value *T) []any { return []any{value} }

// writeCounting runs one statement as a transaction, and returns the number of rows changed.
func (s *Store) writeCounting(ctx context.Context, query string, args ...any) (int, error) {
	var changed int64
	err := s.engine.write(ctx, func(ctx context.Context, tx querier) (err error) {
		changed, err = exec(ctx, tx, query, args...)
		return err
	})
	return int(changed), err
}
