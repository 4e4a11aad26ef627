package shogi_test

import (
	"testing"

	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/peer"
	"github.com/tabletope/tabletope/internal/perft"
)

// BenchmarkPerft reports the speed of each board, and of Fairy-Stockfish on the
// plane. The plane should be 3 times as fast as that, and the others twice.
func BenchmarkPerft(b *testing.B) {
	const planeDepth, planeNodes = 5, 19_861_490
	b.Run("fairy-stockfish", func(b *testing.B) {
		fairy, seconds := peer.FairyStockfish(b, "shogi"), 0.0
		for b.Loop() {
			nodes, took := fairy.Perft(opening(b, "plane").String(), planeDepth)
			if nodes != planeNodes {
				b.Fatalf("%d nodes, want %d", nodes, planeNodes)
			}
			seconds += took.Seconds()
		}
		b.ReportMetric(float64(b.N)*planeNodes/seconds, "nodes/s")
	})
	for _, tt := range []struct {
		surface string
		depth   int
		nodes   int64
	}{
		{"plane", planeDepth, planeNodes},
		{"torus", 4, 5_453_120},
		{"klein", 4, 10_924_398},
		{"genus2", 4, 5_430_321},
	} {
		b.Run(tt.surface, func(b *testing.B) {
			p := opening(b, tt.surface)
			for b.Loop() {
				if nodes := perft.Count(b.Context(), p, tt.depth); nodes != tt.nodes {
					b.Fatalf("%d nodes, want %d", nodes, tt.nodes)
				}
			}
			b.ReportMetric(float64(b.N)*float64(tt.nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}

// BenchmarkSearchNode times what a search asks at a node, over the positions of a random game.
func BenchmarkSearchNode(b *testing.B) {
	for _, name := range surfaces {
		b.Run(name, func(b *testing.B) {
			p, moves := opening(b, name), make([]shogi.Move, 0, 4096)
			var line []shogi.Move
			playAtRandom(p.Clone(), 1, 150, func(at *shogi.Position) { line = at.Moves() })
			for b.Loop() {
				for _, m := range line {
					p.Make(m)
					p.Adjudicate()
					moves = p.AppendCaptures(moves[:0])
				}
				for range line {
					p.Unmake()
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(line)), "ns/node")
		})
	}
}

func BenchmarkBuildBoard(b *testing.B) {
	for _, name := range surfaces {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := shogi.BuildBoard(name); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
