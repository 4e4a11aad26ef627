package loadtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tabletope/tabletope/internal/store"
)

const (
	earlyMove = 2
	lateMove  = 200
	// burst is how many tables move together when a move's cost is measured.
	// One alone would measure the disk's flush, which hides the rest.
	burst = 16
)

// MovesReport is the outcome of the part "moves".
type MovesReport struct {
	Heading
	Tables int `json:"tables"`
	// Moves were played flat out. Each was acknowledged, seen by the opponent and found in the record.
	Moves          int     `json:"moves"`
	MovesPerSecond float64 `json:"movesPerSecond"`
	// BareCommits of one row were made with no server, by as many writers as
	// there are tables. There are none if the server was already running.
	BareCommits          int     `json:"bareCommits,omitzero"`
	BareCommitsPerSecond float64 `json:"bareCommitsPerSecond,omitzero"`
	// Move2Ms and Move200Ms are the median time a move in a burst of that move.
	Move2Ms   float64 `json:"move2Ms"`
	Move200Ms float64 `json:"move200Ms"`
}

func (m MovesReport) String() string {
	text := fmt.Sprintf("%v: %d moves at %d tables\n  durable moves      %.0f a second\n", m.Heading, m.Moves, m.Tables, m.MovesPerSecond)
	if m.BareCommits > 0 {
		text += fmt.Sprintf("  bare commits       %.0f a second\n", m.BareCommitsPerSecond)
	}
	return text + fmt.Sprintf("  move 2             %.3f ms\n  move 200           %.3f ms, %.2f times as much", m.Move2Ms, m.Move200Ms, m.Move200Ms/m.Move2Ms)
}

func movesSteps(p Plan) int { return p.Tables * (1 + lateMove + 1 + earlyMove) }

func measureMoves(ctx context.Context, r *run) (fmt.Stringer, error) {
	report := MovesReport{Heading: r.heading("moves"), Tables: r.Tables}
	if r.Server == "" {
		if err := r.measureBareCommits(ctx, &report); err != nil {
			return nil, err
		}
	}
	old, err := r.openTables(ctx, r.Tables)
	if err != nil {
		return nil, err
	}
	took, err := r.advance(ctx, old, lateMove-1)
	if err != nil {
		return nil, err
	}
	if report.Moves, err = audit(ctx, old); err != nil {
		return nil, err
	}
	report.MovesPerSecond = float64(report.Moves) / took.Seconds()
	err = r.measureMoveCosts(ctx, old, &report)
	return report, err
}

// measureMoveCosts takes turns between new games and old ones, so that both
// meet the same database and the same noise.
func (r *run) measureMoveCosts(ctx context.Context, old []*table, report *MovesReport) error {
	young, err := r.openTables(ctx, len(old))
	if err != nil {
		return err
	}
	if _, err := r.advance(ctx, young, earlyMove-1); err != nil {
		return err
	}
	costs := map[int][]time.Duration{}
	for from := 0; from < len(old); from += burst {
		to := min(from+burst, len(old))
		for _, turn := range []struct {
			tables []*table
			move   int
		}{{young[from:to], earlyMove}, {old[from:to], lateMove}} {
			took, err := r.advance(ctx, turn.tables, turn.move)
			if err != nil {
				return err
			}
			costs[turn.move] = append(costs[turn.move], took/time.Duration(to-from))
		}
	}
	report.Move2Ms, report.Move200Ms = percentileMs(costs[earlyMove], 50), percentileMs(costs[lateMove], 50)
	_, err = audit(ctx, slices.Concat(young, old))
	return err
}

// measureBareCommits makes as many commits as there will be moves, in a database of their own.
func (r *run) measureBareCommits(ctx context.Context, report *MovesReport) (err error) {
	location, err := r.scratchDatabase(ctx)
	if err != nil {
		return err
	}
	database, err := store.Open(ctx, location)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, database.Close()) }()
	baseline, err := database.NewBaseline(ctx)
	if err != nil {
		return err
	}
	start := time.Now()
	if err := each(ctx, r.Tables*(lateMove-1), r.Tables, baseline.Commit); err != nil {
		return err
	}
	took := time.Since(start)
	report.BareCommits, err = baseline.Count(ctx)
	report.BareCommitsPerSecond = float64(report.BareCommits) / took.Seconds()
	return err
}
