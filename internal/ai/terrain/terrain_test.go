package terrain_test

import (
	"testing"

	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/terrain"
	"github.com/tabletope/tabletope/surface"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestMeasuresGoThroughSeams(t *testing.T) {
	for _, tt := range []struct {
		surface, far string
		// The king's steps from a1 to far, the ranks between them, and d4's centrality and steps from a side.
		steps, ranks, centrality, inland int
	}{
		{surface.Plane, "h2", 7, 1, 12, 3},
		{surface.Cylinder, "h2", 1, 1, 6, terrain.Far},
		{surface.Torus, "h14", 1, 1, 0, terrain.Far},
		{surface.Torus, "e8", 7, 7, 0, terrain.Far},
	} {
		b := must(chess.NewBoard(tt.surface))
		m, a1, far := terrain.New(b.Board), must(b.Parse("a1")), must(b.Parse(tt.far))
		fromRank, d4 := m.FromRank(a1), must(b.Parse("d4"))
		steps, ranks, centrality, inland := m.From(a1).At(far), fromRank.At(far), m.Centrality.At(d4), m.FromSide.At(d4)
		if steps != tt.steps || ranks != tt.ranks || centrality != tt.centrality || inland != tt.inland {
			t.Errorf("%+v: got %d, %d, %d and %d", tt, steps, ranks, centrality, inland)
		}
		if got := m.From(surface.NoCell).At(far); got != terrain.Far {
			t.Errorf("%s: %d steps from nowhere", tt.surface, got)
		}
	}
}
