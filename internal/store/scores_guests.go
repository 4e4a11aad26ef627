package store

import "context"

// AdmitSubmission counts a guest's run at a wall time, unless limit of them
// were counted in the span before. Then it returns how long the guest must wait.
// It returns [ErrNotFound] if the session has been deleted.
func (s *Store) AdmitSubmission(ctx context.Context, guest string, now, span int64, limit int) (wait int64, err error) {
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		// The lock makes nodes count one after another.
		if _, err := one(ctx, tx, column[string], `UPDATE guests SET name = name WHERE id = $1 RETURNING id`, guest); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM submissions WHERE guest_id = $1 AND sent_at <= $2`, guest, now-span); err != nil {
			return err
		}
		recent, err := collect(ctx, tx, column[int64], `SELECT sent_at FROM submissions WHERE guest_id = $1 ORDER BY sent_at DESC`, guest)
		if err != nil {
			return err
		}
		if wait = 0; len(recent) >= limit {
			wait = recent[limit-1] + span - now
			return nil
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO submissions (guest_id, sent_at) VALUES ($1, $2)`, guest, now)
		return err
	})
	return wait, err
}

// Entry is what one run of a guest adds to the boards.
type Entry struct {
	Guest  Guest
	Scores []Score
	// ClosesAt is when those boards take their last run, or nil if never.
	ClosesAt *int64
	// In each of the Trims, a score stays only if it holds one of the first Places.
	Trims  []Trim
	Places int
}

// Trim is the scores created from Since until Before, ranked among all from Since on.
type Trim struct{ Since, Before int64 }

// Enter stores each score, unless its ID is taken or one as good has its key.
// Then it trims that score's board.
func (s *Store) Enter(ctx context.Context, e Entry) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		if err := holdScorer(ctx, tx, e.Guest.ID); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, nameScorer, e.Guest.ID, e.Guest.Name); err != nil {
			return err
		}
		for _, score := range e.Scores {
			if err := e.enter(ctx, tx, score); err != nil {
				return err
			}
		}
		return nil
	})
}

func (e Entry) enter(ctx context.Context, tx querier, s Score) error {
	stale, err := one(ctx, tx, column[bool], `
		SELECT EXISTS (SELECT 1 FROM scores WHERE player = $1 AND (id = $2 OR record_key = $3 AND value >= $4))`,
		s.Player, s.ID, s.Key, s.Value)
	if stale || err != nil {
		return err
	}
	if err := putScore(ctx, tx, Guests, s); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE scores SET closes_at = $2 WHERE id = $1`, s.ID, e.ClosesAt); err != nil {
		return err
	}
	for _, trim := range e.Trims {
		if _, err := tx.ExecContext(ctx, `
			DELETE FROM scores WHERE source = $1 AND board = $2 AND created_at >= $3 AND created_at < $4
				AND id NOT IN (SELECT id FROM `+standings+` WHERE place <= $5)`,
			Guests, s.Board, trim.Since, trim.Before, e.Places); err != nil {
			return err
		}
	}
	return nil
}
