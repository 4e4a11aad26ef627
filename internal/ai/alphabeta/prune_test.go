package alphabeta_test

import (
	"testing"

	"github.com/tabletope/tabletope/internal/ai/alphabeta"
)

// After 1. e4 b6 a bishop aims at White's queen through a seam. Only a few quiet moves block it, and none is tried early.
func TestAQuietDefenceIsNotPrunedForComingLate(t *testing.T) {
	played := chessGame.on("klein").after("", "e2e4")
	for depth := 1; depth <= 5; depth++ {
		if a := must(chessGame.strongest().Think(t.Context(), view(played), alphabeta.Request{Depth: depth})); a.Score > 150 {
			t.Errorf("depth %d: %+v, but Black wins nothing", depth, a)
		}
	}
}
