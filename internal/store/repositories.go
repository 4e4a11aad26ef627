package store

import "context"

// Reading is a repository that is due to be read from its PDS.
type Reading struct {
	DID string
	// Host is its PDS's when last seen, or else the DID.
	Host string
	// Failures counts the attempts since it was last read.
	Failures int

	asked int64
}

// askAgain makes a repository due by $2. A reading under way will not count for it.
const askAgain = `UPDATE repositories SET asked = asked + 1, due_at = CASE WHEN due_at < $2 THEN due_at ELSE $2 END`

// holdRepository locks a repository for the transaction. One that is new is due now.
func holdRepository(ctx context.Context, tx querier, did string, now int64) error {
	if err := holdScorer(ctx, tx, did); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO repositories (did, host, due_at) VALUES ($1, $1, $2) ON CONFLICT DO NOTHING`, did, now)
	return err
}

// QueueRepositories makes repositories due to be read, whether they are known or new.
func (s *Store) QueueRepositories(ctx context.Context, dids []string, now int64) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		for _, did := range dids {
			if err := holdRepository(ctx, tx, did, now); err != nil {
				return err
			}
			if _, err := tx.ExecContext(ctx, askAgain+` WHERE did = $1`, did, now); err != nil {
				return err
			}
		}
		return nil
	})
}

// DoubtRepository makes a repository due whose identity or status has changed,
// and so perhaps its host. It can also hide its scores until it has been read.
func (s *Store) DoubtRepository(ctx context.Context, did string, hide bool, now int64) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		if err := holdRepository(ctx, tx, did, now); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, askAgain+`, host = did WHERE did = $1`, did, now); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE scorers SET hidden = hidden OR $2 WHERE id = $1`, did, hide)
		return err
	})
}

// NetworkScorers returns the DID of every account that has a score, hidden or not.
func (s *Store) NetworkScorers(ctx context.Context) ([]string, error) {
	return collect(ctx, s.reader, column[string], `SELECT DISTINCT player FROM scores WHERE source = $1`, Network)
}

// CountRepositories returns how many repositories are followed.
func (s *Store) CountRepositories(ctx context.Context) (int, error) {
	return one(ctx, s.reader, column[int], `SELECT COUNT(*) FROM repositories`)
}

// DueReadings returns the longest due repository of each of up to limit hosts.
func (s *Store) DueReadings(ctx context.Context, now int64, limit int) ([]Reading, error) {
	return collect(ctx, s.reader, func(r *Reading) []any { return []any{&r.DID, &r.Host, &r.Failures, &r.asked} }, `
		SELECT did, host, failures, asked FROM (
			SELECT did, host, failures, asked, due_at, ROW_NUMBER() OVER (PARTITION BY host ORDER BY due_at, did) AS nth
			FROM repositories WHERE due_at <= $1
		) AS due WHERE nth = 1 ORDER BY due_at LIMIT $2`, now, limit)
}

// LocateRepository notes the host of a repository, unless it has been asked for again since the reading began.
func (s *Store) LocateRepository(ctx context.Context, r Reading, host string) error {
	_, err := s.writeCounting(ctx, `UPDATE repositories SET host = $3 WHERE did = $1 AND asked = $2`, r.DID, r.asked, host)
	return err
}

// PostponeReading counts a failure, and sets the time of the next attempt.
func (s *Store) PostponeReading(ctx context.Context, r Reading, until int64) error {
	_, err := s.writeCounting(ctx, `UPDATE repositories SET failures = failures + 1, due_at = $3 WHERE did = $1 AND asked = $2`,
		r.DID, r.asked, until)
	return err
}

// AccountStatus is what a reading found.
type AccountStatus int

// The statuses of an account. An inactive one's scores are hidden, and a deleted one's are erased with its name.
const (
	AccountActive AccountStatus = iota
	AccountInactive
	AccountDeleted
)

// FinishReading stores an account's status. If the repository has been asked for
// again meanwhile, the status may be out of date: it stays due, and nothing is stored.
func (s *Store) FinishReading(ctx context.Context, r Reading, status AccountStatus) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		if err := holdScorer(ctx, tx, r.DID); err != nil {
			return err
		}
		current, err := exec(ctx, tx, `UPDATE repositories SET due_at = NULL, failures = 0 WHERE did = $1 AND asked = $2`, r.DID, r.asked)
		if current == 0 || err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `UPDATE scorers SET hidden = $2 WHERE id = $1`, r.DID, status != AccountActive); err != nil {
			return err
		}
		if status != AccountDeleted {
			return nil
		}
		if _, err := tx.ExecContext(ctx, nameScorer, r.DID, ""); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM scores WHERE player = $1`, r.DID)
		return err
	})
}

// ScorerHidden reports whether an account's scores are off the boards.
func (s *Store) ScorerHidden(ctx context.Context, did string) (bool, error) {
	return one(ctx, s.reader, column[bool], `SELECT hidden FROM scorers WHERE id = $1`, did)
}
