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

// NameScorer sets a known account's handle, which is empty if it has none that resolves.
func (s *Store) NameScorer(ctx context.Context, did, handle string) error {
	_, err := s.writeCounting(ctx, nameScorer, did, handle)
	return err
}

// KnowsScorer reports whether a score of an account has been stored.
func (s *Store) KnowsScorer(ctx context.Context, did string) (bool, error) {
	return one(ctx, s.reader, column[bool], `SELECT EXISTS (SELECT 1 FROM scorers WHERE id = $1)`, did)
}
