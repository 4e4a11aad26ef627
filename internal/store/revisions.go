package store

import "context"

// Edit is what a repository holds at a record key: a score, or nothing that counts.
type Edit struct {
	Key   string
	Score *Score
}

// ApplyCommit applies an edit made at a revision of a repository, unless a
// later one or a later listing has been applied. A repository with limit scores,
// or as many edits since its listing, takes no more and is made due instead.
// It reports whether the repository is due to be read.
func (s *Store) ApplyCommit(ctx context.Context, did string, rev int64, edit Edit, limit int, now int64) (due bool, err error) {
	err = s.engine.write(ctx, func(ctx context.Context, tx querier) (err error) {
		if err := holdRepository(ctx, tx, did, now); err != nil {
			return err
		}
		full, err := exec(ctx, tx, askAgain+` WHERE did = $1 AND listed_rev < $3 AND
			((SELECT COUNT(*) FROM scores WHERE player = $1) >= $4 OR (SELECT COUNT(*) FROM revisions WHERE did = $1) >= $4)`,
			did, now, rev, limit)
		if due = full > 0; due || err != nil {
			return err
		}
		newer, err := exec(ctx, tx, `
			INSERT INTO revisions (did, record_key, rev) SELECT did, $2, $3 FROM repositories WHERE did = $1 AND listed_rev < $3
			ON CONFLICT (did, record_key) DO UPDATE SET rev = $3 WHERE revisions.rev < $3`, did, edit.Key, rev)
		if newer == 0 || err != nil {
			return err
		}
		if err := applyEdit(ctx, tx, did, edit); err != nil {
			return err
		}
		due, err = one(ctx, tx, column[bool], `SELECT due_at IS NOT NULL FROM repositories WHERE did = $1`, did)
		return err
	})
	return due, err
}

// Listing is a pass over the records at a repository's PDS.
type Listing struct {
	// Held is the keys that had a score when it began. Those that it does not find are to be deleted.
	Held []string

	did string
	rev int64
}

// BeginListing notes that a repository has reached a revision, and that its
// records are about to be listed. Commits up to that revision are ignored from now on.
func (s *Store) BeginListing(ctx context.Context, did string, rev int64) (Listing, error) {
	listing := Listing{did: did}
	err := s.engine.write(ctx, func(ctx context.Context, tx querier) (err error) {
		if err := holdScorer(ctx, tx, did); err != nil {
			return err
		}
		listing.rev, err = one(ctx, tx, column[int64], `
			UPDATE repositories SET listed_rev = CASE WHEN listed_rev > $2 THEN listed_rev ELSE $2 END
			WHERE did = $1 RETURNING listed_rev`, did, rev)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM revisions WHERE did = $1 AND rev <= $2`, did, listing.rev); err != nil {
			return err
		}
		listing.Held, err = collect(ctx, tx, column[string], `SELECT record_key FROM scores WHERE player = $1`, did)
		return err
	})
	return listing, err
}

// ApplyListed applies what a listing found, except where a later commit or listing has overtaken it.
func (s *Store) ApplyListed(ctx context.Context, listing Listing, edits []Edit) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		if err := holdScorer(ctx, tx, listing.did); err != nil {
			return err
		}
		for _, edit := range edits {
			current, err := one(ctx, tx, column[bool], `
				SELECT listed_rev = $3 AND NOT EXISTS (SELECT 1 FROM revisions WHERE did = $1 AND record_key = $2)
				FROM repositories WHERE did = $1`, listing.did, edit.Key, listing.rev)
			if current {
				err = applyEdit(ctx, tx, listing.did, edit)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func applyEdit(ctx context.Context, tx querier, did string, edit Edit) error {
	if edit.Score != nil {
		return putScore(ctx, tx, Network, *edit.Score)
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM scores WHERE player = $1 AND record_key = $2`, did, edit.Key)
	return err
}
