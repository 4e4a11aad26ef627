package store

import (
	"context"
	"database/sql"

	"github.com/tabletope/tabletope/internal/match"
)

// Work is a kind of thing that falls due.
type Work bool

// The kinds of work. They are leased apart, so that no timer waits for a search.
const (
	Timers        Work = false
	ComputerTurns Work = true
)

// schedule returns when a match next needs a node, and whether for a search.
func schedule(s *match.State) (due sql.Null[int64], forComputer bool) {
	if _, ok := s.Task(); ok {
		return sql.Null[int64]{V: s.Changed.Service, Valid: true}, true
	}
	due.V, due.Valid = s.Due()
	return due, false
}

// Lease returns the ids of up to limit matches with work due by now, longest
// due first, and keeps them from other nodes until a later time or their next
// commit. Both are service times.
func (s *Store) Lease(ctx context.Context, work Work, now, until int64, limit int) ([]string, error) {
	return s.lease(ctx, `for_computer = $1 AND due_at <= $2`, "due_at", bool(work), now, until, limit)
}

// LeaseSeasons is [Store.Lease] for seasons, which fall due on the wall clock.
func (s *Store) LeaseSeasons(ctx context.Context, now match.Time, until int64, limit int) ([]string, error) {
	return s.lease(ctx, `rings_at <= $1`, "rings_at", now.Wall, now.Service, until, limit)
}

// lease takes the matches that meet a condition, in which $1 is the argument and $2 the service time.
func (s *Store) lease(ctx context.Context, condition, order string, argument any, now, until int64, limit int) ([]string, error) {
	condition += ` AND leased_until <= $2`
	due := `SELECT id FROM matches WHERE ` + condition + ` ORDER BY ` + order + ` LIMIT $3`
	// Mostly nothing is due, which a reader can find out.
	ids, err := collect(ctx, s.reader, column[string], due, argument, now, 1)
	if len(ids) == 0 || err != nil {
		return nil, err
	}
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) (err error) {
		// PostgreSQL tests the outer condition again once it has a row's lock.
		ids, err = collect(ctx, tx, column[string],
			`UPDATE matches SET leased_until = $4 WHERE id IN (`+due+`) AND `+condition+` RETURNING id`, argument, now, limit, until)
		return err
	})
	if err != nil {
		return nil, err
	}
	return ids, nil
}

// Reschedule ends the lease on a match that turned out to need nothing yet,
// unless it has changed since and so been scheduled anew.
func (s *Store) Reschedule(ctx context.Context, version int64, state *match.State) error {
	due, forComputer := schedule(state)
	_, err := s.writeCounting(ctx, `UPDATE matches SET due_at = $3, for_computer = $4, leased_until = 0 WHERE id = $1 AND version = $2`,
		state.ID, version, due, forComputer)
	return err
}
