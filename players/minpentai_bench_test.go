package players_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	minpentaiai "github.com/tabletope/tabletope/internal/ai/minpentai"
	"github.com/tabletope/tabletope/players"
)

func BenchmarkRivalAgainstBuilder(b *testing.B) {
	const seeds = 1000
	measure := func(name string, play func(seed uint64) game.Result) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var seed uint64
			for b.Loop() {
				if result := play(seed % seeds); result.Reason == "" {
					b.Fatal("the match did not end")
				}
				seed++
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "matches/s")
		})
	}
	var (
		table       minpentaiai.Table
		boards      [seeds]*minpentai.Board
		starts      = map[*minpentai.Board]*minpentai.Position{}
		cyan, amber = minpentaiai.New(rival, 0), minpentaiai.New(builder, 0)
	)
	for seed := range boards {
		start := must(minpentai.NewPosition(nil, uint64(seed)))
		boards[seed], starts[start.Board()] = start.Board(), start
	}
	measure("table", func(seed uint64) game.Result {
		cyan.Reseed(players.SeatSeed(seed, minpentai.Cyan))
		amber.Reseed(players.SeatSeed(seed, minpentai.Amber))
		return table.Play(starts[boards[seed]], cyan, amber)
	})
	measure("public", func(seed uint64) game.Result {
		return *playRungs(nil, seed, game.Limits{}, rung(rival), rung(builder)).Turn().Result
	})
}

// stopwatch makes a new Seer for every turn, as the page does, and times it.
type stopwatch struct {
	seed  uint64
	turns *[]time.Duration
}

func (s stopwatch) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	defer func(began time.Time) { *s.turns = append(*s.turns, time.Since(began)) }(time.Now())
	return must(rung(seer)(s.seed)).Act(ctx, view, limits)
}

// BenchmarkSeerTurn times each turn of a match under each of the four drawn rules, in both builds.
func BenchmarkSeerTurn(b *testing.B) {
	for _, board := range []string{"standard", "large", "four"} {
		b.Run(board, func(b *testing.B) {
			var turns []time.Duration
			makers := slices.Repeat([]players.Maker{rung(planner)}, len(minpentai.Definition().Seats(game.Options{"board": board})))
			makers[0] = func(seed uint64) (game.Player, error) { return stopwatch{seed, &turns}, nil }
			for b.Loop() {
				for _, rule := range []string{"diag", "cost3", "sight2", "every8"} {
					for _, build := range []string{"one", "free"} {
						playRungs(game.Options{"board": board, "rule": rule, "build": build}, 1, game.Limits{}, makers...)
					}
				}
			}
			slices.Sort(turns)
			b.ReportMetric(turns[len(turns)/2].Seconds()*1000, "median-ms/turn")
			b.ReportMetric(slices.Max(turns).Seconds()*1000, "slowest-ms/turn")
		})
	}
}

// BenchmarkSelfPlay is the play-test: it seats one rung all round, and reports
// who wins and how much happens. Run it with -benchtime 1x.
func BenchmarkSelfPlay(b *testing.B) {
	for _, tt := range []struct{ board, rule string }{
		{"standard", "drawn"}, {"standard", "wrap"}, {"standard", "swerve"}, {"large", "drawn"}, {"four", "drawn"},
	} {
		for _, build := range []string{"one", "free"} {
			options := game.Options{"board": tt.board, "rule": tt.rule, "build": build}
			name := tt.board + "/" + tt.rule + "/" + build
			b.Run("planner/"+name, func(b *testing.B) { selfPlay(b, options, planner, 1000) })
			b.Run("seer/"+name, func(b *testing.B) { selfPlay(b, options, seer, 60) })
		}
	}
}

func selfPlay(b *testing.B, options game.Options, level int, matches uint64) {
	seats := minpentai.Definition().Seats(options)
	counts := map[string]int{}
	for b.Loop() {
		clear(counts)
		for seed := range matches {
			match := playRungs(options, seed, glance, slices.Repeat([]players.Maker{rung(level)}, len(seats))...)
			if winner := match.Turn().Result.Winner; winner != game.NoSeat {
				counts[seats[winner]]++
			}
			counts["out"] += len(match.BriefView(game.NoSeat).(minpentai.View).Out)
			for _, frame := range slices.Concat(must(minpentai.Replay(match.Record(), game.NoSeat))...) {
				for _, event := range frame.Events {
					counts[event.Kind]++
				}
			}
		}
	}
	draws := int(matches)
	for _, seat := range seats {
		b.ReportMetric(100*float64(counts[seat])/float64(matches), "%"+seat)
		draws -= counts[seat]
	}
	b.ReportMetric(100*float64(draws)/float64(matches), "%drawn")
	b.ReportMetric(float64(counts["destroy"])/float64(matches), "destroyed/match")
	b.ReportMetric(float64(counts["out"])/float64(matches), "out/match")
}
