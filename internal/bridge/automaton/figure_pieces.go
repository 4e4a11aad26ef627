package automaton

import (
	"context"
	"slices"

	"github.com/tabletope/tabletope/critters"
)

// Specimen is a piece alone on a small torus, and what it was seen to do.
type Specimen struct {
	Piece Piece `json:"piece"`
	// Y and X are its anchor.
	Y      int     `json:"y"`
	X      int     `json:"x"`
	Frames []Cells `json:"frames"`
	// After Period generations it has its own shape again, Distance cells away. If it never does, Period is 0.
	Period   int `json:"period"`
	Distance int `json:"distance"`
}

// nudge moves an anchor off the odd coordinates.
type nudge struct {
	Down  bool `json:"down"`
	Right bool `json:"right"`
}

func (n nudge) from(odd int) (y, x int) {
	y, x = odd, odd
	if n.Down {
		y++
	}
	if n.Right {
		x++
	}
	return y, x
}

// squares returns the sigil where it belongs, and nudged.
func squares(_ context.Context, n nudge) ([]Specimen, error) {
	card := critters.Critters()
	sigil := piecesOf(card)[0]
	return []Specimen{observe(card.Rule, sigil, 8, nudge{}), observe(card.Rule, sigil, 8, n)}, nil
}

func plate(_ context.Context, n nudge) ([]Specimen, error) {
	card := critters.Critters()
	var specimens []Specimen
	for _, piece := range piecesOf(card) {
		specimens = append(specimens, observe(card.Rule, piece, 12, n))
	}
	return specimens, nil
}

func observe(rule critters.Rule, piece Piece, side int, n nudge) Specimen {
	const generations = 48
	s := Specimen{Piece: piece}
	s.Y, s.X = n.from((side/2 - 2) | 1)
	t := newTorus(side, side, rule)
	t.stamp(s.Y, s.X, piece.pattern)
	s.Frames = t.film(generations)
	s.Period, s.Distance = motion(rule, piece.pattern, n)
	return s
}

// motion runs a pattern, where nothing can come round the torus, until it repeats for good.
func motion(rule critters.Rule, p critters.Pattern, n nudge) (period, distance int) {
	const patience = 120
	t := newTorus(256, 256, rule)
	y, x := n.from(127)
	t.stamp(y, x, p)
	start := slices.Collect(t.Cells())
	still := true
	for t.Generation() < patience {
		t.tick()
		now := slices.Collect(t.Cells())
		still = still && slices.Equal(now, start)
		dy, dx := now[0].Y-start[0].Y, now[0].X-start[0].X
		moved := slices.EqualFunc(start, now, func(a, b critters.Cell) bool { return b.Y-a.Y == dy && b.X-a.X == dx })
		// The same shape has the same future only if it meets the same cuts.
		if g := t.Generation(); moved && (g|dy|dx)&1 == 0 {
			if still {
				return 1, 0
			}
			return g, max(dy, -dy, dx, -dx)
		}
	}
	return 0, 0
}
