// Package study plays many simulated seasons and pools what came of them. It runs
// in the browser too, so its tables and plots are in package report.
package study

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
)

// curves are the published study's curves of arrival.
var curves = []string{season.Rush, season.Steady, season.Middle, season.Late}

// Plan is a study of every combination of some settings.
type Plan struct {
	Card     string
	Crowds   []int
	Fees     []int64
	Arrivals []string
	Runs     int
	// Seed chooses another sample of seasons.
	Seed uint64
}

// Published returns the plan of the published study: 288 seasons of Critters.
func Published() Plan {
	return Plan{
		Card: season.Defaults().Card, Crowds: []int{100, 300, 1000}, Fees: []int64{0, season.ETH / 20, season.ETH / 4},
		Arrivals: slices.Clone(curves), Runs: 8,
	}
}

// Trial is one season of a plan.
type Trial struct {
	Card     string
	Crowd    int
	Fees     int64
	Arrivals string
	Run      int
	Seed     uint64
}

// Trials lists the plan's seasons a run at a time, so that any first part of the list is a fair sample.
func (p Plan) Trials() []Trial {
	var trials []Trial
	for run := range p.Runs {
		for _, arrivals := range p.Arrivals {
			for _, crowd := range p.Crowds {
				for _, fees := range p.Fees {
					trials = append(trials, Trial{p.Card, crowd, fees, arrivals, run, p.Seed})
				}
			}
		}
	}
	return trials
}

// Record returns the trial as a game. Its seed depends on no other trial of the plan, nor
// on the crowd, the fees or the card, so that those are compared under like chances.
func (t Trial) Record() game.Record {
	random := game.SplitMix64(t.Seed)
	for _, part := range []int{t.Run, slices.Index(curves, t.Arrivals)} {
		random = game.SplitMix64(random.Uint64() + uint64(part))
	}
	return game.Record{
		Game: season.Name, Seed: random.Uint64() & game.MaxSeed, Actions: []string{game.Wait(season.Length)},
		Options: game.Options{"card": t.Card, "crowd": t.Crowd, "fees": t.Fees, "arrivals": t.Arrivals},
	}
}

// Play simulates the trial.
func (t Trial) Play() (season.Tally, error) {
	record := t.Record()
	return season.Simulate(record.Options, record.Seed)
}

// Outcome is a trial that has been played.
type Outcome struct {
	Trial
	season.Tally
}

// Play plays the plan on every core, and calls done, from any of them, after each season.
// The outcomes are in the order of [Plan.Trials].
func (p Plan) Play(ctx context.Context, done func()) ([]Outcome, error) {
	trials := p.Trials()
	outcomes := make([]Outcome, len(trials))
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, trial := range trials {
		if running.Err() != nil {
			break
		}
		group.Go(func() error {
			defer done()
			tally, err := trial.Play()
			outcomes[i] = Outcome{trial, tally}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return outcomes, ctx.Err()
}

// Cell is the seasons of one crowd and one level of fees, pooled over curves and runs.
type Cell struct {
	Crowd int   `json:"crowd"`
	Fees  int64 `json:"fees"`
	season.Tally
}

// Pool returns the cells of some outcomes, in the order in which they first occur.
func Pool(outcomes []Outcome) []Cell {
	var cells []Cell
	for _, o := range outcomes {
		i := slices.IndexFunc(cells, func(c Cell) bool { return c.Crowd == o.Crowd && c.Fees == o.Fees })
		if i < 0 {
			i, cells = len(cells), append(cells, Cell{Crowd: o.Crowd, Fees: o.Fees})
		}
		cells[i].Add(o.Tally)
	}
	return cells
}
