package players_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	minpentaiai "github.com/tabletope/tabletope/internal/ai/minpentai"
	"github.com/tabletope/tabletope/players"
)

const (
	rival = iota + 1
	blocker
	builder
	opportunist
	planner
	seer
)

// glance is a small part of the work that Seer does in a turn.
var glance = game.Limits{Nodes: 4000}

func rung(level int) players.Maker { return players.Level(minpentai.Name, level) }

func playRungs(options game.Options, seed uint64, limits game.Limits, makers ...players.Maker) *game.Playthrough {
	return must(players.Match(context.Background(), minpentai.Definition(), options, seed, limits, makers...))
}

// hoarder is a player of one's own: it fills its back columns with towers. It
// need not ask where the back is, since it is always Amber.
type hoarder struct{ random game.SplitMix64 }

func newHoarder(seed uint64) (game.Player, error) { return &hoarder{game.SplitMix64(seed)}, nil }

func (h *hoarder) Act(_ context.Context, view any, _ game.Limits) (string, error) {
	v := view.(minpentai.View)
	free, action := v.Placeable, ""
	for i := range free {
		j := h.random.Below(i + 1)
		free[i], free[j] = free[j], free[i]
	}
	slices.SortStableFunc(free, func(a, b minpentai.Point) int { return b.X - a.X })
	for _, at := range free[:v.TowersPerTurn] {
		action += fmt.Sprintf(" T%d,%d", at.X, at.Y)
	}
	return action[1:], nil
}

// A player written for Amber takes Cyan's seat, and outbuilds Builder.
func ExampleMatch() {
	match, err := players.Match(context.Background(), minpentai.Definition(), game.Options{"rule": "cost3"}, 1, game.Limits{},
		newHoarder, players.Level(minpentai.Name, builder))
	if err != nil {
		fmt.Println(err)
		return
	}
	result := match.Turn().Result
	fmt.Println(match.Seats()[result.Winner], "wins by", result.Reason)
	// Output: cyan wins by limit
}

// caller passes every view on to a rung, noting the seat that it was shown.
type caller struct {
	rung  game.Player
	seats *[]game.Seat
}

func (c caller) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	*c.seats = append(*c.seats, view.(minpentai.View).Seat)
	return c.rung.Act(ctx, view, limits)
}

func TestAPlayerIsAlwaysAmberAndMayCallARung(t *testing.T) {
	var seats []game.Seat
	calling := func(seed uint64) (game.Player, error) { return caller{must(rung(planner)(seed)), &seats}, nil }
	for board, n := range map[string]int{"standard": 2, "four": 4} {
		actions := func(maker players.Maker) []string {
			return playRungs(game.Options{"board": board}, 3, game.Limits{}, slices.Repeat([]players.Maker{maker}, n)...).Record().Actions
		}
		if direct, called := actions(rung(planner)), actions(calling); !slices.Equal(direct, called) {
			t.Errorf("%s: Planner plays %q, and when called %q", board, direct, called)
		}
	}
	if seats = slices.Compact(seats); !slices.Equal(seats, []game.Seat{minpentai.Amber}) {
		t.Errorf("the player was shown the seats %v", seats)
	}
}

func TestSeatSeeds(t *testing.T) {
	// These are the second and third outputs of SplitMix64 from 0.
	if cyan, amber := players.SeatSeed(0, 0), players.SeatSeed(0, 1); cyan != 0x6E789E6AA1B965F4 || amber != 0x06C45D188009454F {
		t.Errorf("%#x and %#x", cyan, amber)
	}
}

func TestPlayStopsWhenASeatQuits(t *testing.T) {
	p := must(minpentai.Definition().New(nil, 0))
	result, err := players.Play(t.Context(), p, game.Limits{}, stubborn(minpentai.Forfeit), stubborn(minpentai.Pass))
	if err != nil || result.Winner != minpentai.Amber || len(p.Record().Actions) != 1 {
		t.Errorf("%v, %v after %q", result, err, p.Record().Actions)
	}
}

// The public path checks every turn, so this also finds any that a rung gets wrong.
func TestTheFastTablePlaysThePublicMatches(t *testing.T) {
	var table minpentaiai.Table
	random := game.SplitMix64(1)
	for seed := range uint64(150) {
		options := game.Options{"draw": "six", "board": []string{"standard", "large", "four"}[seed%3], "build": []string{"free", "one"}[seed%2]}
		start := must(minpentai.NewPosition(options, seed))
		var (
			makers []players.Maker
			seated []*minpentaiai.Player
		)
		for seat := range game.Seat(start.Board().Rules().Seats) {
			level := 1 + random.Below(planner)
			makers, seated = append(makers, rung(level)), append(seated, minpentaiai.New(level, players.SeatSeed(seed, seat)))
		}
		public := playRungs(options, seed, game.Limits{}, makers...)
		if result := table.Play(start, seated...); result != *public.Turn().Result || table.Position.String() != public.Position() {
			t.Fatalf("%v, seed %d:\n  fast %s\npublic %s", options, seed, &table.Position, public.Position())
		}
	}
}

func TestAFastMatchAllocatesNothing(t *testing.T) {
	var table minpentaiai.Table
	start, cyan, amber := must(minpentai.NewPosition(nil, 0)), minpentaiai.New(rival, 1), minpentaiai.New(builder, 2)
	if n := testing.AllocsPerRun(50, func() { table.Play(start, cyan, amber) }); n != 0 {
		t.Errorf("%v allocations a match", n)
	}
}

func TestARungRefusesWhatItCannotPlay(t *testing.T) {
	player, p := must(rung(seer)(0)), must(minpentai.Definition().New(nil, 0))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := player.Act(ctx, p.View(0), game.Limits{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if action, err := player.Act(t.Context(), p.View(0), game.Limits{Time: 1}); err != nil || p.Check(0, action) != nil {
		t.Errorf("with no time: %q, %v", action, err)
	}
	spectators := p.View(game.NoSeat)
	_ = p.Apply(minpentai.Resign)
	for _, tt := range []struct {
		view any
		code string
	}{{spectators, "bad_view"}, {"text", "bad_view"}, {p.View(0), "game_over"}} {
		if _, err := player.Act(t.Context(), tt.view, game.Limits{}); err == nil || game.AsRefusal(err).Code != tt.code {
			t.Errorf("%v, want the code %s", err, tt.code)
		}
	}
}
