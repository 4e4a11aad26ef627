package store

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/tabletope/tabletope/internal/match"
)

// Stored is a match's state at a version.
type Stored struct {
	Version int64
	State   match.State
}

func storedFields(s *Stored) []any { return []any{&s.Version, jsonColumn{&s.State}} }

// Latest returns a match as it is now, or [ErrNotFound].
func (s *Store) Latest(ctx context.Context, id string) (Stored, error) {
	return one(ctx, s.reader, storedFields, `
		SELECT version, (SELECT state FROM events WHERE match_id = $1 ORDER BY version DESC LIMIT 1)
		FROM matches WHERE id = $1`, id)
}

// EndOfRound returns the last state of one round of a match, or [ErrNotFound].
func (s *Store) EndOfRound(ctx context.Context, id string, round int) (Stored, error) {
	return one(ctx, s.reader, storedFields, `
		SELECT version, state FROM events WHERE match_id = $1 AND round = $2 ORDER BY version DESC LIMIT 1`, id, round)
}

// Edits returns the edits that lead to a stored state from an earlier version
// of its round, or from the round's beginning if that version is 0.
func (s *Store) Edits(ctx context.Context, since int64, to Stored) ([]match.Edit, error) {
	return collect(ctx, s.reader, func(e *match.Edit) []any { return []any{&e.Kept, jsonColumn{&e.Added}} }, `
		SELECT kept, added FROM events WHERE match_id = $1 AND version > $2 AND version <= $3 AND round = $4 ORDER BY version`,
		to.State.ID, since, to.Version, to.State.Round)
}

// Accepted is what became of a command.
type Accepted struct {
	Stored
	Fingerprint string
}

// Accepted returns the outcome of a guest's command, or [ErrNotFound].
func (s *Store) Accepted(ctx context.Context, guest, command string) (Accepted, error) {
	return one(ctx, s.reader, func(a *Accepted) []any { return append(storedFields(&a.Stored), &a.Fingerprint) },
		`SELECT version, state, fingerprint FROM events WHERE guest_id = $1 AND command_id = $2`, guest, command)
}

// jsonColumn scans a text column into the value that it points to.
type jsonColumn struct{ into any }

func (j jsonColumn) Scan(src any) error {
	text, ok := src.(string)
	if !ok {
		return fmt.Errorf("found %T in a column of JSON", src)
	}
	return json.Unmarshal([]byte(text), j.into)
}
