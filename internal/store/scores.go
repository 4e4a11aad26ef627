package store

import "context"

// Source tells the server's own leaderboards from its copy of the network's.
type Source string

// The sources of scores.
const (
	Guests  Source = "guests"
	Network Source = "network"
)

// Score is one result on one leaderboard.
type Score struct {
	// ID is public, and names the score's replay.
	ID string
	// Player is a guest's id or a DID, and has one score for each Key.
	Player, Key string
	Board       string
	Value       int64
	CreatedAt   int64
	Detail      string
	// Replay is empty unless it has been verified.
	Replay string
}

// Ranking asks for the best score of each player on a board.
type Ranking struct {
	Source Source
	Board  string
	// Since is the earliest CreatedAt that counts.
	Since int64
	// Limit is the last place wanted, besides that of Player.
	Limit  int
	Player string
}

// Standing is a player's place in a [Ranking].
type Standing struct {
	Place            int
	ID, Player, Name string
	Value, CreatedAt int64
	Detail           string
	Verified         bool
}

// standings numbers the best score of each player from source $1 on board $2 since $3.
const standings = `(
	SELECT best.id, player, name, ROW_NUMBER() OVER (ORDER BY value DESC, created_at, id_bytes) AS place
	FROM (
		SELECT id, player, value, created_at, ROW_NUMBER() OVER (PARTITION BY player ORDER BY value DESC, created_at, id) AS nth
		FROM scores WHERE source = $1 AND board = $2 AND created_at >= $3
	) AS best JOIN scorers ON scorers.id = player
	WHERE nth = 1 AND NOT hidden
) AS standings`

// Rank returns standings from the first place down. A tie goes to the earlier
// score, and then to the lower player.
func (s *Store) Rank(ctx context.Context, r Ranking) ([]Standing, error) {
	fields := func(s *Standing) []any {
		return []any{&s.Place, &s.ID, &s.Player, &s.Name, &s.Value, &s.CreatedAt, &s.Detail, &s.Verified}
	}
	return collect(ctx, s.reader, fields, `
		SELECT place, scores.id, scores.player, name, value, created_at, detail, replay <> ''
		FROM `+standings+` JOIN scores ON scores.id = standings.id
		WHERE place <= $4 OR standings.player = $5 ORDER BY place`,
		r.Source, r.Board, r.Since, r.Limit, r.Player)
}

// NamedScore is a score with its source and its player's name.
type NamedScore struct {
	Score
	Source Source
	Name   string
}

// ScoreByID returns a score that is not hidden, or [ErrNotFound].
func (s *Store) ScoreByID(ctx context.Context, id string) (NamedScore, error) {
	fields := func(s *NamedScore) []any {
		return []any{&s.ID, &s.Player, &s.Key, &s.Board, &s.Value, &s.CreatedAt, &s.Detail, &s.Replay, &s.Source, &s.Name}
	}
	return one(ctx, s.reader, fields, `
		SELECT scores.id, player, record_key, board, value, created_at, detail, replay, source, name
		FROM scores JOIN scorers ON scorers.id = player WHERE scores.id = $1 AND NOT hidden`, id)
}

// holdScorer adds a player if it is new, and locks it for the transaction.
func holdScorer(ctx context.Context, tx querier, id string) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO scorers (id, id_bytes, name) VALUES ($1, $2, '')
		ON CONFLICT (id) DO UPDATE SET name = scorers.name`, id, []byte(id))
	return err
}

// putScore stores a score of a held player, in place of any with its key.
func putScore(ctx context.Context, tx querier, source Source, s Score) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO scores (player, record_key, id, source, board, value, created_at, detail, replay)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (player, record_key) DO UPDATE SET
			id = $3, board = $5, value = $6, created_at = $7, detail = $8, replay = $9`,
		s.Player, s.Key, s.ID, source, s.Board, s.Value, s.CreatedAt, s.Detail, s.Replay)
	return err
}

const nameScorer = `UPDATE scorers SET name = $2 WHERE id = $1`
