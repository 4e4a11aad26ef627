package automaton

import (
	"math"
	"slices"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// scenes draw what a new board starts with, at any size. What does not fit in a frame is left out.
var scenes = map[string]func(b *critters.Board, seed uint64){
	"empty": func(*critters.Board, uint64) {},
	"soup":  soup,
	"moon":  moon,
	"range": firingRange,
}

// soup fills the middle of the board at random, and leaves room for what flies out.
func soup(b *critters.Board, seed uint64) {
	random := game.SplitMix64(seed)
	for y := b.Height() / 3; y < b.Height()-b.Height()/3; y++ {
		for x := b.Width() / 3; x < b.Width()-b.Width()/3; x++ {
			_ = b.Set(y, x, random.Below(2) == 1)
		}
	}
}

// moon draws a crescent and a star: a picture in which one would notice a single wrong cell.
func moon(b *critters.Board, _ uint64) {
	unit := float64(min(b.Width(), b.Height())) / 48
	for y := range b.Height() {
		for x := range b.Width() {
			down, across := (float64(y-b.Height()/2)+0.5)/unit, (float64(x-b.Width()/2)+0.5)/unit
			within := func(cy, cx, radius float64) bool {
				return (down-cy)*(down-cy)+(across-cx)*(across-cx) < radius*radius
			}
			crescent := within(0, -1, 16) && !within(-3, 6, 13.5)
			star := within(-4.5, 8.5, 4.5) && math.Abs((down+4.5)*(across-8.5)) < 1.5
			if crescent || star {
				_ = b.Set(y, x, true)
			}
		}
	}
}

// firingRange sends a glider and a ram at a sigil each, and a glider at a wall.
func firingRange(b *critters.Board, _ uint64) {
	all := critters.Cards()
	card := all[max(0, slices.IndexFunc(all, func(c critters.Card) bool { return c.Rule == b.Rule() }))]
	row, middle := b.Height()/3|1, b.Width()/2|1
	for i, shot := range []critters.Pattern{card.Glider[critters.North], card.Ram[critters.North], card.Glider[critters.North]} {
		column := middle + (i-1)*24 - 4
		_ = b.Stamp(row, column, card.Sigil)
		_ = b.Stamp(row+20, column, shot)
	}
	for _, column := range []int{middle + 12, middle + 28} {
		_ = b.Stamp(row, column, card.Post)
	}
}
