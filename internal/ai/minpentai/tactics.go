package minpentai

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

// maxInterval is the most steps in a run.
const maxInterval = 12

// build places a tower on a random free square.
func (d *draft) build() { d.place(rules.Tower, anyOf(d.room, d.random), 0) }

// shoot takes the shortest clear straight shot that reaches a target within the run.
func (d *draft) shoot() {
	if !d.affords(rules.Glider) {
		return
	}
	var (
		best         rules.Placement
		target       surface.Cell
		shortest     = d.rules.Interval
		equallyShort int
	)
	for tower := range d.targets.All() {
		for heading := range surface.Dirs {
			from, steps := d.firingSquare(tower, heading, shortest)
			if from == surface.NoCell {
				continue
			}
			if steps < shortest {
				shortest, equallyShort = steps, 0
			}
			if equallyShort++; d.random.Below(equallyShort) == 0 {
				best, target = rules.Placement{Cell: from, Heading: heading}, tower
			}
		}
	}
	if equallyShort == 0 {
		return
	}
	d.place(rules.Glider, best.Cell, best.Heading)
	for c := best.Cell; c != target; c = d.board.Next(c, best.Heading) {
		d.room.Remove(c)
	}
	d.targets.Remove(target)
	d.shotSteps += shortest
}

// firingSquare walks back from a tower to the nearest free square from which a
// glider with the heading would hit it, or returns NoCell.
func (d *draft) firingSquare(tower surface.Cell, heading surface.Dir, maxSteps int) (c surface.Cell, steps int) {
	if !d.board.Allows(heading) {
		return surface.NoCell, 0
	}
	for c, steps = tower, 1; steps <= maxSteps; steps++ {
		if c = d.board.Next(c, heading.Reverse()); c == surface.NoCell || d.obstacles.Has(c) {
			break
		}
		if kind, _ := d.position.At(c); kind != rules.Empty {
			break
		}
		if d.room.Has(c) {
			return c, steps
		}
	}
	return surface.NoCell, 0
}

// block puts a square on the last free square before each opposing glider would hit a tower.
func (d *draft) block() {
	var (
		gliders [32]rules.Placement
		steps   [maxInterval]surface.Cell
	)
	towers := d.position.Towers(me)
	for _, glider := range d.position.AppendGliders(gliders[:0]) {
		if glider.Seat == me {
			continue
		}
		path := d.position.AppendPath(steps[:0], glider, d.rules.Interval)
		if !towers.Has(path[len(path)-1]) {
			continue
		}
		for _, c := range slices.Backward(path) {
			if d.obstacles.Has(c) || d.place(rules.Square, c, 0) {
				break
			}
		}
	}
}

// wall spends the spare points on squares before and beside the seat's towers, front ones first.
func (d *draft) wall() {
	if !d.affords(rules.Square) {
		return
	}
	towers := d.position.Towers(me)
	for _, piece := range d.placements() {
		if piece.Kind == rules.Tower {
			towers.Add(piece.Cell)
		}
	}
	// A key holds a square's depth, then a random tie-break, then the square.
	var buffer [128]uint32
	keys := buffer[:0]
	for tower := range towers.All() {
		for _, side := range wallSides(d.forward) {
			if c := d.board.Next(tower, side); c != surface.NoCell && d.room.Has(c) {
				keys = append(keys, uint32(d.depth(c))<<24|uint32(d.random.Uint64())&0xfffe00|uint32(c))
			}
		}
	}
	slices.Sort(keys)
	for _, key := range slices.Backward(keys) {
		if d.place(rules.Square, surface.Cell(key&0x1ff), 0); d.points == 0 {
			return
		}
	}
}

// wallSides returns the front of a tower and its two flanks.
func wallSides(forward surface.Dir) [3]surface.Dir {
	return [...]surface.Dir{forward, (forward + 2) % surface.Dirs, (forward + 6) % surface.Dirs}
}

// opposingSight returns the squares within an opponent's reach.
func opposingSight(p *rules.Position) (lit rules.Cells) {
	for other := range game.Seat(p.Board().Rules().Seats) {
		if other != me {
			lit = lit.Or(p.Sight(other))
		}
	}
	return lit
}
