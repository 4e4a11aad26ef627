package baduk

import (
	"fmt"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

var benchBoards = []struct {
	surface string
	size    int
}{{"plane", 9}, {"plane", 19}, {"klein", 9}, {"cubic", 5}, {"diamond", 2}, {"laves", 2}}

// Each playout starts on the empty board, and is scored.
func BenchmarkPlayout(b *testing.B) {
	for _, kind := range []struct {
		name string
		next func(*playout) surface.Cell
	}{{"uniform", uniformMove}, {"real", (*playout).plausibleMove}} {
		for _, on := range benchBoards {
			b.Run(fmt.Sprint(kind.name, "/", on.surface, on.size), func(b *testing.B) {
				board := must(baduk.NewBoard(on.surface, on.size))
				start, s, moves := fieldOf(baduk.NewPosition(board)), newSurvey(board), 0
				p := newPlayout(start, 1)
				b.ReportAllocs()
				for b.Loop() {
					p.become(start)
					p.finish(kind.next)
					p.count(&s)
					moves += len(p.moves)
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "playouts/s")
				b.ReportMetric(float64(moves)/float64(b.N), "moves")
			})
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	const playouts = 10_000
	for _, threads := range []int{1, 2} {
		for _, on := range benchBoards {
			b.Run(fmt.Sprint(threads, "/", on.surface, on.size), func(b *testing.B) {
				r := Request{Position: baduk.NewPosition(must(baduk.NewBoard(on.surface, on.size))), Komi: 7.5, Limits: game.Limits{Nodes: playouts, Threads: threads}}
				for b.Loop() {
					must(New(Levels, 1).Think(b.Context(), r))
				}
				b.ReportMetric(float64(b.N*playouts)/b.Elapsed().Seconds(), "playouts/s")
			})
		}
	}
}
