package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// sqliteEngine is one writer with group commit beside a pool of readers.
type sqliteEngine struct {
	*groupWriter
	writeDB, readDB *sql.DB
}

func openSQLite(ctx context.Context, path string) (_ *Store, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// A longer log lets a checkpoint copy each busy page once, and not for every few commits.
	const tuning = "&_pragma=cache_size(-16000)&_pragma=temp_store(memory)&_pragma=wal_autocheckpoint(8000)"
	writeDB, err := connectSQLite(path, "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1"+tuning, 1)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(fmt.Errorf("%s: %w", path, err), writeDB.Close())
		}
	}()
	if err := migrateSQLite(ctx, path, writeDB); err != nil {
		return nil, err
	}
	readDB, err := connectSQLite(path, "_query_only=1", max(4, runtime.GOMAXPROCS(0)))
	if err != nil {
		return nil, err
	}
	e := &sqliteEngine{groupWriter: newGroupWriter(&prepared{db: writeDB}), writeDB: writeDB, readDB: readDB}
	return &Store{reader: &prepared{db: readDB}, engine: e}, nil
}

func connectSQLite(path, settings string, connections int) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// As a URI, so that a folder's name may hold a question mark. Windows paths need the slash.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: "_busy_timeout=5000&" + settings}
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// migrateSQLite lets one process migrate at a time. The lock is an exclusive
// transaction on an empty file beside the database, and so dies with its process.
func migrateSQLite(ctx context.Context, path string, db *sql.DB) error {
	lock, err := connectSQLite(path+"-lock", "_journal_mode=OFF", 1)
	if err != nil {
		return err
	}
	defer lock.Close()
	for {
		_, err := lock.ExecContext(ctx, "BEGIN EXCLUSIVE")
		if err == nil {
			return migrate(ctx, goose.DialectSQLite3, db)
		}
		if failure, ok := errors.AsType[*sqlite.Error](err); !ok || failure.Code() != sqlite3.SQLITE_BUSY {
			return err
		}
	}
}

func (e *sqliteEngine) now(context.Context) (time.Time, error) { return time.Now(), nil }

func (e *sqliteEngine) shared() bool { return false }

func (e *sqliteEngine) announce(context.Context, string) error { return nil }

func (e *sqliteEngine) listen(ctx context.Context, _ func(string)) error {
	<-ctx.Done()
	return ctx.Err()
}

func (e *sqliteEngine) close() error {
	e.stop()
	return errors.Join(e.readDB.Close(), e.writeDB.Close())
}

// prepared runs each query as a prepared statement, since parsing one costs
// SQLite more than running it. The queries are this package's constants.
type prepared struct {
	db         *sql.DB
	statements sync.Map // by query
}

func (p *prepared) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement, ok := p.statements.Load(query); ok {
		return statement.(*sql.Stmt), nil
	}
	statement, err := p.db.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if first, raced := p.statements.LoadOrStore(query, statement); raced {
		return first.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

func (p *prepared) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	// Every query is short, and watching a context costs two goroutines.
	return statement.QueryContext(context.WithoutCancel(ctx), args...)
}
