package gomoku

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
)

// BenchmarkSearch reports nodes a second on one thread, a node being one move
// made by the search, over the early positions of seeded games on 15 by 15.
func BenchmarkSearch(b *testing.B) {
	for _, name := range surfaces {
		b.Run(name, func(b *testing.B) {
			var views []any
			for seed := range uint64(4) {
				g := must(rules.Definition().New(game.Options{"surface": name}, 0))
				for ply := 0; ply <= 12 && g.Turn().Result == nil; ply++ {
					view := g.View(game.NoSeat)
					if ply > 0 && ply%4 == 0 {
						views = append(views, view)
					}
					if err := g.Apply(must(New(4, seed).Act(b.Context(), view, game.Limits{}))); err != nil {
						b.Fatal(err)
					}
				}
			}
			player, nodes := New(Levels, 1), int64(0)
			for b.Loop() {
				for _, view := range views {
					nodes += must(player.Analyse(b.Context(), view, game.Limits{Nodes: 200_000})).Nodes
				}
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}
