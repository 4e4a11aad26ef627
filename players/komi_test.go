package players_test

import (
	"math"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/players"
)

// BenchmarkFairKomi finds Black's chance on each board at two komis, and the komi between them at
// which it is a half. It plays the same games whatever b.N is, so run it with -benchtime 1x.
func BenchmarkFairKomi(b *testing.B) {
	const low, high, usual, games = -2.5, 12.5, 7.5, 100
	sizes := map[string]int{"genus2": 7, "cubic": 4, "diamond": 2, "laves": 2}
	for _, surface := range baduk.Definition().Options[0].Choices {
		b.Run(surface, func(b *testing.B) {
			var chances, margins [2]float64
			for i, komi := range []float64{low, high} {
				options := game.Options{"surface": surface, "size": 9, "komi": komi}
				if size, other := sizes[surface]; other {
					options["size"] = size
				}
				var found sample
				for seed := range uint64(games) {
					found = append(found, blacksChanceAtHalfTime(b, options, uint64(i)*games+seed))
				}
				chances[i], margins[i] = found.mean()
			}
			// A share of the way from the low komi to the high one gives a chance, with its 95% interval.
			at := func(way float64) (chance, margin float64) {
				return chances[0] + way*(chances[1]-chances[0]), math.Hypot((1-way)*margins[0], way*margins[1])
			}
			fall := chances[0] - chances[1]
			way := (chances[0] - 0.5) / fall
			_, margin := at(way)
			b.ReportMetric(low+way*(high-low), "komi")
			b.ReportMetric(margin/fall*(high-low), "±komi")
			for name, komi := range map[string]float64{"%at0": 0, "%at7.5": usual} {
				chance, margin := at((komi - low) / (high - low))
				b.ReportMetric(100*chance, name)
				b.ReportMetric(100*margin, "±"+name)
			}
		})
	}
}

// blacksChanceAtHalfTime plays a move for every second point, and returns the mean of both sides' last
// opinions. That takes half the time of a whole game, and varies much less than who would win it.
func blacksChanceAtHalfTime(tb testing.TB, options game.Options, seed uint64) float64 {
	tb.Helper()
	const playouts = 150
	p := must(baduk.Definition().New(options, seed))
	points := must(p.View(game.NoSeat).(baduk.View).Position()).Board().Len()
	player := must(players.NewAnalyser(baduk.Name, seed))
	var scores [2]int // by seat
	for passes, ply := 0, 0; ply < points/2 && passes < 2; ply++ {
		seat := p.Turn().Seats[0]
		a := must(player.Analyse(tb.Context(), p.View(seat), game.Limits{Nodes: playouts}))
		if err := p.Apply(a.Action); err != nil {
			tb.Fatal(err)
		}
		if scores[seat], passes = a.Score, passes+1; a.Action != baduk.PassAction {
			passes = 0
		}
	}
	return 0.5 + float64(scores[0]-scores[1])/4000
}
