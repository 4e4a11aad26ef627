package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"net/url"
	"strings"
)

// baselinePayload is about the size of a move's event.
var baselinePayload = strings.Repeat("x", 600)

// Baseline is the yardstick of a load test: the store's way of committing, with
// nothing to commit but one row. It leaves a table behind, so it is for a
// scratch database.
type Baseline struct{ store *Store }

// NewBaseline prepares a database for [Baseline.Commit].
func (s *Store) NewBaseline(ctx context.Context) (Baseline, error) {
	_, err := s.writeCounting(ctx, `CREATE TABLE baseline (id BIGINT PRIMARY KEY, payload TEXT NOT NULL)`)
	return Baseline{s}, err
}

// Commit inserts a row with a new id. Like a move, it returns only once the row
// is on disk, and shares its flush with concurrent calls.
func (b Baseline) Commit(ctx context.Context, id int) error {
	_, err := b.store.writeCounting(ctx, `INSERT INTO baseline VALUES ($1, $2)`, id, baselinePayload)
	return err
}

// Count returns the number of rows committed.
func (b Baseline) Count(ctx context.Context) (int, error) {
	return one(ctx, b.store.reader, column[int], `SELECT COUNT(*) FROM baseline`)
}

// Scratch creates an empty schema in the database at a PostgreSQL URL. It
// returns a URL that sees only that schema, and the function that removes it.
func Scratch(ctx context.Context, database string) (location string, remove func(context.Context) error, err error) {
	scratch, err := url.Parse(database)
	if err != nil || !IsPostgres(database) {
		return "", nil, errors.New("the database's address is not a postgres:// URL")
	}
	schema := "scratch_" + strings.ToLower(rand.Text())
	query := scratch.Query()
	query.Set("search_path", schema)
	// PostgreSQL's URLs do not take a plus for a space.
	scratch.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20")
	remove = func(ctx context.Context) error { return executeAt(ctx, database, "DROP SCHEMA "+schema+" CASCADE") }
	return scratch.String(), remove, executeAt(ctx, database, "CREATE SCHEMA "+schema)
}

func executeAt(ctx context.Context, database, statement string) error {
	db, err := sql.Open("pgx", database)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, statement)
	return errors.Join(err, db.Close())
}
