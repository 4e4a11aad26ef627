package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/tabletope/tabletope/internal/match"
)

// The failures to open a fast season.
var (
	ErrHostFull   = errors.New("the guest has all the fast seasons allowed")
	ErrServerFull = errors.New("the server has all the fast seasons allowed")
)

// SeasonLimits are the settings that a season's commit needs.
type SeasonLimits struct {
	// PerGuest and PerServer bound the unfinished fast seasons.
	PerGuest, PerServer int
	// SessionMs is how long a player's session lasts after the season's end, at the least.
	SessionMs int64
}

// writeSeason stores a change to a season, and the season that it opens, if any.
func (c *Commit) writeSeason(ctx context.Context, tx querier) error {
	after := c.After
	// Guests are locked before matches, here as in every change of presence.
	for _, m := range []*match.Match{after, after.Sequel} {
		if m == nil || m.Newcomer == nil {
			continue
		}
		_, err := tx.ExecContext(ctx, `UPDATE guests SET expires_at = $2 WHERE id = $1 AND expires_at < $2`,
			m.Newcomer.ID, m.Season.EndsAt()+c.Limits.SessionMs)
		if err != nil {
			return err
		}
	}
	if err := c.swapSeason(ctx, tx); err != nil {
		return err
	}
	if err := c.insertEvent(ctx, tx); err != nil {
		return err
	}
	if guest := after.Newcomer; guest != nil {
		_, err := tx.ExecContext(ctx, `INSERT INTO season_seats (match_id, seat, guest_id, name, seated_at) VALUES ($1, $2, $3, $4, $5)`,
			after.ID, after.Season.Seats-1, guest.ID, guest.Name, after.Changed.Wall)
		if err != nil {
			return err
		}
	}
	var err error
	switch {
	case c.Before == nil:
		err = c.openSeason(ctx, tx)
	case after.Over() && !c.Before.Over():
		err = c.closeSeason(ctx, tx)
	}
	if err != nil || after.Sequel == nil {
		return err
	}
	sequel := Commit{After: after.Sequel, Type: "create", Limits: c.Limits}
	if err := sequel.encode(); err != nil {
		return err
	}
	return sequel.writeSeason(ctx, tx)
}

func (c *Commit) swapSeason(ctx context.Context, tx querier) error {
	s := &c.After.State
	ringsAt := sql.Null[int64]{V: s.Season.DueAt, Valid: !s.Over()}
	if c.Before == nil {
		return mustChange(exec(ctx, tx, `
			INSERT INTO matches (id, version, game, surface, created_at, changed_at, listed_at, rings_at, for_computer, leased_until)
			VALUES ($1, 1, $2, '', $3, $3, $3, $4, FALSE, 0) ON CONFLICT DO NOTHING`, s.ID, s.Game, s.CreatedAt, ringsAt))
	}
	return mustChange(exec(ctx, tx, `
		UPDATE matches SET version = version + 1, changed_at = $3, rings_at = $4, ended_at = $5, leased_until = 0
		WHERE id = $1 AND version = $2`,
		s.ID, c.Version, s.Changed.Wall, ringsAt, sql.Null[int64]{V: s.EndedAt, Valid: s.Over()}))
}

// openSeason makes a season its run's latest, which only the sequel of the latest may become.
func (c *Commit) openSeason(ctx context.Context, tx querier) error {
	s := &c.After.State
	err := mustChange(exec(ctx, tx, `
		INSERT INTO season_runs (id, match_id) VALUES ($1, $2)
		ON CONFLICT (id) DO UPDATE SET match_id = $2 WHERE season_runs.match_id = $3`, s.Season.Run, s.ID, s.Season.Previous))
	if err != nil || !s.Season.Fast() {
		return err
	}
	if err := takePlace(ctx, tx, s.ID, s.Host, c.Limits.PerGuest, ErrHostFull); err != nil {
		return err
	}
	return takePlace(ctx, tx, s.ID, "", c.Limits.PerServer, ErrServerFull)
}

// takePlace gives a season one of an owner's places, or fails with full.
func takePlace(ctx context.Context, tx querier, id, owner string, places int, full error) error {
	taken, err := collect(ctx, tx, column[int], `SELECT place FROM season_places WHERE owner = $1`, owner)
	if err != nil {
		return err
	}
	// After a limit is lowered, places beyond it are still held, and count.
	for place, free := 0, places-len(taken); free > 0; place++ {
		if slices.Contains(taken, place) {
			continue
		}
		won, err := exec(ctx, tx, `INSERT INTO season_places (owner, place, match_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, owner, place, id)
		if won > 0 || err != nil {
			return err
		}
		free--
	}
	return full
}

// closeSeason frees a season's places, and keeps the purses of those who still have a session.
func (c *Commit) closeSeason(ctx context.Context, tx querier) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM season_places WHERE match_id = $1`, c.After.ID); err != nil {
		return err
	}
	for _, purse := range c.After.Purses {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO season_purses (run_id, guest_id, purse) SELECT $1, id, $3 FROM guests WHERE id = $2
			ON CONFLICT (run_id, guest_id) DO UPDATE SET purse = $3`, c.After.Season.Run, purse.Guest, purse.Text)
		if err != nil {
			return err
		}
	}
	return nil
}
