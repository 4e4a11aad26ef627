package arena_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/entrant"
)

type playerFunc func(ctx context.Context, view any) (string, error)

func (f playerFunc) Act(ctx context.Context, view any, _ game.Limits) (string, error) {
	return f(ctx, view)
}

func always(name string, act playerFunc) entrant.Entrant {
	return entrant.Entrant{Name: name, Sit: func(entrant.Seating) (entrant.Sitter, error) { return entrant.InProcess(act), nil }}
}

func saying(action string, err error) playerFunc {
	return func(context.Context, any) (string, error) { return action, err }
}

func random(name string) entrant.Entrant {
	return entrant.Entrant{Name: name, Sit: func(at entrant.Seating) (entrant.Sitter, error) {
		source := game.SplitMix64(at.Seed + uint64(at.Seat))
		return entrant.InProcess(playerFunc(func(_ context.Context, view any) (string, error) {
			legal := view.(game.Lister).LegalActions()
			return legal[source.Below(len(legal))], nil
		})), nil
	}}
}

func gomokuPlan(count int, entrants ...entrant.Entrant) *arena.Plan {
	return &arena.Plan{
		Rules: arena.Rules{Definition: gomoku.Definition()}, Options: game.Options{"surface": "torus", "size": 6},
		Entrants: entrants, Pairings: arena.RoundRobin(len(entrants)), Games: count, Seed: 1, Parallel: 1,
	}
}

func minpentaiPlan(board string, entrants ...entrant.Entrant) *arena.Plan {
	plan := gomokuPlan(2, entrants...)
	plan.Rules, plan.Options = arena.Rules{Definition: minpentai.Definition(), Forfeit: minpentai.Forfeit}, game.Options{"board": board}
	return plan
}

