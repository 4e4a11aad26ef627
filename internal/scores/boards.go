package scores

import (
	"context"
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store"
)

const fullDay = 24 * time.Hour

// Config holds the settings of [Boards]. Every count must be positive.
type Config struct {
	// RunsPerMinute limits each guest, on all nodes together.
	RunsPerMinute int
	// Workers replay at once, while up to Queue more runs wait.
	Workers, Queue int
	// Places is how many of a table's places the guests' boards keep.
	Places int
	// Online reports whether the network is being followed. It is nil if that is switched off.
	Online func() bool
}

// DefaultConfig returns the settings of a server that was given none.
func DefaultConfig() Config { return Config{RunsPerMinute: 6, Workers: 1, Queue: 32, Places: 200} }

// Boards is the leaderboards in a database. It is safe for concurrent use.
type Boards struct {
	config Config
	store  *store.Store
	queue  queue
}

// New returns the boards in a database.
func New(db *store.Store, config Config) *Boards {
	return &Boards{config: config, store: db, queue: newQueue(config.Workers, config.Queue)}
}

// Verify is [Verify] for a stranger's run, which waits its turn in a bounded queue.
func (b *Boards) Verify(ctx context.Context, record game.Record, day string) (Run, error) {
	leave, err := b.queue.enter(ctx)
	if err != nil {
		return Run{}, err
	}
	defer leave()
	return Verify(record, day)
}

// Admit counts a run that a guest has sent, or returns how long it must wait first.
func (b *Boards) Admit(ctx context.Context, guest string, now time.Time) (time.Duration, error) {
	wait, err := b.store.AdmitSubmission(ctx, guest, now.UnixMilli(), time.Minute.Milliseconds(), b.config.RunsPerMinute)
	if errors.Is(err, store.ErrNotFound) {
		err = game.Refuse("no_session", "the session has just expired")
	}
	return time.Duration(wait) * time.Millisecond, err
}

// Submit replays a guest's run and enters its results. Doing so again changes nothing.
func (b *Boards) Submit(ctx context.Context, guest store.Guest, request api.RunRequest, now time.Time) (receipt api.RunReceipt, err error) {
	// No table shows more of a guest than its best of each day, and once that is
	// older than the week, no table but that of all time.
	today := startOf(periodToday, now)
	entry := store.Entry{Guest: guest, Places: b.config.Places, Trims: []store.Trim{
		{Since: today, Before: today + fullDay.Milliseconds()},
		{Since: math.MinInt64, Before: startOf(periodWeek, now)},
	}}
	day, since := "", today
	if request.Day != nil {
		day, since = *request.Day, math.MinInt64
		if entry.ClosesAt, err = closingOf(day, now); err != nil {
			return receipt, err
		}
	}
	run, err := b.Verify(ctx, request.Record, day)
	if err != nil {
		return receipt, err
	}
	for _, measure := range measures {
		board := run.board(measure).ID()
		entry.Scores = append(entry.Scores, store.Score{
			ID: scoreID(guest.ID, board, run.detail.String(), run.replay), Player: guest.ID, Key: board + " " + strconv.FormatInt(today, 10),
			Board: board, Value: run.value(measure), CreatedAt: now.UnixMilli(), Detail: run.detail.String(), Replay: run.replay,
		})
	}
	if err := b.store.Enter(ctx, entry); err != nil {
		return receipt, err
	}
	if receipt.Points, err = b.placing(ctx, entry.Scores[0], since); err != nil {
		return receipt, err
	}
	receipt.Length, err = b.placing(ctx, entry.Scores[1], since)
	return receipt, err
}

// closingOf refuses a daily that takes no runs now. One stays open through the
// next day, since a run belongs to the day on which it started.
func closingOf(day string, now time.Time) (*int64, error) {
	opens, err := parseDay(day)
	if err != nil {
		return nil, err
	}
	closes := opens.Add(2 * fullDay)
	if now.Add(clockSlack).Before(opens) || !now.Before(closes) {
		return nil, game.Refuse("day_closed", "the daily of %s takes runs only on that day and the next, and today is %s", day, dateOf(now))
	}
	return new(closes.UnixMilli()), nil
}

func (b *Boards) placing(ctx context.Context, score store.Score, since int64) (api.Placing, error) {
	rows, err := b.rank(ctx, store.Ranking{Source: store.Guests, Board: score.Board, Since: since, Player: score.Player})
	if len(rows) == 0 {
		return api.Placing{Value: score.Value}, err
	}
	return api.Placing{Value: score.Value, Row: &rows[0]}, err
}
