package store

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/classroom"
	"github.com/tabletope/tabletope/internal/match"
)

// ClassCommit is one change to a class, with the games that it starts.
type ClassCommit struct {
	// Version is the one that the change was computed from, and 0 for a new class.
	Version   int64
	After     classroom.State
	ExpiresAt int64
	Receipt   Receipt
	Games     []*match.Match
}

// CommitClass stores all of a change or none. It fails with [ErrConflict] or a
// [*BusyError] if it has lost a race, or if a new class's code is taken.
func (s *Store) CommitClass(ctx context.Context, c ClassCommit) ([]Change, error) {
	code := c.After.Code
	state, err := json.Marshal(c.After)
	if err != nil {
		return nil, err
	}
	games, changes := make([]Commit, len(c.Games)), []Change{{Class: code}}
	var pupils []string
	for i, m := range c.Games {
		games[i] = Commit{After: m, Type: "create"}
		if err := games[i].encode(); err != nil {
			return nil, err
		}
		pupils, changes = append(pupils, m.Guests()...), append(changes, Change{Match: m.ID, Version: 1, Guests: m.Guests()})
	}
	slices.Sort(pupils)

	swap := `UPDATE classes SET version = $2 + 1, state = $3, expires_at = $4 WHERE code = $1 AND version = $2`
	if c.Version == 0 {
		swap = `INSERT INTO classes (code, version, state, expires_at) VALUES ($1, $2 + 1, $3, $4) ON CONFLICT DO NOTHING`
	}
	return changes, s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		// Guests are locked in order and before all else, as in every commit.
		for _, guest := range pupils {
			if _, err := tx.ExecContext(ctx, `UPDATE guests SET name = name WHERE id = $1`, guest); err != nil {
				return err
			}
		}
		if err := mustChange(exec(ctx, tx, swap, code, c.Version, string(state), c.ExpiresAt)); err != nil {
			return err
		}
		for _, g := range games {
			if err := g.writeTable(ctx, tx); err != nil {
				return err
			}
		}
		return mustChange(exec(ctx, tx, `
			INSERT INTO class_commands (guest_id, command_id, fingerprint, code) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			c.Receipt.Guest, c.Receipt.Command, c.Receipt.Fingerprint, code))
	})
}

// endsLesson reports whether the change ends a game of a class.
func (c *Commit) endsLesson() bool {
	return c.After.Lesson != nil && c.After.Over() && c.Before != nil && !c.Before.Over()
}

// tellClass enters a class's game as it begins, and its result as it ends.
func (c *Commit) tellClass(ctx context.Context, tx querier) (err error) {
	s := &c.After.State
	switch {
	case s.Lesson != nil && c.Before == nil:
		_, err = tx.ExecContext(ctx, `INSERT INTO class_games (code, match_id) VALUES ($1, $2)`, s.Lesson.Code, s.ID)
	case c.endsLesson():
		winner := game.NoSeat
		if s.Result != nil {
			winner = s.Result.Winner
		}
		if _, err = tx.ExecContext(ctx, `UPDATE classes SET version = version + 1 WHERE code = $1`, s.Lesson.Code); err == nil {
			_, err = tx.ExecContext(ctx, `UPDATE class_games SET winner = $3 WHERE code = $1 AND match_id = $2`, s.Lesson.Code, s.ID, int(winner))
		}
	}
	return err
}
