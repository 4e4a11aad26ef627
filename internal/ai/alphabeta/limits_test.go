package alphabeta_test

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/search"
)

// iterations returns what each iteration finds that is finished within a number of nodes.
func iterations(t *testing.T, b board, p *game.Playthrough, limit int64) (found []game.Analysis) {
	r := nodes(limit)
	r.Report = func(a game.Analysis) { found = append(found, a) }
	must(b.strongest().Think(t.Context(), view(p), r))
	return found
}

// wantLastFinished checks that an interrupted search gave the last of the
// iterations that it had the nodes for, or a legal move if there was none.
func wantLastFinished(t *testing.T, p *game.Playthrough, got game.Analysis, finished []game.Analysis) {
	t.Helper()
	want := game.Analysis{Action: got.Action, Line: []string{got.Action}, Score: got.Score}
	for _, a := range finished {
		if a.Nodes <= got.Nodes {
			want = a
		}
	}
	if want.Nodes = got.Nodes; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if err := p.Check(p.Turn().Seats[0], got.Action); err != nil {
		t.Errorf("after %d nodes: %v", got.Nodes, err)
	}
}

func TestNodeLimitKeepsTheLastFinishedIteration(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, b board) {
		p := b.melee()
		finished := iterations(t, b, p, 3000)
		if len(finished) < 2 {
			t.Fatalf("only %d iterations to interrupt", len(finished))
		}
		last := finished[len(finished)-1].Nodes
		for _, limit := range []int64{1, finished[0].Nodes - 1, finished[0].Nodes, last - 1, last + 1} {
			got := must(b.strongest().Think(t.Context(), view(p), nodes(limit)))
			if wantLastFinished(t, p, got, finished); got.Nodes != limit {
				t.Errorf("%d nodes under a limit of %d", got.Nodes, limit)
			}
		}
	})
}

func TestTimeAndCancellationKeepTheLastFinishedIteration(t *testing.T) {
	for _, b := range []board{chessGame.on("klein"), shogiGame.on("genus2")} {
		p := b.melee()
		finished := iterations(t, b, p, 2*search.PollInterval)
		// On this clock a node takes a millisecond, and nothing else takes any time.
		synctest.Test(t, func(t *testing.T) {
			for limit, want := range map[time.Duration]int64{-1: 0, time.Second: search.PollInterval, 2 * time.Second: 2 * search.PollInterval} {
				think := func(ctx context.Context, r alphabeta.Request) {
					got := must(b.spiedOn(alphabeta.Levels, func(_ alphabeta.Position, call string) {
						if call == "Make" {
							time.Sleep(time.Millisecond)
						}
					}).Think(ctx, view(p), r))
					if wantLastFinished(t, p, got, finished); got.Nodes != want {
						t.Errorf("%v: %d nodes in %v, want %d", b, got.Nodes, limit, want)
					}
				}
				think(t.Context(), alphabeta.Request{Limits: game.Limits{Time: limit}})
				ctx, cancel := context.WithTimeout(t.Context(), limit)
				think(ctx, alphabeta.Request{Infinite: true})
				cancel()
			}
		})
	}
}

func TestLevelThreeIsDepth3With2000NodesAnd750ms(t *testing.T) {
	for b, crowded := range map[*board]string{
		new(chessGame.on("plane")): "qqqqkqqq/rnbrrbnr/8/8/8/8/RNBRRBNR/QQQQKQQQ w - - 0 1",
		new(shogiGame.on("plane")): "ln1gkg1nl/9/9/9/9/9/9/9/LN1GKG1NL b RB2S9Prb2s9p 1",
	} {
		synctest.Test(t, func(t *testing.T) {
			analyse := func(start string, stall time.Duration) game.Analysis {
				player := b.spiedOn(3, func(alphabeta.Position, string) { time.Sleep(stall); stall = 0 })
				return must(player.Analyse(t.Context(), view(b.after(start, "")), game.Limits{Time: time.Hour, Nodes: 1e9}))
			}
			if a := analyse("", 0); a.Depth != 3 || a.Nodes >= 2000 {
				t.Errorf("%v: the opening is searched to depth %d in %d nodes", b, a.Depth, a.Nodes)
			}
			if a := analyse(crowded, 749*time.Millisecond); a.Nodes != 2000 {
				t.Errorf("%v: %d nodes with time to spare", b, a.Nodes)
			}
			if a := analyse(crowded, 750*time.Millisecond); a.Nodes > search.PollInterval {
				t.Errorf("%v: %d nodes with the time up", b, a.Nodes)
			}
		})
	}
}

