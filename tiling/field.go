package tiling

import "math"

// Field is the way in which a morph spreads over the board.
type Field string

const (
	// Breathe moves the whole board together.
	Breathe Field = "breathe"
	// Wave sends straight fronts along x, which move no area.
	Wave Field = "wave"
	// Ripple sends rings out from the centre, which do.
	Ripple Field = "ripple"
)

// The periods of a morph, in seconds.
const (
	// SplitPeriod takes a corner through square, up, square and down.
	SplitPeriod = 12
	blendPeriod = 17
	// Period is that of the whole morph.
	Period = SplitPeriod * blendPeriod
)

const rippleLength = 6

// Morph sets every split and curve as the field has them at a time. Each wall
// blends from straight to the figure and back.
func (t *Tiling) Morph(field Field, figure Figure, seconds float64) {
	blend := func(x, y float64) float64 {
		return (1 - math.Cos(2*math.Pi*(seconds/blendPeriod-t.lag(field, x, y)))) / 2
	}
	for i := range t.splits {
		x, y := float64(i%t.width), float64(i/t.width)
		t.splits[i] = MaxSplit * math.Sin(2*math.Pi*(seconds/SplitPeriod-t.lag(field, x, y)))
		t.figures[i] = Figure{A: figure.A.scaled(blend(x, y+0.5)), B: figure.B.scaled(blend(x+0.5, y))}
	}
}

// lag is the phase, in turns, at a place on the board.
func (t *Tiling) lag(field Field, x, y float64) float64 {
	switch field {
	case Wave:
		return x / float64(t.width)
	case Ripple: // from the centre, the way within the board is the short way round
		return math.Hypot(x-float64(t.width)/2, y-float64(t.height)/2) / rippleLength
	}
	return 0
}
