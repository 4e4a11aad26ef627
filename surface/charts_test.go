package surface_test

import (
	"testing"

	"github.com/tabletope/tabletope/surface"
)

func TestEachChartHasItsOwnTopAndFoot(t *testing.T) {
	glue := func(charts, top int) (*surface.Board, error) {
		seam := surface.Seam{A: surface.Stretch{Side: surface.N, Start: top, Length: 3}, B: surface.Stretch{Side: surface.S, Length: 3}}
		return surface.NewCharts(surface.Gluing{Width: 3, Height: 6, Seams: []surface.Seam{seam}}, charts)
	}
	// The third chart's top is glued to the first one's foot.
	b, err := glue(3, 6)
	if err != nil {
		t.Fatal(err)
	}
	if next, _ := b.Step(b.At(2, 1), surface.S); next != b.At(2, 4) {
		t.Errorf("the step down leads to cell %d, want %d", next, b.At(2, 4))
	}
	for _, bad := range []struct{ charts, top int }{{0, 0}, {4, 0}, {7, 0}, {3, 7}, {1, 1}} {
		if _, err := glue(bad.charts, bad.top); err == nil {
			t.Errorf("%+v is accepted", bad)
		}
	}
}