func TestSoftTimeStartsNoFurtherIteration(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := alphabeta.Request{Infinite: true, SoftTime: 3 * time.Second, Report: func(game.Analysis) { time.Sleep(time.Second) }}
		if a := must(chessGame.strongest().Think(t.Context(), view(chessGame.on("plane").after("", "")), r)); a.Depth != 3 {
			t.Errorf("depth %d, want 3", a.Depth)
		}
	})
}

func TestThreadsShareOneBudget(t *testing.T) {
	const limit = 6000
	for _, b := range []board{chessGame.on("genus2"), shogiGame.on("klein")} {
		p := b.melee()
		a := must(b.strongest().Analyse(t.Context(), view(p), game.Limits{Nodes: limit, Threads: 4}))
		// A helper may be stopped with part of a batch in hand.
		if a.Nodes > limit || a.Nodes <= limit-3*search.PollInterval {
			t.Errorf("%v: %d nodes, want nearly %d", b, a.Nodes, limit)
		}
		for _, action := range a.Line {
			if err := p.Apply(action); err != nil {
				t.Errorf("%v: the line %v: %v", b, a.Line, err)
			}
		}
	}
}

func TestInputIsLeftUnchanged(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, b board) {
		p := b.melee()
		inputs := func() []any {
			if v, ok := view(p).(chess.View); ok {
				return []any{v, must(v.Position())}
			}
			return []any{view(p), must(view(p).(shogi.View).Position())}
		}
		given := inputs()
		for _, input := range given {
			must(b.strongest().Act(t.Context(), input, game.Limits{Nodes: 300, Threads: 2}))
		}
		if !reflect.DeepEqual(given, inputs()) {
			t.Error("the view or the position has changed")
		}
	})
}

func TestSearchAllocatesNothing(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, b board) {
		rehearse, searched := b.strongest().Rehearsal(b.open(b.melee()), 4), int64(0)
		// The mean is rounded down, so several runs hide a stray allocation by the runtime, and none by the search.
		if allocations := testing.AllocsPerRun(4, func() { searched = rehearse() }); allocations != 0 || searched < 100 {
			t.Errorf("%v allocations in %d nodes", allocations, searched)
		}
	})
}

func TestMoveDoesNotDependOnEarlierQuestions(t *testing.T) {
	for _, b := range []board{chessGame.on("mobius"), shogiGame.on("torus")} {
		player, p := b.player(alphabeta.Levels, 1), b.melee()
		analyse := func(n int64) game.Analysis { return must(player.Analyse(t.Context(), view(p), game.Limits{Nodes: n})) }
		if first, _, again := analyse(1500), analyse(2000), analyse(1500); !reflect.DeepEqual(first, again) {
			t.Errorf("%v: %+v, and then %+v", b, first, again)
		}
	}
}

func TestRefusals(t *testing.T) {
	plane := chessGame.on("plane")
	for code, input := range map[string]any{
		"game_over": view(plane.after("", "f2f3 e7e5 g2g4 d8h4")),
		"bad_view":  view(shogiGame.on("plane").after("", "")),
	} {
		if _, err := plane.strongest().Act(t.Context(), input, game.Limits{}); err == nil || game.AsRefusal(err).Code != code {
			t.Errorf("err = %v, want the code %s", err, code)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := plane.strongest().Act(ctx, view(plane.after("", "")), game.Limits{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: err = %v", err)
	}
}

func TestActBuildsOnItsLastMoveOnlyUnderAClock(t *testing.T) {
	plane, clock := chessGame.on("plane"), game.Limits{Time: time.Millisecond}
	for name, tt := range map[string]struct {
		next   *game.Playthrough
		limits game.Limits
		kept   bool
	}{
		"its next move":    {plane.after("", "e2e4 e7e5 g1f3"), clock, true},
		"a limit on nodes": {plane.after("", "e2e4 e7e5 g1f3"), game.Limits{Nodes: 100}, false},
		"another game":     {plane.after("", "d2d4 e7e5 g1f3"), clock, false},
		"another board":    {chessGame.on("cylinder").after("", "e2e4 e7e5 g1f3"), clock, false},
	} {
		player := plane.strongest()
		must(player.Act(t.Context(), view(plane.after("", "e2e4")), clock))
		remains := player.Mark()
		if must(player.Act(t.Context(), view(tt.next), tt.limits)); remains() != tt.kept {
			t.Errorf("%s: kept = %v", name, remains())
		}
	}
}
