package cli

import (
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/internal/review"
	"github.com/tabletope/tabletope/internal/review/searched"
	"github.com/tabletope/tabletope/internal/review/simulated"
)

// maxReviewNodes is hours of work a position, and keeps the second pass's multiple of it in range.
const maxReviewNodes = 1_000_000_000

func reviewGame(cmd *cobra.Command, p *game.Playthrough, nodes int64) (reviewReport, error) {
	newEngine := searched.New
	if p.Definition().Name == minpentai.Name {
		newEngine = simulated.New
	}
	engine, err := newEngine(p, nodes)
	if err != nil {
		return reviewReport{}, err
	}
	r, err := review.New(engine, p)
	if err != nil {
		return reviewReport{}, err
	}
	var percent atomic.Int64
	defer showProgress(cmd.ErrOrStderr(), "reviewing", 100, percent.Load).stop()
	for !r.Done() {
		if err := r.Step(cmd.Context()); err != nil {
			return reviewReport{}, err
		}
		percent.Store(int64(r.Report().Progress))
	}
	found := r.Report()
	return reviewReport{found.Estimates, found.Faults, found.TurningPoint, p}, nil
}

type reviewReport struct {
	Estimates    []review.Estimate `json:"estimates"`
	Faults       []review.Fault    `json:"faults"`
	TurningPoint *review.Fault     `json:"turningPoint"`

	played *game.Playthrough
}

func (r reviewReport) String() string {
	lines := []string{standing(r.played)}
	for _, f := range r.Faults {
		played, better := r.written(f)
		lines = append(lines, fmt.Sprintf("%s: %s, %s, %d%% to %d%%; better is %s",
			r.place(f), played, f.Grade, r.Estimates[f.Turn].Chances[f.Seat], r.Estimates[f.Turn+1].Chances[f.Seat], better))
	}
	verdict := "none"
	if r.TurningPoint != nil {
		verdict = r.place(*r.TurningPoint)
	}
	return strings.Join(append(lines, "turning point: "+verdict), "\n")
}

func (r reviewReport) place(f review.Fault) string {
	unit := "ply"
	if r.played.Definition().Style == game.Simultaneous {
		unit = "turn"
	}
	return fmt.Sprintf("%s %d, %s", unit, f.Turn+1, r.played.Seats()[f.Seat])
}

// written returns what was played and the better line, as players write them.
func (r reviewReport) written(f review.Fault) (played, better string) {
	line := r.Estimates[f.Turn].Line
	if len(line) == 0 {
		return f.Played, f.Better
	}
	before, _ := rewind(r.played, f.Turn) // it is the start of a game that was replayed
	return notation.Line(before, []string{f.Played})[0], strings.Join(notation.Line(before, line), " ")
}
