package tiling_test

import (
	"math"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/tiling"
)

// The tests in this file reproduce the table in docs/tessera-lab.md.

func TestAreaMoved(t *testing.T) {
	for _, tt := range []struct {
		field                      tiling.Field
		figure                     tiling.Figure
		smallest, largest, allowed float64
	}{
		{tiling.Ripple, tiling.Figure{}, 0.816, 1.184, 0.001},
		{tiling.Breathe, tiling.Figure{}, 1, 1, 1e-9},
		{tiling.Wave, tiling.Figure{}, 1, 1, 1e-9},
		{tiling.Wave, tiling.Fish(), 1, 1, 1e-9},
		{tiling.Breathe, tiling.Bulge(), 1, 1, 1e-9},
	} {
		board, smallest, largest := squares(), 1.0, 1.0
		for step := range 24 {
			board.Morph(tt.field, tt.figure, float64(step)/2)
			for i := range cells {
				area := board.Area(i%width, i/width)
				smallest, largest = min(smallest, area), max(largest, area)
			}
		}
		if math.Abs(smallest-tt.smallest) > tt.allowed || math.Abs(largest-tt.largest) > tt.allowed {
			t.Errorf("%s, %v: areas run from %v to %v", tt.field, tt.figure, smallest, largest)
		}
	}
}

// film sets a board to each of its frames in turn.
type film struct {
	frames int
	show   func(board *tiling.Tiling, figure tiling.Figure, frame int)
}

func fullyBlended(field tiling.Field) film {
	return film{24, func(board *tiling.Tiling, figure tiling.Figure, frame int) {
		board.Morph(field, figure, float64(frame)/2)
		for i := range cells {
			board.SetFigure(i%width, i/width, figure)
		}
	}}
}

func blending(field tiling.Field) film {
	return film{49, func(board *tiling.Tiling, figure tiling.Figure, frame int) {
		board.Morph(field, figure, 0.7*float64(frame))
	}}
}

// everyMix gives the board's 30 separate cells the 625 mixes of four corners from {0, ±⅛, ±¼}.
var everyMix = film{21, func(board *tiling.Tiling, figure tiling.Figure, frame int) {
	for i := range cells {
		x, y := i%width, i/width
		mix := frame*cells/4 + y/2*width/2 + x/2
		board.SetSplit(x, y, float64(mix/[]int{1, 5, 25, 125}[x%2+y%2*2]%5-2)/8)
		board.SetFigure(x, y, figure)
	}
}}

func (f film) tangles(figure tiling.Figure) bool {
	board := squares()
	for frame := range f.frames {
		f.show(board, figure, frame)
		if slices.ContainsFunc(board.Draw(segments).Cells, tiling.Outline.Tangled) {
			return true
		}
	}
	return false
}

func TestScaleAtWhichFishTangle(t *testing.T) {
	for _, tt := range []struct {
		name string
		film film
		want float64
	}{
		{"breathe", fullyBlended(tiling.Breathe), 1.9},
		{"wave", fullyBlended(tiling.Wave), 1.6},
		{"ripple", fullyBlended(tiling.Ripple), 1.2},
		{"ripple, blending", blending(tiling.Ripple), 1.4},
		{"every mix of corners", everyMix, 1.1},
	} {
		scale := 1.0
		for scale < 3 && !tt.film.tangles(tiling.Fish().Scaled(scale)) {
			scale += 0.05
		}
		t.Logf("%s: %.2f", tt.name, scale)
		if scale == 1 || math.Abs(scale-tt.want) > 0.15 {
			t.Errorf("%s: fish tangle at %.2f, want %v", tt.name, scale, tt.want)
		}
	}
}

func TestFishNeverTangleAndTangleDoes(t *testing.T) {
	for _, field := range []tiling.Field{tiling.Breathe, tiling.Wave, tiling.Ripple} {
		if f := blending(field); f.tangles(tiling.Fish()) || !f.tangles(tiling.Tangle()) {
			t.Errorf("%s: want only the figure Tangle to tangle", field)
		}
	}
}