func run(t *testing.T, plan *arena.Plan) (played []*arena.Game, scores arena.Table) {
	t.Helper()
	scores = arena.Table{}
	if err := plan.Run(t.Context(), func(g *arena.Game) error {
		played = append(played, g)
		scores.Add(g)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return played, scores
}

func replay(t *testing.T, played *arena.Game) game.Result {
	t.Helper()
	p, err := games.All().Replay(played.Record)
	if err != nil || p.Turn().Result == nil {
		t.Fatalf("the record is not of a finished game: %v\n%+v", err, played.Record)
	}
	return *p.Turn().Result
}

func TestSeedAloneChoosesTheGames(t *testing.T) {
	plan := gomokuPlan(20, random("a"), random("b"), random("c"))
	serial, _ := run(t, plan)
	plan.Parallel = 7
	if parallel, _ := run(t, plan); len(serial) != 60 || !reflect.DeepEqual(serial, parallel) {
		t.Errorf("%d games in series differ from %d in parallel", len(serial), len(parallel))
	}
	plan.Seed++
	others, _ := run(t, plan)
	for _, other := range others {
		if slices.ContainsFunc(serial, func(g *arena.Game) bool { return g.Seed == other.Seed }) {
			t.Fatalf("the next seed also plays a game with the seed %d", other.Seed)
		}
	}
}

func TestEachSeedIsPlayedFromBothSidesAndCounted(t *testing.T) {
	played, scores := run(t, gomokuPlan(30, random("a"), random("b")))
	var want arena.Score
	for i, g := range played {
		if names := strings.Join(g.Record.Meta.Names, ""); names != []string{"ab", "ba"}[i%2] || g.Record.Seed != played[i&^1].Seed {
			t.Errorf("game %d seats %s with the seed %d", i, names, g.Record.Seed)
		}
		switch winner := replay(t, g).Winner; {
		case winner == game.NoSeat:
			want.Draws++
		case g.Record.Meta.Names[winner] == "a":
			want.Wins++
		default:
			want.Losses++
		}
	}
	mirrored := arena.Score{Wins: want.Losses, Draws: want.Draws, Losses: want.Wins}
	if scores[arena.Pairing{0, 1}].Score != want || scores.Total(1).Score != mirrored {
		t.Errorf("got %v, and the records say %v", scores, want)
	}
}

func TestFixtureRepeatsAlone(t *testing.T) {
	plan := gomokuPlan(4, random("a"), random("b"), random("c"))
	played, _ := run(t, plan)
	last := played[len(played)-1]
	plan.Games, plan.Seed, plan.Pairings = 1, last.Seed, []arena.Pairing{last.Sides}
	if again, _ := run(t, plan); !reflect.DeepEqual(again[0].Record, last.Record) {
		t.Errorf("got %+v, want %+v", again[0].Record, last.Record)
	}
}

func TestAGameWithNoLimitOfItsOwnIsDrawnAtTheArenas(t *testing.T) {
	plan := gomokuPlan(1, random("a"), random("b"))
	plan.Rules.MaxTurns = 7
	played, _ := run(t, plan)
	if result := replay(t, played[0]); len(played[0].Record.Actions) != 7 || result != (game.Result{Reason: game.Agreement, Winner: game.NoSeat}) {
		t.Errorf("got %+v after %v", result, played[0].Record.Actions)
	}
}

func TestFaultsLose(t *testing.T) {
	passer := always("passer", saying(minpentai.Pass, nil))
	for _, tt := range []struct {
		act             playerFunc
		kind            arena.FaultKind
		message, ending string
	}{
		{saying("", errors.New("gone")), arena.Crash, "gone", game.Abandonment},
		{func(context.Context, any) (string, error) { panic("oops") }, arena.Crash, "it panicked: oops", game.Abandonment},
		{saying("", context.DeadlineExceeded), arena.Timeout, "deadline", game.Time},
		{saying("z99", nil), arena.Refused, `it answered "z99": `, game.Abandonment},
	} {
		faulty := always("faulty", tt.act)
		for plan, reason := range map[*arena.Plan]string{
			gomokuPlan(2, faulty, random("sound")):    tt.ending,
			minpentaiPlan("standard", faulty, passer): minpentai.Forfeit,
			minpentaiPlan("four", faulty, passer):     tt.ending,
		} {
			played, scores := run(t, plan)
			if scores.Total(0).Score != (arena.Score{Losses: 2}) {
				t.Errorf("%s in %v: %v", tt.kind, plan.Options, scores)
			}
			for seat, g := range played {
				fault, result := g.Fault, replay(t, g)
				if fault.Kind != tt.kind || fault.Seat != game.Seat(seat) || !strings.Contains(fault.Message, tt.message) ||
					result.Reason != reason || g.Record.Meta.Names[result.Winner] == faulty.Name {
					t.Errorf("%s in %v: got a %s by seat %d (%s), and %+v", tt.kind, plan.Options, fault.Kind, fault.Seat, fault.Message, result)
				}
			}
		}
	}
}

func TestFirstSeatsResignationComesBeforeTheSecondsTurn(t *testing.T) {
	quitter := always("quitter", saying(minpentai.Resign, nil))
	for _, answer := range []string{minpentai.Pass, "nonsense"} {
		played, _ := run(t, minpentaiPlan("standard", quitter, always("other", saying(answer, nil))))
		if g := played[0]; g.Winner != 1 || g.Fault != nil || replay(t, g).Reason != minpentai.Resign {
			t.Errorf("after %q: %+v", answer, g)
		}
	}
}

func TestDrawBetweenOneEntrantsSeatsIsItsWin(t *testing.T) {
	passer := always("passer", saying(minpentai.Pass, nil))
	for want, leaders := range map[int][]game.Seat{0: {0, 2}, 1: {1, 3}, arena.Drawn: {0, 1, 2}} {
		plan := minpentaiPlan("four", passer, passer)
		plan.Rules.Leaders = func(*game.Playthrough) []game.Seat { return leaders }
		if played, _ := run(t, plan); played[0].Winner != want {
			t.Errorf("leaders %v: the winner is %d, want %d", leaders, played[0].Winner, want)
		}
	}
}

func TestInterruptionKeepsFinishedGamesAndDismissesEveryone(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	var seated, sittings atomic.Int64
	// It hangs in the first game, while a second worker plays two more and is interrupted in the fourth.
	hanger := entrant.Entrant{Sit: func(at entrant.Seating) (entrant.Sitter, error) {
		sitter, err := random("").Sit(at)
		seated.Add(1)
		sitter.Leave = func(context.Context, *game.Result) []byte { seated.Add(-1); return nil }
		first := at.Seed == 1 && at.Seat == 0
		if !first && sittings.Add(1) == 3 {
			interrupt()
		}
		if first {
			sitter.Player = playerFunc(func(ctx context.Context, _ any) (string, error) { <-ctx.Done(); return "", ctx.Err() })
		}
		return sitter, err
	}}
	plan := gomokuPlan(1000, hanger, random("b"))
	plan.Parallel = 2
	var numbers []int
	err := plan.Run(ctx, func(g *arena.Game) error { numbers = append(numbers, g.Number); return nil })
	if !errors.Is(err, context.Canceled) || !slices.Equal(numbers, []int{1, 2}) || seated.Load() != 0 {
		t.Errorf("got games %v and %v, with %d still seated", numbers, err, seated.Load())
	}
}

func TestHostsFailureLosesNoGame(t *testing.T) {
	failure := errors.New("out of files")
	unseatable := entrant.Entrant{Sit: func(entrant.Seating) (entrant.Sitter, error) { return entrant.Sitter{}, failure }}
	reports := 0
	report := func(*arena.Game) error { reports++; return failure }
	if err := gomokuPlan(9, random("a"), unseatable).Run(t.Context(), report); !errors.Is(err, failure) || reports != 0 {
		t.Errorf("failing to seat: %v after %d games", err, reports)
	}
	if err := gomokuPlan(9, random("a"), random("b")).Run(t.Context(), report); !errors.Is(err, failure) || reports != 1 {
		t.Errorf("failing to report: %v after %d games", err, reports)
	}
}

func TestEachOpeningIsFoundOnceAndPlayedFromBothSides(t *testing.T) {
	points := []string{"a1", "b2"}
	var found atomic.Int32
	plan := gomokuPlan(4, random("a"), random("b"))
	plan.Opening = func(context.Context, uint64) ([]string, error) { return []string{points[found.Add(1)-1], "f6"}, nil }
	played, _ := run(t, plan)
	for i, g := range played {
		if !slices.Equal(g.Record.Actions[:2], []string{points[i/2], "f6"}) || g.Sides[0] != i%2 {
			t.Errorf("game %d: %v play %v", i, g.Sides, g.Record.Actions)
		}
	}
}

func TestSelfPlayRepeatsNoGame(t *testing.T) {
	played, _ := run(t, gomokuPlan(6, random("a"), random("a")))
	distinct := map[string]bool{}
	for _, g := range played {
		distinct[strings.Join(g.Record.Actions, " ")] = true
	}
	if len(distinct) != 6 {
		t.Errorf("only %d of 6 games differ", len(distinct))
	}
}

func TestResigningIsNoFault(t *testing.T) {
	played, _ := run(t, gomokuPlan(2, random("a"), always("b", saying("", entrant.ErrResigned))))
	for seat, g := range played {
		if want := (game.Result{Reason: game.Resignation, Winner: game.Seat(seat)}); replay(t, g) != want || g.Winner != seat || g.Fault != nil {
			t.Errorf("got %+v, want %v", g, want)
		}
	}
}
