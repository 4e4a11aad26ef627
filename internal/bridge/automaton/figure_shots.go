package automaton

import (
	"context"
	"slices"

	"github.com/tabletope/tabletope/critters"
)

const (
	// Nothing that starts near the target, in the middle, can come round this torus in a bell.
	openSide = 384
	target   = openSide/2 + 1
)

// Collision is a bell's worth of a shot flying north at a square.
type Collision struct {
	// Frames are of the part of the board round the square, whose anchor is (Y, X) in them.
	Frames []Cells `json:"frames"`
	Y      int     `json:"y"`
	X      int     `json:"x"`
	// Whole says whether the square is, at each generation.
	Whole []bool `json:"whole"`
}

// aim is where a shot is anchored: so many cells below and right of the target's anchor.
type aim struct {
	Below int `json:"below"`
	Right int `json:"right"`
}

func (a aim) setUp(card critters.Card, shot critters.Pattern) torus {
	t := newTorus(openSide, openSide, card.Rule)
	t.stamp(target, target, card.Sigil)
	t.stamp(target+a.Below, target+a.Right, shot)
	return t
}

// collisions returns a glider at a sigil, a ram at a sigil, and a glider at a wall of nine posts.
func collisions(_ context.Context, a aim) ([]Collision, error) {
	const top, left, height, width = 13, 13, 40, 28
	card := critters.Critters()
	glider, ram := card.Glider[critters.North], card.Ram[critters.North]
	wall := a.setUp(card, glider)
	for post := -4; post <= 4; post++ {
		wall.stamp(target, target+8*post, card.Post)
	}
	var all []Collision
	for _, t := range []torus{a.setUp(card, glider), a.setUp(card, ram), wall} {
		c := Collision{Y: top, X: left}
		for ; t.Generation() <= critters.BellGenerations; t.tick() {
			c.Frames = append(c.Frames, t.crop(target-top, target-left, height, width))
			c.Whole = append(c.Whole, t.Whole(target, target, card.Sigil))
		}
		all = append(all, c)
	}
	return all, nil
}

// Disturbance is a sigil's bell, and what the census makes of it.
type Disturbance struct {
	// Whole says whether the sigil is, at each generation.
	Whole   []bool `json:"whole"`
	Samples []int  `json:"samples"`
	Passes  bool   `json:"passes"`
}

// shot returns the disturbance that a glider makes.
func shot(_ context.Context, a aim) (Disturbance, error) {
	card := critters.Critters()
	t := a.setUp(card, card.Glider[critters.North])
	d := Disturbance{Samples: card.Census, Passes: card.Bell(t.Clone(), []critters.Cell{{Y: target, X: target}})[0]}
	for ; t.Generation() <= critters.BellGenerations; t.tick() {
		d.Whole = append(d.Whole, t.Whole(target, target, card.Sigil))
	}
	return d, nil
}

// stretch is Length generations, starting at From.
type stretch struct {
	From   int `json:"from"`
	Length int `json:"length"`
}

// disturbance supposes a sigil to be broken for just one stretch.
func disturbance(_ context.Context, s stretch) (Disturbance, error) {
	d := Disturbance{Samples: critters.Critters().Census}
	for generation := range critters.BellGenerations + 1 {
		d.Whole = append(d.Whole, generation < s.From || generation >= s.From+s.Length)
	}
	d.Passes = slices.ContainsFunc(d.Samples, func(generation int) bool { return d.Whole[generation] })
	return d, nil
}
