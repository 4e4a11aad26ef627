package store

import "context"

// PutNetworkScore stores an account's score, in place of any with its record key.
func (s *Store) PutNetworkScore(ctx context.Context, score Score) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		if err := holdScorer(ctx, tx, score.Player); err != nil {
			return err
		}
		return putScore(ctx, tx, Network, score)
	})
}

// DeleteNetworkScore deletes the score with a record key, if there is one.
func (s *Store) DeleteNetworkScore(ctx context.Context, did, key string) error {
	_, err := s.writeCounting(ctx, `DELETE FROM scores WHERE player = $1 AND record_key = $2`, did, key)
	return err
}

// ReplaceNetworkScores makes scores the only ones of an account.
func (s *Store) ReplaceNetworkScores(ctx context.Context, did string, scores []Score) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		if err := holdScorer(ctx, tx, did); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM scores WHERE player = $1`, did); err != nil {
			return err
		}
		for _, score := range scores {
			if err := putScore(ctx, tx, Network, score); err != nil {
				return err
			}
		}
		return nil
	})
}

// DeleteScorer forgets an account and its scores.
func (s *Store) DeleteScorer(ctx context.Context, did string) error {
	_, err := s.writeCounting(ctx, `DELETE FROM scorers WHERE id = $1`, did)
	return err
}

// HideScorer takes a known account's scores off the boards, or puts them back.
func (s *Store) HideScorer(ctx context.Context, did string, hidden bool) error {
	_, err := s.writeCounting(ctx, `UPDATE scorers SET hidden = $2 WHERE id = $1`, did, hidden)
	return err
}

// NameScorer sets a known account's handle, which is empty if it has none that resolves.
func (s *Store) NameScorer(ctx context.Context, did, handle string) error {
	_, err := s.writeCounting(ctx, nameScorer, did, handle)
	return err
}

// KnowsScorer reports whether a score of an account has been stored.
func (s *Store) KnowsScorer(ctx context.Context, did string) (bool, error) {
	return one(ctx, s.reader, column[bool], `SELECT EXISTS (SELECT 1 FROM scorers WHERE id = $1)`, did)
}
