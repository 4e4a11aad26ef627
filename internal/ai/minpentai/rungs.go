package minpentai

import (
	rules "github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

// rival sends one glider forward from anywhere, and builds one turn in four.
func rival(d *draft) {
	d.place(rules.Glider, anyOf(d.room, d.random), d.forward)
	if d.random.Below(4) == 0 {
		d.build()
	}
}

// blocker defends first. It builds at the back and shoots on alternate turns.
func blocker(d *draft) {
	d.block()
	if turn := d.position.Steps() / d.rules.Interval; turn%2 == 0 {
		d.buildAtDepth(0)
	} else {
		d.shoot()
	}
	d.wall()
}

// builder adds a tower every turn, and never shoots.
func builder(d *draft) {
	d.build()
	d.block()
	d.wall()
}

// opportunist shoots whenever it can, and builds toward the middle for more chances.
func opportunist(d *draft) {
	d.shoot()
	d.buildAtDepth(d.rules.Width / 2)
	d.shoot()
	d.wall()
}

// buildAtDepth places a tower as near as it can to a distance from the seat's own edge.
func (d *draft) buildAtDepth(depth int) {
	d.place(rules.Tower, d.cheapest(func(c surface.Cell) int {
		off := d.depth(c) - depth
		return max(off, -off)
	}), 0)
}
