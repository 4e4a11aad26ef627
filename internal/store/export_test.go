package store

import (
	"context"
	"strings"
)

// FreezeHoldingMatches locks every match and then does nothing until thawed, like a stopped process.
func (s *Store) FreezeHoldingMatches(ctx context.Context, locked chan<- struct{}, thaw <-chan struct{}) error {
	return s.engine.write(ctx, func(ctx context.Context, tx querier) error {
		_, err := tx.ExecContext(ctx, `UPDATE matches SET version = version + 100`)
		close(locked)
		<-thaw
		return err
	})
}

// Plan returns the steps in which the database finds the rows of "lobby", "history" or "poll".
func (s *Store) Plan(ctx context.Context, rows string) (string, error) {
	query := map[string][]any{
		"lobby":   {`id ` + lobbyRows + ` ORDER BY lobby_rank, created_at DESC, id`, "gomoku", ""},
		"history": {`id ` + historyRows, "", "", "ada"},
		"poll":    {`id, guest_id ` + changedRows, 1},
	}[rows]
	explain, fields := `EXPLAIN`, column[string]
	if !s.Shared() {
		explain, fields = `EXPLAIN QUERY PLAN`, func(step *string) []any { return []any{new(int), new(int), new(int), step} }
	}
	steps, err := collect(ctx, s.reader, fields, explain+` SELECT `+query[0].(string), query[1:]...)
	return strings.Join(steps, "\n"), err
}
