package loadtest

import (
	"errors"
	"fmt"
	"time"
)

// Plan says what to measure and at what scale.
type Plan struct {
	// Executable is the tabletope that each part starts as its server.
	Executable string
	// Database is a PostgreSQL URL, or empty for SQLite.
	Database string
	// Server is the URL of a running server to use instead of starting one.
	Server string
	// Seed chooses the games.
	Seed uint64
	// Timeout bounds each part.
	Timeout time.Duration

	// Tables play flat out in the part "moves".
	Tables int
	// Sockets are open in the part "sockets", two a table, while Rate moves
	// a second are played for Duration.
	Sockets, Rate int
	Duration      time.Duration
	// Stored is the smaller number of finished games in the part "lobby".
	Stored int
}

// DefaultPlan is the scale of the figures in docs/performance.md.
func DefaultPlan() Plan {
	return Plan{Seed: 1, Timeout: 10 * time.Minute, Tables: 256, Sockets: 10_000, Rate: 500, Duration: 30 * time.Second, Stored: 1000}
}

// Check refuses a plan that is out of bounds, or that would load another machine.
func (p Plan) Check() error {
	err := errors.Join(
		within("timeout", p.Timeout, time.Second, time.Hour),
		within("tables", p.Tables, 1, 4096),
		within("sockets", p.Sockets, 2, 50_000),
		within("rate", p.Rate, 1, 20_000),
		within("duration", p.Duration, time.Millisecond, 10*time.Minute),
		within("stored", p.Stored, 1, 100_000),
	)
	switch {
	case err != nil:
		return err
	case p.Sockets%2 != 0:
		return errors.New("--sockets must be even, since a table has two")
	case p.pacedMoves() < 1 || p.pacedMoves() > p.Sockets/2*gameLength:
		return fmt.Errorf("--rate times --duration is %d moves, and %d sockets can play from 1 to %d", p.pacedMoves(), p.Sockets, p.Sockets/2*gameLength)
	case p.Server != "" && p.Database != "":
		return errors.New("--database is for the server that the test starts, and so does not go with --server")
	case p.Server != "":
		return checkServer(p.Server)
	case p.Database != "":
		return checkDatabase(p.Database)
	}
	return nil
}

func within[T int | time.Duration](flag string, value, least, most T) error {
	if value < least || value > most {
		return fmt.Errorf("--%s must be from %v to %v, not %v", flag, least, most, value)
	}
	return nil
}

func (p Plan) pacedMoves() int { return int(time.Duration(p.Rate) * p.Duration / time.Second) }
