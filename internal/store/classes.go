package store

import (
	"context"
	"database/sql"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/classroom"
)

// Class returns a class that has not expired by a wall time, or [ErrNotFound].
// Its results may be ahead of its version, in which case a commit from it conflicts.
func (s *Store) Class(ctx context.Context, code string, now int64) (*classroom.Class, error) {
	class, err := one(ctx, s.reader, func(c *classroom.Class) []any { return []any{&c.Version, &c.ExpiresAt, jsonColumn{&c.State}} },
		`SELECT version, expires_at, state FROM classes WHERE code = $1 AND expires_at > $2`, code, now)
	if err != nil {
		return nil, err
	}
	if class.Winners, err = s.winners(ctx, code); err != nil {
		return nil, err
	}
	class.Whereabouts, err = s.whereabouts(ctx, code)
	return &class, err
}

func (s *Store) winners(ctx context.Context, code string) (map[string]game.Seat, error) {
	type row struct {
		match  string
		winner int
	}
	rows, err := collect(ctx, s.reader, func(r *row) []any { return []any{&r.match, &r.winner} },
		`SELECT match_id, winner FROM class_games WHERE code = $1 AND winner IS NOT NULL`, code)
	winners := make(map[string]game.Seat, len(rows))
	for _, r := range rows {
		winners[r.match] = game.Seat(r.winner)
	}
	return winners, err
}

func (s *Store) whereabouts(ctx context.Context, code string) (map[string]classroom.Whereabouts, error) {
	type row struct {
		guest   string
		present bool
		match   sql.Null[string]
	}
	rows, err := collect(ctx, s.reader, func(r *row) []any { return []any{&r.guest, &r.present, &r.match} }, `
		SELECT id, `+isPresent+`, (SELECT match_id FROM members WHERE guest_id = guests.id AND status = 'unfinished')
		FROM guests WHERE id IN (SELECT guest_id FROM class_commands WHERE code = $1)`, code)
	whereabouts := make(map[string]classroom.Whereabouts, len(rows))
	for _, r := range rows {
		whereabouts[r.guest] = classroom.Whereabouts{Present: r.present, Match: r.match.V}
	}
	return whereabouts, err
}

// ClassesOf returns up to limit unexpired classes that a guest has opened or joined, the one used last first.
func (s *Store) ClassesOf(ctx context.Context, guest string, now int64, limit int) ([]classroom.State, error) {
	return collect(ctx, s.reader, func(state *classroom.State) []any { return []any{jsonColumn{state}} }, `
		SELECT state FROM classes WHERE code IN (SELECT code FROM class_commands WHERE guest_id = $1) AND expires_at > $2
		ORDER BY expires_at DESC, code LIMIT $3`, guest, now, limit)
}

// ClassReceipt is what became of a command to a class.
type ClassReceipt struct{ Code, Fingerprint string }

// ClassReceipt returns the receipt of a guest's command, or [ErrNotFound].
func (s *Store) ClassReceipt(ctx context.Context, guest, command string) (ClassReceipt, error) {
	return one(ctx, s.reader, func(r *ClassReceipt) []any { return []any{&r.Code, &r.Fingerprint} },
		`SELECT code, fingerprint FROM class_commands WHERE guest_id = $1 AND command_id = $2`, guest, command)
}

// DeleteClasses deletes up to limit classes that have expired by a wall time, with their games, and returns how many.
func (s *Store) DeleteClasses(ctx context.Context, now int64, limit int) (int, error) {
	codes, err := collect(ctx, s.reader, column[string], `SELECT code FROM classes WHERE expires_at <= $1 LIMIT $2`, now, limit)
	for i := 0; i < len(codes) && err == nil; i++ {
		err = s.DeleteClass(ctx, codes[i])
	}
	return len(codes), err
}

// DeleteClass deletes a class and its games, which hold its pupils' names too.
func (s *Store) DeleteClass(ctx context.Context, code string) error {
	// The games go a few at a time, since moves wait behind each transaction.
	const games = 10
	for deleted := games; deleted == games; {
		var err error
		deleted, err = s.writeCounting(ctx, `
			DELETE FROM matches WHERE id IN (SELECT id FROM class_games JOIN matches ON id = class_games.match_id WHERE code = $1 LIMIT $2)`, code, games)
		if err != nil {
			return err
		}
	}
	_, err := s.writeCounting(ctx, `DELETE FROM classes WHERE code = $1`, code)
	return err
}
