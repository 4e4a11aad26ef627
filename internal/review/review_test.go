package review_test

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/review"
	"github.com/tabletope/tabletope/internal/review/searched"
)

func play(t *testing.T, name string, options game.Options, actions string) *game.Playthrough {
	t.Helper()
	p, err := games.All().Replay(game.Record{Game: name, Options: options, Seed: 1, Actions: strings.Fields(actions)})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func run(t *testing.T, e review.Engine, p *game.Playthrough) review.Report {
	t.Helper()
	r, err := review.New(e, p)
	if err != nil {
		t.Fatal(err)
	}
	for progress := 0; !r.Done(); progress = r.Report().Progress {
		if err := r.Step(t.Context()); err != nil {
			t.Fatal(err)
		}
		if now := r.Report(); now.Progress < progress || now.TurningPoint != nil && !r.Done() {
			t.Fatalf("after %d%%: %+v", progress, now)
		}
	}
	return r.Report()
}

func engine(t *testing.T, newEngine review.NewEngine, p *game.Playthrough, nodes int64) review.Engine {
	t.Helper()
	e, err := newEngine(p, nodes)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// told is an engine for gomoku whose opinions are given. It always advises o15.
type told struct {
	// played is Black's chances by ply, and advised those after o15.
	played, advised []int
	// glance, if set, is what the first pass sees in place of played.
	glance []int
	winIn  map[int]int
}

const advice = "o15"

func (e told) Estimate(ctx context.Context, p *game.Playthrough, work int64) (review.Estimate, error) {
	actions, chances := p.Record().Actions, e.played
	switch {
	case e.advised != nil && slices.Contains(actions, advice):
		chances = e.advised
	case e.glance != nil && work == 1:
		chances = e.glance
	}
	black := chances[len(actions)]
	return review.Estimate{Chances: []int{black, 100 - black}, Line: []string{advice}, WinIn: e.winIn[len(actions)]}, ctx.Err()
}

func (told) Advise(context.Context, *game.Playthrough, game.Seat, review.Estimate) (string, error) {
	return advice, nil
}

func TestJudgement(t *testing.T) {
	const none = -1
	even := []int{50, 50, 50, 50, 50}
	for _, tt := range []struct {
		name    string
		actions string
		engine  told
		ending  *game.Result
		faults  map[int]review.Grade
		turning int
		graph   []int
	}{
		{
			name:    "an engine that favours whoever is to move sees no fault in the swings",
			engine:  told{played: []int{65, 35, 65, 35, 65}, advised: []int{65, 35, 65, 35, 65}},
			turning: none,
		},
		{
			name:    "but it sees one that stands out from them, by no more than it cost",
			engine:  told{played: []int{65, 35, 65, 21, 21}, advised: []int{65, 35, 65, 35, 21}},
			faults:  map[int]review.Grade{2: review.Mistake},
			turning: 2,
		},
		{
			name:    "the engine's own choice is no fault, whatever follows",
			actions: "a1 b1 o15 d1",
			engine:  told{played: []int{50, 50, 50, 5, 5}},
			turning: none,
		},
		{
			name:    "a fall that the deeper search does not confirm is none",
			engine:  told{glance: []int{50, 50, 50, 5, 50}, played: even, advised: even},
			turning: none,
			graph:   even,
		},
		{
			name:    "a win that the engine saw late is laid to the move that allowed it",
			engine:  told{played: []int{50, 50, 50, 95, 95}, advised: even},
			faults:  map[int]review.Grade{1: review.Blunder},
			turning: 1,
			graph:   []int{50, 50, 95, 95, 95},
		},
		{
			name:    "a proved loss stays lost though the next search misses it",
			engine:  told{played: []int{0, 40, 0, 0, 0}, advised: []int{0, 0, 0, 0, 0}, winIn: map[int]int{0: -6}},
			turning: none,
			graph:   []int{0, 0, 0, 0, 0},
		},
		{
			name:    "a worse blunder that was made good is not the turning point",
			engine:  told{played: []int{90, 10, 55, 25, 25}, advised: []int{90, 90, 10, 55, 25}},
			ending:  &game.Result{Reason: game.Resignation, Winner: 1},
			faults:  map[int]review.Grade{0: review.Blunder, 1: review.Blunder, 2: review.Blunder},
			turning: 2,
		},
		{
			name:    "nor is the blunder of a side that then won on time",
			engine:  told{played: []int{50, 10, 10, 10, 10}, advised: even},
			ending:  &game.Result{Reason: game.Time, Winner: 0},
			faults:  map[int]review.Grade{0: review.Blunder},
			turning: none,
			graph:   []int{50, 10, 10, 10, 10},
		},
		{
			name:    "nor is an inaccuracy",
			engine:  told{played: []int{50, 43, 43, 43, 43}, advised: even},
			faults:  map[int]review.Grade{0: review.Inaccuracy},
			turning: none,
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			p := play(t, "gomoku", nil, cmp.Or(tt.actions, "a1 b1 c1 d1"))
			if tt.ending != nil {
				if err := p.End(*tt.ending); err != nil {
					t.Fatal(err)
				}
			}
			report := run(t, tt.engine, p)
			faults, turning := map[int]review.Grade{}, none
			for _, f := range report.Faults {
				faults[f.Turn] = f.Grade
			}
			if report.TurningPoint != nil {
				turning = report.TurningPoint.Turn
			}
			if !maps.Equal(faults, tt.faults) || turning != tt.turning {
				t.Errorf("faults %v, turning at %d; want %v, %d", faults, turning, tt.faults, tt.turning)
			}
			for turn, want := range tt.graph {
				if got := report.Estimates[turn].Chances[0]; got != want {
					t.Errorf("Black has %d%% after %d plies, want %d", got, turn, want)
				}
			}
		})
	}
}

func TestAnInterruptedReviewFindsTheSame(t *testing.T) {
	p := play(t, "gomoku", nil, "h8 a1 i8 a3 j8 a5 k8 g8 l8")
	e := engine(t, searched.New, p, 500)
	r, err := review.New(e, p)
	if err != nil {
		t.Fatal(err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for !r.Done() {
		if err := r.Step(cancelled); err != nil && !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
		if err := r.Step(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := r.Report(), run(t, e, p); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestTheLongestGame(t *testing.T) {
	actions := strings.Repeat("pass pass resume ", review.MaxActions/3+1)
	record := play(t, "go", game.Options{"size": 5, "scoring": "agreed"}, actions).Record()
	for length, want := range map[int]string{review.MaxActions: "", review.MaxActions + 1: "too_long_to_review"} {
		_, err := review.New(told{}, play(t, "go", record.Options, strings.Join(record.Actions[:length], " ")))
		if (err == nil) != (want == "") || err != nil && game.AsRefusal(err).Code != want {
			t.Errorf("%d actions: %v, want %q", length, err, want)
		}
	}
}
