package store

import "context"

// FreezeHoldingMatches locks every match and then does nothing until thawed, like a stopped process.
func (s *Store) FreezeHoldingMatches(ctx context.Context, locked chan<- struct{}, thaw <-chan struct{}) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		_, err := tx.ExecContext(ctx, `UPDATE matches SET version = version + 100`)
		close(locked)
		<-thaw
		return err
	})
}

// LobbyPlan returns the steps in which SQLite finds a page of the lobby.
func (s *Store) LobbyPlan(ctx context.Context) ([]string, error) {
	return collect(ctx, s.reader, func(step *string) []any { return []any{new(int), new(int), new(int), step} },
		`EXPLAIN QUERY PLAN SELECT id `+lobbyRows+` ORDER BY lobby_rank, created_at DESC, id`, "gomoku", "")
}
