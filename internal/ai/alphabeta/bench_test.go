package alphabeta_test

import (
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/peer"
)

// BenchmarkSearch reports nodes a second on one thread, over positions of seeded
// games. On the plane Fairy-Stockfish takes turns with it at the same positions,
// for the same time and with a table of the same size. To both, a node is a move made.
func BenchmarkSearch(b *testing.B) {
	const thought, megabytes = 250 * time.Millisecond, 16
	for _, board := range append(chessGame.boards(), shogiGame.boards()...) {
		b.Run(board.String(), func(b *testing.B) {
			var fairy *peer.Engine
			if board.surface == "plane" {
				fairy = peer.FairyStockfish(b, board.Name)
			}
			positions, player, depths := board.samples(b), board.strongest(), 0
			player.SetHash(megabytes)
			var ours, theirs pace
			for b.Loop() {
				for _, text := range positions {
					v, began := view(board.after(text, "")), time.Now()
					a := must(player.Analyse(b.Context(), v, game.Limits{Time: thought}))
					ours.add(a.Nodes, time.Since(began))
					if depths += a.Depth; fairy != nil {
						theirs.add(fairy.Search(text, thought))
					}
				}
			}
			b.ReportMetric(ours.rate(), "nodes/s")
			b.ReportMetric(float64(depths)/float64(b.N*len(positions)), "plies")
			if fairy != nil {
				b.ReportMetric(theirs.rate(), "fairy-nodes/s")
				b.ReportMetric(ours.rate()/theirs.rate(), "x-fairy")
			}
		})
	}
}

type pace struct {
	nodes int64
	took  time.Duration
}

func (p *pace) add(nodes int64, took time.Duration) { p.nodes, p.took = p.nodes+nodes, p.took+took }
func (p *pace) rate() float64                       { return float64(p.nodes) / p.took.Seconds() }

// samples returns every fifteenth position of two games at level 3, up to the sixtieth.
func (b board) samples(tb testing.TB) (positions []string) {
	for seed := range uint64(2) {
		p, player := b.after("", ""), b.player(3, seed)
		for ply := 0; ply <= 60 && p.Turn().Result == nil; ply++ {
			if ply%15 == 0 {
				positions = append(positions, p.Position())
			}
			if err := p.Apply(must(player.Act(tb.Context(), view(p), game.Limits{Nodes: 2000}))); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return positions
}
