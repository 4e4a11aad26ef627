package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/fnv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	postgresConnections = 16
	// postgresAttempts of half a second each outlast the locks of a frozen node.
	postgresAttempts = 8
)

// postgresDefaults apply unless the URL sets them. With the two timeouts, a node
// that freezes inside a transaction loses its locks before the others give up.
var postgresDefaults = map[string]string{
	"application_name":                    "tabletope",
	"lock_timeout":                        "500",
	"idle_in_transaction_session_timeout": "2000",

	// Every query here has an index made for it. Left to its statistics, which lag
	// behind a growing table, the planner reads all the stored games to count the lobby.
	"enable_seqscan":   "off",
	"enable_hashjoin":  "off",
	"enable_mergejoin": "off",
	// A bitmap scan marks no entry dead, and so visits every old version until a vacuum.
	"enable_bitmapscan": "off",
	// Else the scans of tiny tables that remain look dear enough to compile.
	"jit": "off",
}

// postgresEngine gives each change its own transaction. PostgreSQL groups the
// flushes itself, and larger transactions on several nodes would deadlock.
type postgresEngine struct {
	db     *sql.DB
	config *pgx.ConnConfig
	// channel is named after the schema, so that sites sharing a database do not wake each other.
	channel string
}

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	site, err := migratePostgres(ctx, config.Copy())
	if err != nil {
		return nil, err
	}
	for name, value := range postgresDefaults {
		if _, set := config.RuntimeParams[name]; !set {
			config.RuntimeParams[name] = value
		}
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return &Store{reader: db, engine: &postgresEngine{db: db, config: config, channel: fmt.Sprintf("tabletope_%08x", site)}}, nil
}

// migratePostgres lets one node migrate at a time, and returns a hash of the
// schema's name. The lock is taken here because goose's own does not cover the
// creation of its version table. It ends with the one connection.
func migratePostgres(ctx context.Context, config *pgx.ConnConfig) (site uint32, err error) {
	db := stdlib.OpenDB(*config)
	defer db.Close()
	db.SetMaxOpenConns(1)
	schema, err := one(ctx, db, column[string], `SELECT COALESCE(current_schema(), '')`)
	if err != nil {
		return 0, err
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte("tabletope " + schema))
	if _, err := db.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, int64(hash.Sum32())); err != nil {
		return 0, err
	}
	return hash.Sum32(), migrate(ctx, goose.DialectPostgres, db)
}

func (e *postgresEngine) write(ctx context.Context, change transaction) (err error) {
	for range postgresAttempts {
		if err = e.attempt(ctx, change); !isLockFailure(err) {
			break
		}
	}
	return err
}

func (e *postgresEngine) attempt(ctx context.Context, change transaction) error {
	tx, err := e.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := change(ctx, tx); err != nil {
		_ = tx.Rollback() // if this fails the connection is gone, and the transaction with it
		return err
	}
	return tx.Commit()
}

func isLockFailure(err error) bool {
	const lockNotAvailable, deadlockDetected = "55P03", "40P01"
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (failure.Code == lockNotAvailable || failure.Code == deadlockDetected)
}

func (e *postgresEngine) now(ctx context.Context) (time.Time, error) {
	return one(ctx, e.db, column[time.Time], `SELECT clock_timestamp()`)
}

func (e *postgresEngine) shared() bool { return true }

func (e *postgresEngine) announce(ctx context.Context, payload string) error {
	_, err := e.db.ExecContext(ctx, `SELECT pg_notify($1, $2)`, e.channel, payload)
	return err
}

func (e *postgresEngine) listen(ctx context.Context, hear func(string)) error {
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+e.channel); err != nil {
		return err
	}
	for {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		hear(notification.Payload)
	}
}

func (e *postgresEngine) close() error { return e.db.Close() }
