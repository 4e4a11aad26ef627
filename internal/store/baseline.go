package store

import (
	"context"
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
