package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"net/url"
	"strings"
)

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
