package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
)

// Commit is one change to a match.
type Commit struct {
	// Version is the one that the change was computed from, and 0 for a new match.
	// A version counts every write, and also news of presence; a revision counts what players see.
	Version int64
	// Before is the state at that version, or nil for a new match.
	Before *match.State
	After  *match.Match
	// Type names the command or the other cause.
	Type string
	// Receipt is the zero value unless a guest's command was the cause.
	Receipt Receipt
	Limits  SeasonLimits

	state, added []byte // After's, as JSON
}

// Receipt identifies a guest's command.
type Receipt struct {
	Guest, Command string
	// Fingerprint tells a repeat from another command with the same id.
	Fingerprint string
}

// BusyError is the failure to seat a guest who has an unfinished match.
type BusyError struct{ Guest string }

func (e *BusyError) Error() string { return "guest " + e.Guest + " has an unfinished match" }

// Commit stores a change as the next version and clears any lease. It fails with
// [ErrConflict], a [*BusyError], [ErrHostFull] or [ErrServerFull] if it has lost a race.
func (s *Store) Commit(ctx context.Context, c Commit) (Change, error) {
	if err := c.encode(); err != nil {
		return Change{}, err
	}
	after := &c.After.State
	change := Change{Match: after.ID, Version: c.Version + 1}
	if after.Season != nil {
		return change, s.engine.write(ctx, c.writeSeason)
	}
	if c.relists() {
		change.Lobby, change.Guests = after.Visibility == api.Public, after.Guests()
	}
	if c.endsLesson() {
		change.Class = after.Lesson.Code
	}
	return change, s.engine.write(ctx, c.writeTable)
}

func (c *Commit) writeTable(ctx context.Context, tx querier) error {
	newcomers := c.newcomers()
	// Guests are locked before matches, here as in every change of presence.
	for _, guest := range newcomers {
		if _, err := tx.ExecContext(ctx, `UPDATE guests SET match_id = $2 WHERE id = $1`, guest, c.After.ID); err != nil {
			return err
		}
	}
	if err := c.swap(ctx, tx); err != nil {
		return err
	}
	if err := c.insertEvent(ctx, tx); err != nil {
		return err
	}
	if err := c.updateMembers(ctx, tx, newcomers); err != nil {
		return err
	}
	return c.tellClass(ctx, tx)
}

// encode is apart from the transaction, during which SQLite's other writes wait.
func (c *Commit) encode() (err error) {
	if c.state, err = json.Marshal(&c.After.State); err == nil {
		c.added, err = json.Marshal(append([]string{}, c.After.Edit.Added...))
	}
	return err
}

func (c *Commit) insertEvent(ctx context.Context, tx querier) error {
	return mustChange(exec(ctx, tx, `
		INSERT INTO events (match_id, version, round, type, kept, added, state, guest_id, command_id, fingerprint)
		VALUES ($1, $2, $3, $4, $5, $6, $7, NULLIF($8, ''), NULLIF($9, ''), NULLIF($10, '')) ON CONFLICT DO NOTHING`,
		c.After.ID, c.Version+1, c.After.Round, c.Type, c.After.Edit.Kept, string(c.added), string(c.state),
		c.Receipt.Guest, c.Receipt.Command, c.Receipt.Fingerprint))
}

// swap compares and swaps the match's row. A move changes few columns, and so few indexes.
func (c *Commit) swap(ctx context.Context, tx querier) error {
	s := &c.After.State
	due, forComputer := schedule(s)
	if c.Seats() {
		// A newcomer who left a moment ago told no match, so look again at who is here.
		due, forComputer = sql.Null[int64]{Valid: true}, false
	}
	endedAt := sql.Null[int64]{V: s.EndedAt, Valid: s.Over()}
	switch {
	case c.Before == nil:
		surface, _ := s.Options["surface"].(string)
		return mustChange(exec(ctx, tx, `
			INSERT INTO matches (id, version, game, surface, lobby_rank, created_at, changed_at, listed_at, due_at, for_computer, leased_until)
			VALUES ($1, 1, $2, $3, $4, $5, $5, $5, $6, $7, 0) ON CONFLICT DO NOTHING`,
			s.ID, s.Game, surface, lobbyRank(s), s.CreatedAt, due, forComputer))
	case c.relists():
		return mustChange(exec(ctx, tx, `
			UPDATE matches SET version = version + 1, changed_at = $3, due_at = $4, for_computer = $5, leased_until = 0,
				listed_at = $3, lobby_rank = $6, created_at = $7, ended_at = $8
			WHERE id = $1 AND version = $2`,
			s.ID, c.Version, s.Changed.Wall, due, forComputer, lobbyRank(s), s.CreatedAt, endedAt))
	}
	return mustChange(exec(ctx, tx, `
		UPDATE matches SET version = version + 1, changed_at = $3, due_at = $4, for_computer = $5, leased_until = 0
		WHERE id = $1 AND version = $2`,
		s.ID, c.Version, s.Changed.Wall, due, forComputer))
}

// updateMembers leaves "one unfinished match" to a unique index, which no race can get past.
func (c *Commit) updateMembers(ctx context.Context, tx querier, newcomers []string) error {
	s := &c.After.State
	for _, guest := range newcomers {
		err := mustChange(exec(ctx, tx, `
			INSERT INTO members (match_id, round, guest_id, status, created_at)
			VALUES ($1, $2, $3, 'unfinished', $4) ON CONFLICT DO NOTHING`, s.ID, s.Round, guest, s.Changed.Wall))
		if errors.Is(err, ErrConflict) {
			return &BusyError{Guest: guest}
		} else if err != nil {
			return err
		}
	}
	if !s.Over() || !c.relists() {
		return nil
	}
	status := "unplayed"
	if s.Result != nil || s.Turn > 0 {
		status = "played"
	}
	_, err := tx.ExecContext(ctx, `UPDATE members SET status = $3 WHERE match_id = $1 AND round = $2`, s.ID, s.Round, status)
	return err
}

// Seats reports whether the change seats anyone, which makes the match due at once.
func (c *Commit) Seats() bool { return len(c.newcomers()) > 0 }

// newcomers returns the guests that the change seats, in the order in which to lock them.
func (c *Commit) newcomers() []string {
	guests := slices.DeleteFunc(c.After.Guests(), func(guest string) bool {
		return c.Before != nil && c.Before.Round == c.After.Round && c.Before.SeatOf(guest) >= 0
	})
	slices.Sort(guests)
	return guests
}

// relists reports whether the lobby or a history shows the change.
func (c *Commit) relists() bool {
	return c.Before == nil || c.Before.Phase != c.After.Phase || c.Before.Round != c.After.Round ||
		lobbyRank(c.Before) != lobbyRank(&c.After.State)
}

// lobbyRank puts tables to join first, then games to watch, then deserted ones.
func lobbyRank(s *match.State) sql.Null[int64] {
	rank := sql.Null[int64]{Valid: s.Visibility == api.Public && !s.Over()}
	switch {
	case !rank.Valid || s.Phase == api.Waiting:
	case s.Deserted():
		rank.V = 2
	default:
		rank.V = 1
	}
	return rank
}

func mustChange(rows int64, err error) error {
	if err == nil && rows == 0 {
		return ErrConflict
	}
	return err
}
