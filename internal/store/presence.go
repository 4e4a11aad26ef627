package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

// A guest is present while it has a row in presence, for a socket on some node,
// or a time in present_until, after a request. Each change of either, in its own
// transaction, makes the guest's match due and bumps its version: a commit
// computed from the old presence then conflicts, and the news cannot be lost.

// Present reports which of some guests are present.
func (s *Store) Present(ctx context.Context, guests []string) (map[string]bool, error) {
	present := make(map[string]bool, len(guests))
	for _, guest := range guests {
		here, err := one(ctx, s.reader, column[bool], `
			SELECT EXISTS (SELECT 1 FROM presence WHERE guest_id = $1)
				OR EXISTS (SELECT 1 FROM guests WHERE id = $1 AND present_until IS NOT NULL)`, guest)
		if err != nil {
			return nil, err
		}
		present[guest] = here
	}
	return present, nil
}

// Visit makes a guest present until a service time. If that may be news to a
// match, it returns the match's id.
func (s *Store) Visit(ctx context.Context, guest string, until int64) (alerted string, err error) {
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		alerted = ""
		extended, err := exec(ctx, tx, `UPDATE guests SET present_until = $2 WHERE id = $1 AND present_until IS NOT NULL`, guest, until)
		if extended > 0 || err != nil {
			return err
		}
		alerted, err = alert(ctx, tx, `UPDATE guests SET present_until = $2 WHERE id = $1 RETURNING match_id`, guest, until)
		return err
	})
	return alerted, err
}

// Connect records that a guest has a socket on a node, and returns the id of
// the match to which that may be news.
func (s *Store) Connect(ctx context.Context, guest, node string) (alerted string, err error) {
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) (err error) {
		if _, err := tx.ExecContext(ctx, `INSERT INTO presence (guest_id, node_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, guest, node); err != nil {
			return err
		}
		alerted, err = alert(ctx, tx, lockGuest, guest)
		return err
	})
	return alerted, err
}

// Disconnect records that a guest's last socket on a node has closed. The guest
// stays present until a service time, which replaces that of any earlier request.
func (s *Store) Disconnect(ctx context.Context, guest, node string, until int64) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM presence WHERE guest_id = $1 AND node_id = $2`, guest, node); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE guests SET present_until = $2 WHERE id = $1`, guest, until)
		return err
	})
}

// EndVisits ends up to limit presences that have run out by a service time,
// and returns how many it found.
func (s *Store) EndVisits(ctx context.Context, now int64, limit int) (int, error) {
	guests, err := collect(ctx, s.reader, column[string], `SELECT id FROM guests WHERE present_until <= $1 LIMIT $2`, now, limit)
	if len(guests) == 0 || err != nil {
		return 0, err
	}
	slices.Sort(guests)
	return len(guests), s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		for _, guest := range guests {
			_, err := alert(ctx, tx, `UPDATE guests SET present_until = NULL WHERE id = $1 AND present_until <= $2 RETURNING match_id`, guest, now)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

const lockGuest = `UPDATE guests SET name = name WHERE id = $1 RETURNING match_id`

// alert runs a statement that locks a guest and returns its match_id, and makes
// that match due at once. It returns the match's id, or "" if there is none.
func alert(ctx context.Context, tx querier, statement string, args ...any) (string, error) {
	id, err := one(ctx, tx, column[sql.Null[string]], statement, args...)
	if errors.Is(err, ErrNotFound) {
		return "", nil
	} else if err != nil || !id.Valid {
		return "", err
	}
	found, err := exec(ctx, tx, `UPDATE matches SET version = version + 1, due_at = 0, for_computer = FALSE, leased_until = 0 WHERE id = $1`, id.V)
	if found == 0 {
		return "", err
	}
	return id.V, err
}
