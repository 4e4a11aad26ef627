// Package review goes over a game: each side's chances at every turn, the
// mistakes with what was better, and the turning point.
//
// Every search is limited by nodes and starts afresh, so a review depends only
// on the record. It is made a step at a time, and can be read between steps.
package review

import (
	"context"
	"slices"

	"github.com/tabletope/tabletope/game"
)

const (
	// MaxActions is the length of the longest game that is reviewed, and of the longest online game.
	MaxActions = 2000
	// maxExamined bounds the second pass, which takes the widest swings first.
	maxExamined = 60
)

// Report is a review as far as it has come.
type Report struct {
	// Turns is the number of moves, or of turns where the seats act together.
	Turns int `json:"turns"`
	// Estimates is by the number of turns played. It has Turns+1 once the first pass is over.
	Estimates []Estimate `json:"estimates"`
	// Faults are in the order of play.
	Faults []Fault `json:"faults"`
	// TurningPoint is one of the faults. It is nil until the review is done, and if none decided the game.
	TurningPoint *Fault `json:"turningPoint"`
	// Progress is in percent. It never falls, and is 100 only when the review is done.
	Progress int `json:"progress"`
}

// Review is the work on one game. It is not safe for concurrent use.
type Review struct {
	script
	engine    Engine
	estimates []Estimate
	examined  map[choice]bool
	// examinations also counts those that were made again.
	examinations int
	faults       []Fault
	progress     int
}

// New begins a review, or refuses with the code "too_long_to_review".
func New(e Engine, played *game.Playthrough) (*Review, error) {
	if n := len(played.Record().Actions); n > MaxActions {
		return nil, game.Refuse("too_long_to_review", "the game has %d actions, and a review takes at most %d", n, MaxActions)
	}
	return &Review{script: scriptOf(played), engine: e, examined: map[choice]bool{}}, nil
}

// Done reports whether nothing is left to do.
func (r *Review) Done() bool { return r.progress == 100 }

// Step makes one estimate at most. After an error it can be tried again.
func (r *Review) Step(ctx context.Context) error {
	var err error
	if len(r.estimates) <= r.turns {
		err = r.skim(ctx)
	} else if suspects := r.suspects(); len(suspects) > 0 {
		err = r.examine(ctx, suspects[0])
	}
	r.progress = max(r.progress, r.measure())
	return err
}

// measure gives half of the way to each pass.
func (r *Review) measure() int {
	if len(r.estimates) <= r.turns {
		return 50 * len(r.estimates) / (r.turns + 1)
	}
	left := len(r.suspects())
	if left == 0 {
		return 100
	}
	return 50 + 50*r.examinations/(r.examinations+left)
}

// Report returns what is known so far.
func (r *Review) Report() Report {
	report := Report{Turns: r.turns, Estimates: append([]Estimate{}, r.estimates...), Faults: append([]Fault{}, r.faults...), Progress: r.progress}
	for turn := 1; turn < len(report.Estimates); turn++ {
		if e := &report.Estimates[turn]; e.Chances == nil {
			e.Chances = report.Estimates[turn-1].Chances
		}
	}
	slices.SortFunc(report.Faults, inOrderOfPlay)
	if r.Done() {
		report.TurningPoint = turningPoint(report.Faults, report.Estimates, r.result)
	}
	return report
}

// skim gives the next position a quick estimate.
func (r *Review) skim(ctx context.Context) error {
	p, err := r.at(len(r.estimates))
	if err != nil {
		return err
	}
	e, err := estimate(ctx, r.engine, p, quick)
	if err == nil {
		r.estimates = append(r.estimates, e)
	}
	return err
}

// deepen replaces a quick estimate.
func (r *Review) deepen(ctx context.Context, turn int) error {
	p, err := r.at(turn)
	if err != nil {
		return err
	}
	e, err := estimate(ctx, r.engine, p, deep)
	if err == nil {
		r.estimates[turn] = e
	}
	return err
}
