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
		// The king's steps from a1 to far, the ranks between them, and the centrality of d4.
		steps, ranks, centrality int
	}{
		{surface.Plane, "h2", 7, 1, 12},
		{surface.Cylinder, "h2", 1, 1, 6},
		{surface.Torus, "h14", 1, 1, 0},
		{surface.Torus, "e8", 7, 7, 0},
	} {
		b := must(chess.NewBoard(tt.surface))
		m, a1, far := terrain.New(b.Board), must(b.Parse("a1")), must(b.Parse(tt.far))
		fromRank := m.FromRank(a1)
		steps, ranks, centrality := m.From(a1).At(far), fromRank.At(far), m.Centrality.At(must(b.Parse("d4")))
		if steps != tt.steps || ranks != tt.ranks || centrality != tt.centrality {
			t.Errorf("%+v: got %d, %d and %d", tt, steps, ranks, centrality)
		}
		if got := m.From(surface.NoCell).At(far); got != terrain.Far {
			t.Errorf("%s: %d steps from nowhere", tt.surface, got)
		}
	}
}
