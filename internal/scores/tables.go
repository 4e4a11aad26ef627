package scores

import (
	"cmp"
	"context"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store"
)

// tableRows is how many places a table shows.
const tableRows = 100

const (
	boardDaily, boardOpen              = "daily", "open"
	periodAll, periodWeek, periodToday = "all", "week", "today"
)

// startOf returns the first time that a period counts. A week is today and the six days before, in UTC.
func startOf(period string, now time.Time) int64 {
	switch midnight := now.Truncate(fullDay); period {
	case periodToday:
		return midnight.UnixMilli()
	case periodWeek:
		return midnight.Add(-6 * fullDay).UnixMilli()
	}
	return math.MinInt64
}

func dateOf(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// Table returns a table as a guest sees it. The guest is empty for a visitor.
func (b *Boards) Table(ctx context.Context, q api.ScoreQuery, guest string, now time.Time) (table api.ScoreTable, err error) {
	if q, err = completeQuery(q, now); err != nil {
		return table, err
	}
	table = api.ScoreTable{Query: q, Rows: []api.ScoreRow{}, Network: b.network()}
	ranking := store.Ranking{
		Source: store.Source(q.Source), Board: Board{tessera.Mode(q.Mode), q.Day, Measure(q.By)}.ID(),
		Since: startOf(q.Period, now), Limit: tableRows, Player: guest,
	}
	if ranking.Source == store.Network {
		// Rows from before it was switched off would no longer follow their owners' deletions.
		if table.Network == api.NetworkOff {
			return table, nil
		}
		ranking.Player = q.DID
	}
	table.Rows, err = b.rank(ctx, ranking)
	return table, err
}

func (b *Boards) network() string {
	switch {
	case b.config.Online == nil:
		return api.NetworkOff
	case b.config.Online():
		return api.NetworkLive
	}
	return api.NetworkOffline
}

// completeQuery checks a query and fills in its defaults.
func completeQuery(q api.ScoreQuery, now time.Time) (api.ScoreQuery, error) {
	for _, field := range []struct {
		name    string
		value   *string
		choices []string
	}{
		{"source", &q.Source, []string{string(store.Guests), string(store.Network)}},
		{"board", &q.Board, []string{boardDaily, boardOpen}},
		{"mode", &q.Mode, []string{string(tessera.Whole), string(tessera.Front)}},
		{"by", &q.By, []string{string(Points), string(Length)}},
		{"period", &q.Period, []string{periodAll, periodWeek, periodToday}},
	} {
		if *field.value = cmp.Or(*field.value, field.choices[0]); !slices.Contains(field.choices, *field.value) {
			return q, game.Refuse("bad_query", "%s is one of %s, not %.40q", field.name, strings.Join(field.choices, ", "), *field.value)
		}
	}
	if _, err := syntax.ParseDID(q.DID); q.DID != "" && err != nil {
		return q, game.Refuse("bad_query", "%.40q is not a DID", q.DID)
	}
	if q.Board == boardOpen {
		if q.Day != "" {
			return q, game.Refuse("bad_query", "only a daily has a day")
		}
		return q, nil
	}
	q.Day = cmp.Or(q.Day, dateOf(now))
	_, err := parseDay(q.Day)
	return q, err
}

func (b *Boards) rank(ctx context.Context, ranking store.Ranking) ([]api.ScoreRow, error) {
	standings, err := b.store.Rank(ctx, ranking)
	rows := []api.ScoreRow{}
	for _, s := range standings {
		d, _ := parseDetail(s.Detail) // checked before it was stored
		row := api.ScoreRow{
			Rank: s.Place, Name: s.Name, Own: s.Player == ranking.Player,
			Value: s.Value, Steps: d.steps, Longest: d.longest, Cuts: d.cuts, CreatedAt: s.CreatedAt,
		}
		if ranking.Source == store.Network {
			row.Name, row.DID = cmp.Or(s.Name, s.Player), s.Player
		} else if s.Place > b.config.Places {
			break // better scores than this may have been trimmed away
		}
		if s.Verified {
			row.Run = &s.ID
		}
		rows = append(rows, row)
	}
	return rows, err
}

var runID = regexp.MustCompile(`^[0-9a-f]{32}$`)

// Record returns the game behind a verified row, with its player's name and its date.
func (b *Boards) Record(ctx context.Context, id string) (game.Record, error) {
	missing := game.Refuse("no_run", "there is no run %.40q on the leaderboards", id)
	if !runID.MatchString(id) {
		return game.Record{}, missing
	}
	score, err := b.store.ScoreByID(ctx, id)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return game.Record{}, err
	}
	board, known := parseBoard(score.Board)
	if !known || score.Replay == "" || score.Source == store.Network && b.config.Online == nil {
		return game.Record{}, missing
	}
	if score.Source == store.Network {
		score.Name = cmp.Or(score.Name, score.Player)
	}
	d, _ := parseDetail(score.Detail)
	record := recordOf(board.Mode, d.seed, score.Replay)
	record.Meta = &game.Meta{Names: []string{score.Name}, Date: cmp.Or(board.Day, dateOf(time.UnixMilli(score.CreatedAt)))}
	return record, nil
}
