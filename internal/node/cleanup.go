package node

import (
	"context"
)

// The cleanup's batches are small, since moves wait behind them.
const (
	guestsPerDeletion  = 200
	matchesPerDeletion = 10
)

// cleanUp deletes expired sessions, and classes and matches that ended long ago.
func (n *Node) cleanUp(ctx context.Context) error {
	now := n.Now().Wall
	guests, err := drain(guestsPerDeletion, func(limit int) (int, error) { return n.store.DeleteGuests(ctx, now, limit) })
	if err != nil {
		return err
	}
	if _, err := drain(matchesPerDeletion, func(limit int) (int, error) { return n.store.DeleteClasses(ctx, now, limit) }); err != nil {
		return err
	}
	endedBy := now - n.config.Retention.Milliseconds()
	matches, err := drain(matchesPerDeletion, func(limit int) (int, error) { return n.store.DeleteMatches(ctx, endedBy, limit) })
	if guests+matches > 0 {
		n.log.Info("cleaned up", "sessions", guests, "matches", matches)
	}
	if err != nil {
		return err
	}
	if _, err := drain(matchesPerDeletion, func(limit int) (int, error) { return n.store.DeleteScores(ctx, endedBy, limit) }); err != nil {
		return err
	}
	if _, err := drain(guestsPerDeletion, func(limit int) (int, error) { return n.store.DeleteExpiredAccounts(ctx, now, limit) }); err != nil {
		return err
	}
	_, err = drain(guestsPerDeletion, func(limit int) (int, error) { return n.store.DeleteScorers(ctx, limit) })
	return err
}

// drain deletes in batches until one is not full.
func drain(limit int, deleteSome func(limit int) (int, error)) (total int, err error) {
	for deleted := limit; deleted == limit && err == nil; total += deleted {
		deleted, err = deleteSome(limit)
	}
	return total, err
}
