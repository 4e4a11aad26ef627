package chess_test

import (
	"strconv"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/peer"
	"github.com/tabletope/tabletope/internal/perft"
	"github.com/tabletope/tabletope/surface"
)

// BenchmarkPerft counts from each board's start, on one thread, beside Fairy-Stockfish on the plane.
func BenchmarkPerft(b *testing.B) {
	const planeDepth, planeNodes = 6, 119_060_324
	run := func(name string, want int64, count func() int64) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if got := count(); got != want {
					b.Fatalf("%d nodes, want %d", got, want)
				}
			}
			b.ReportMetric(float64(want)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mnodes/s")
		})
	}
	for _, tt := range []struct {
		surface string
		depth   int
		nodes   int64
	}{
		{surface.Plane, planeDepth, planeNodes},
		{surface.Cylinder, 4, 211_036},
		{surface.Mobius, 4, 2_799_708},
		{surface.Torus, 4, 2_891_434},
		{surface.Klein, 4, 2_930_600},
		{surface.Genus2, 4, 2_879_392},
	} {
		p := must(chess.NewPosition(must(chess.NewBoard(tt.surface)).Start()))
		run(tt.surface, tt.nodes, func() int64 { return perft.Count(b.Context(), p, tt.depth) })
	}
	fairy, start := peer.FairyStockfish(b, chess.Name), must(chess.NewBoard(surface.Plane)).Start().String()
	run("fairy-stockfish", planeNodes, func() int64 {
		nodes, _ := fairy.Perft(start, planeDepth)
		return nodes
	})
}

// BenchmarkReplay shows that an action costs no more in a long game than in a short one.
func BenchmarkReplay(b *testing.B) {
	for _, plies := range []int{50, 5000} {
		long := record(surface.Torus, "", "")
		long.Actions = dawdle(play(b, surface.Torus, "", ""), plies)
		if len(long.Actions) < plies {
			b.Fatalf("the game ran out after %d plies", len(long.Actions))
		}
		b.Run(strconv.Itoa(plies), func(b *testing.B) {
			for b.Loop() {
				must(catalogue.Replay(long))
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*plies), "ns/action")
		})
	}
}

// dawdle plays a long game, which moves a pawn or captures only to put off the fifty-move rule.
func dawdle(p *chess.Position, plies int) (history []string) {
	const patience = 80
	var random game.SplitMix64
	for tries := 0; len(history) < plies && tries < 10*plies; tries++ {
		m, waited := pick(&random, p.AppendMoves(nil)), p.Setup().HalfMoves
		p.Make(m)
		if p.Result() != nil || p.InCheck() || p.Setup().HalfMoves == 0 && waited < patience {
			p.Unmake()
			continue
		}
		history = append(history, p.Board().Action(m))
	}
	return history
}
