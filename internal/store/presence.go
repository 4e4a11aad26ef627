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

// isPresent is that condition, on a row of guests.
const isPresent = `present_until IS NOT NULL OR EXISTS (SELECT 1 FROM presence WHERE guest_id = guests.id)`

// Attendance says by guest who is present, and when the others were last heard from.
type Attendance struct {
	Present map[string]bool
	Heard   map[string]int64
}

// Attendance looks up some guests. One whose session has been deleted is absent.
func (s *Store) Attendance(ctx context.Context, guests []string) (Attendance, error) {
	type row struct {
		present bool
		heard   int64
	}
	a := Attendance{Present: map[string]bool{}, Heard: map[string]int64{}}
	for _, guest := range guests {
		found, err := one(ctx, s.reader, func(r *row) []any { return []any{&r.present, &r.heard} }, `
			SELECT `+isPresent+`, heard_at FROM guests WHERE id = $1`, guest)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return a, err
		}
		a.Present[guest], a.Heard[guest] = found.present, found.heard
	}
	return a, nil
}

// hearGuest begins a statement that notes that guest $1 was heard from at $2, which may be old news.
const hearGuest = `UPDATE guests SET heard_at = CASE WHEN $2 > heard_at THEN $2 ELSE heard_at END`

// Visit makes a guest present from one service time until another. If that may
// be news to a match, it returns the match's id.
func (s *Store) Visit(ctx context.Context, guest string, now, until int64) (alerted string, err error) {
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		alerted = ""
		extended, err := exec(ctx, tx, hearGuest+`, present_until = $3 WHERE id = $1 AND present_until IS NOT NULL`, guest, now, until)
		if extended > 0 || err != nil {
			return err
		}
		alerted, err = alert(ctx, tx, hearGuest+`, present_until = $3 WHERE id = $1 RETURNING match_id`, guest, now, until)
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
		alerted, err = alert(ctx, tx, `UPDATE guests SET name = name WHERE id = $1 RETURNING match_id`, guest)
		return err
	})
	return alerted, err
}

// Disconnect records that a guest's last socket on a node has closed. The guest
// stays present until a service time, which replaces that of any earlier request.
func (s *Store) Disconnect(ctx context.Context, guest, node string, heard, until int64) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM presence WHERE guest_id = $1 AND node_id = $2`, guest, node); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, hearGuest+`, present_until = $3 WHERE id = $1`, guest, heard, until)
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
