package loadtest

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/internal/api"
)

const (
	// pingEvery is the web app's habit, and so part of what an open socket costs.
	pingEvery = 10 * time.Second
	// memoryEvery is how often the server's memory is read, to find its peak.
	memoryEvery = time.Second
)

// SocketsReport is the outcome of the part "sockets".
type SocketsReport struct {
	Heading
	// Sockets each belong to a seated player, and all were still open at the end.
	Sockets int `json:"sockets"`
	Moves   int `json:"moves"`
	// Rate is the moves a second that were due.
	Rate int `json:"rate"`
	// P50Ms, P99Ms and MaxMs run from when a move was due until the opponent saw it.
	P50Ms float64 `json:"p50Ms"`
	P99Ms float64 `json:"p99Ms"`
	MaxMs float64 `json:"maxMs"`
	// IdleBytes is the server's resident memory before any socket, PeakBytes the
	// most under load, and BytesPerSocket their difference shared out. They are
	// absent if the server's metrics do not tell.
	IdleBytes      int64 `json:"idleBytes,omitzero"`
	PeakBytes      int64 `json:"peakBytes,omitzero"`
	BytesPerSocket int64 `json:"bytesPerSocket,omitzero"`
}

func (s SocketsReport) String() string {
	text := fmt.Sprintf("%v: %d moves at %d a second, with %d sockets open\n  move to opponent   p50 %.1f ms, p99 %.1f ms, most %.1f ms\n",
		s.Heading, s.Moves, s.Rate, s.Sockets, s.P50Ms, s.P99Ms, s.MaxMs)
	if s.PeakBytes == 0 {
		return text + "  resident memory    not in the server's /metrics"
	}
	return text + fmt.Sprintf("  resident memory    %.1f KB a socket, from %.0f MB idle to %.0f MB",
		float64(s.BytesPerSocket)/1e3, float64(s.IdleBytes)/1e6, float64(s.PeakBytes)/1e6)
}

func socketsSteps(p Plan) int { return p.Sockets/2 + p.pacedMoves() }

func measureSockets(ctx context.Context, r *run) (_ fmt.Stringer, err error) {
	report := SocketsReport{Heading: r.heading("sockets"), Rate: r.Rate}
	if report.IdleBytes, err = r.residentBytes(ctx); err != nil {
		return nil, err
	}
	tables, err := r.openTables(ctx, r.Sockets/2)
	if err != nil {
		return nil, err
	}
	r.http.CloseIdleConnections()

	var delays []time.Duration
	start := time.Now()
	load, loadCtx := errgroup.WithContext(ctx)
	load.Go(func() (err error) { delays, err = r.playPaced(loadCtx, tables, start); return err })
	load.Go(func() error { return r.ping(loadCtx, tables, start) })
	load.Go(func() (err error) { report.PeakBytes, err = r.peakMemory(loadCtx, start); return err })
	if err := load.Wait(); err != nil {
		return nil, err
	}
	report.P50Ms, report.P99Ms, report.MaxMs = percentileMs(delays, 50), percentileMs(delays, 99), percentileMs(delays, 100)
	report.BytesPerSocket = (report.PeakBytes - report.IdleBytes) / int64(r.Sockets)

	for _, t := range tables {
		for _, p := range t.players {
			if err := p.knowledge().err; err != nil {
				return nil, fmt.Errorf("a socket of match %s did not last: %w", t.id, err)
			}
			report.Sockets++
		}
	}
	report.Moves, err = audit(ctx, tables)
	return report, err
}

// playPaced deals the moves round the tables on a fixed timetable. A delay runs
// from when the move was due, not from when it was sent, so that a stall counts
// against every move that it holds up.
func (r *run) playPaced(ctx context.Context, tables []*table, start time.Time) ([]time.Duration, error) {
	delays := make([]time.Duration, r.pacedMoves())
	return delays, each(ctx, len(tables), len(tables), func(ctx context.Context, table int) error {
		for i := table; i < len(delays); i += len(tables) {
			due := start.Add(time.Duration(i) * time.Second / time.Duration(r.Rate))
			if err := sleepUntil(ctx, due); err != nil {
				return err
			}
			seenAt, err := tables[table].move(ctx)
			if err != nil {
				return err
			}
			delays[i] = seenAt.Sub(due)
			r.done.Add(1)
		}
		return nil
	})
}

// ping spreads the sockets' pings evenly over the plan's duration.
func (r *run) ping(ctx context.Context, tables []*table, start time.Time) error {
	gap := pingEvery / time.Duration(r.Sockets)
	for i := range int(r.Duration / gap) {
		if err := sleepUntil(ctx, start.Add(time.Duration(i)*gap)); err != nil {
			return err
		}
		socket := tables[i/2%len(tables)].players[i%2].socket
		if err := socket.Send(ctx, api.ClientMessage{Type: api.SendPing}); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) peakMemory(ctx context.Context, start time.Time) (peak int64, err error) {
	for at := r.Duration % memoryEvery; at <= r.Duration; at += memoryEvery {
		if err := sleepUntil(ctx, start.Add(at)); err != nil {
			return 0, err
		}
		resident, err := r.residentBytes(ctx)
		if err != nil {
			return 0, err
		}
		peak = max(peak, resident)
	}
	return peak, nil
}

func sleepUntil(ctx context.Context, when time.Time) error {
	select {
	case <-time.After(time.Until(when)):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
