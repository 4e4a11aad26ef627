package gomoku

import (
	"context"
	"errors"
	"math"
	"reflect"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// quiet is an opening that no search here gets to the end of.
var quiet = viewAfter(surface.Klein, 15, "h8 h9 i9 g7")

func TestAnyLimitLeavesALegalMove(t *testing.T) {
	random := game.SplitMix64(1)
	for level := 1; level <= Levels; level++ {
		player := New(level, 1) // one player for every board
		for _, name := range surfaces {
			for _, size := range []int{rules.MinSize, 8, rules.MaxSize} {
				for _, limits := range []game.Limits{{Time: 1}, {Nodes: 1}, {Nodes: 300}, {Time: -1}, {Nodes: -1, Threads: -1}} {
					p := randomGame(must(rules.NewBoard(name, size)), random.Below(size*size), &random)
					move := must(player.Act(t.Context(), viewOf(name, p), limits))
					if err := p.Play(must(p.Board().Parse(move))); err != nil {
						t.Errorf("level %d, %s %d, %+v: %v", level, name, size, limits, err)
					}
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for code, view := range map[string]any{
		"game_over": viewAfter(surface.Torus, 9, "h1 a3 i1 b3 a1 c3 b1 d3 c1"),
		"occupied":  viewAfter(surface.Plane, 9, "a1 a1"),
		"bad_view":  "a1",
	} {
		_, actErr := New(1, 0).Act(t.Context(), view, game.Limits{})
		_, analyseErr := New(Levels, 0).Analyse(t.Context(), view, game.Limits{})
		for _, err := range []error{actErr, analyseErr} {
			if err == nil || game.AsRefusal(err).Code != code {
				t.Errorf("err = %v, want the code %s", err, code)
			}
		}
	}
}

func TestNodeLimitIsExactAndRepeatable(t *testing.T) {
	player, limits := New(Levels, 7), game.Limits{Nodes: 12_345}
	first := must(player.Analyse(t.Context(), quiet, limits))
	must(player.Analyse(t.Context(), viewAfter(surface.Sphere, 9, "a1"), game.Limits{Nodes: 50_000}))
	if again := must(player.Analyse(t.Context(), quiet, limits)); !reflect.DeepEqual(first, again) || first.Nodes != limits.Nodes {
		t.Errorf("got %+v, then %+v", first, again)
	}
}

// polled is a context like the browser's, which learns that it has ended only when asked.
type polled struct {
	context.Context
	left int
}

func (p *polled) Err() error {
	if p.left--; p.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestContextIsPolledThroughout(t *testing.T) {
	const polls = 20
	for _, limits := range []game.Limits{{Nodes: polls * search.PollInterval}, {Time: time.Hour, Threads: 2}} {
		ctx := &polled{t.Context(), polls}
		if _, err := New(Levels, 1).Act(ctx, quiet, limits); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v: err = %v with %d polls left", limits, err, ctx.left)
		}
	}
}

func TestThreadsShareOneBudget(t *testing.T) {
	limits := game.Limits{Nodes: 100_000, Threads: 4}
	a := must(New(Levels, 1).Analyse(t.Context(), quiet, limits))
	if a.Nodes > limits.Nodes || a.Nodes < limits.Nodes-4*search.PollInterval || a.Depth < 4 {
		t.Errorf("got %+v", a)
	}
}

func TestTableStaysWithinItsBound(t *testing.T) {
	for _, tt := range []struct {
		level       int
		limit, want int64
	}{{1, math.MaxInt64, 0}, {4, math.MaxInt64, 128 << 10}, {5, math.MaxInt64, 16 << 20}, {5, 5000, 5000}} {
		player := New(tt.level, 1)
		player.LimitTable(tt.limit)
		_, _ = player.Act(&polled{t.Context(), 2}, quiet, game.Limits{Time: time.Hour})
		if got := int64(cap(player.table)) * bucketBytes; got > tt.want || got < tt.want/2 {
			t.Errorf("level %d has a table of %d bytes, want up to %d", tt.level, got, tt.want)
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	for _, name := range surfaces {
		setup := must(setupOf(viewAfter(name, 15, "h8 h9 i9 g7")))
		s := newSearcher(newPosition(setup, builtIn(), 1), table(nil).reset(1<<16), search.Meter{}, maxFours)
		// AllocsPerRun makes one run more than it counts.
		meters := make([]search.Meter, 3)
		for i := range meters {
			meters[i] = search.NewBudget(game.Limits{Nodes: 20_000}, time.Time{}).Meter(t.Context())
		}
		// The run that AllocsPerRun does not count grows the searcher's buffers.
		allocations := testing.AllocsPerRun(2, func() {
			clear(s.table)
			clear(s.history[0])
			clear(s.history[1])
			for i := range s.pickers {
				s.pickers[i].killer = surface.NoCell
			}
			s.Meter, meters = meters[0], meters[1:]
			s.best = setup.Board.At(0, 0)
			for depth := 1; !s.Stopped; depth++ {
				s.searchRoot(depth * fullMove)
			}
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations in %d nodes", name, allocations, s.Nodes)
		}
	}
}

func TestTableIsKeptOnlyForLaterMovesUnderAClock(t *testing.T) {
	const marked = 1<<63 | 5 // the hash of no position here
	// The time is up at once, so that no search can happen to replace the mark.
	clock, later := game.Limits{Time: -1}, viewAfter(surface.Klein, 15, "h8 h9 i9 g7 j10 k11")
	for name, tt := range map[string]struct {
		view   rules.View
		limits game.Limits
		kept   bool
	}{
		"a later move":     {later, clock, true},
		"a limit on nodes": {later, game.Limits{Nodes: 100, Time: -1}, false},
		"the same move":    {quiet, clock, false},
		"another board":    {viewAfter(surface.Torus, 15, "h8 h9 i9 g7 j10 k11"), clock, false},
	} {
		player := New(Levels, 1)
		must(player.Act(t.Context(), quiet, clock))
		player.table.store(marked, newEntry(marked, 0, 0, maxDepth, search.Exact))
		must(player.Act(t.Context(), tt.view, tt.limits))
		if kept := player.table.probe(marked) != 0; kept != tt.kept {
			t.Errorf("%s: kept = %v", name, kept)
		}
	}
}

// The first move is not searched. Where it misses the best part of the board, White takes that and the lead.
func TestFirstMoveKeepsTheLead(t *testing.T) {
	for _, name := range surfaces {
		t.Run(name, func(t *testing.T) {
			const seeds = 3
			whites := 0
			for seed := range uint64(seeds) {
				first := must(New(Levels, seed).Act(t.Context(), viewAfter(name, 15, ""), game.Limits{}))
				whites += must(New(Levels, seed).Analyse(t.Context(), viewAfter(name, 15, first), game.Limits{Nodes: 20_000})).Score
			}
			if whites/seeds > -scoreUnit/2 {
				t.Errorf("White's mean score is %d, want at most %d", whites/seeds, -scoreUnit/2)
			}
		})
	}
}
