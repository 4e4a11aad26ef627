package minpentai

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

type glider struct {
	cell    surface.Cell
	heading surface.Dir
	seat    uint8
	// tag lets a preview follow a glider as the list is reordered.
	tag uint8

	// The rest is worked out afresh in each step.
	from, aim, goal surface.Cell
	midpoint        int16
	fate            fate
}

// fate is what a step does to a glider.
type fate uint8

const (
	flies fate = iota
	meetsEdge
	meetsRock
	meetsOwnTower
	cracksSquare
	// A glider with any later fate breaks.
	breaksSquare
	destroysTower
	clashes
)

func (g *glider) broken() bool { return g.fate >= breaksSquare }

func (g *glider) placement() Placement {
	return Placement{Seat: game.Seat(g.seat), Cell: g.cell, Kind: Glider, Heading: g.heading}
}

// Step moves every glider at once, unless the match is over. It allocates nothing.
func (p *Position) Step() {
	if !p.over() {
		p.settle(p.fly())
	}
}

// Run steps until the next turn or the end.
func (p *Position) Run() {
	for range p.stepsToTurn() {
		p.Step()
	}
}

func (p *Position) stepsToTurn() int { return p.board.rules.Interval - p.step%p.board.rules.Interval }

// fly runs the four phases of a step, and reports whether any glider broke. It
// leaves the broken ones in the list, where an onlooker can read their fates.
func (p *Position) fly() (breakage bool) {
	gliders := p.gliders[:p.flying]
	opposed, striking := p.aim(gliders)
	if opposed {
		clash(gliders)
	}
	if striking {
		p.hit(gliders)
	}
	return p.move(gliders)
}

// aim finds each glider's goal, and its fate if no other glider interferes. It
// reports whether several seats have gliders, and whether any is aimed to do damage.
func (p *Position) aim(gliders []glider) (opposed, striking bool) {
	for i := range gliders {
		g := &gliders[i]
		course := &p.board.courses[g.cell][g.heading&7]
		g.from, g.aim, g.goal, g.midpoint = g.cell, course.aim, g.cell, -1
		opposed = opposed || g.seat != gliders[0].seat
		if course.aim == surface.NoCell {
			g.fate = meetsEdge
			continue
		}
		switch ahead := p.tiles[course.aim]; {
		case ahead == 0:
			g.fate, g.goal, g.midpoint = flies, course.aim, course.midpoint
		case ahead.kind() == Rock:
			g.fate = meetsRock
		case ahead.kind() != Tower:
			g.fate, striking = cracksSquare, true
		case ahead.seat() == game.Seat(g.seat):
			g.fate = meetsOwnTower
		default:
			g.fate, g.goal, g.midpoint, striking = destroysTower, course.aim, course.midpoint, true
		}
	}
	return opposed, striking
}

// clash breaks the opposing gliders that meet, swap or cross.
func clash(gliders []glider) {
	for i := range gliders {
		g := &gliders[i]
		for j := range gliders[:i] {
			h := &gliders[j]
			if (g.goal == h.goal || g.midpoint == h.midpoint && g.midpoint >= 0) && g.seat != h.seat {
				g.fate, h.fate = clashes, clashes
			}
		}
	}
}

// hit damages the squares and towers at which unbroken gliders are aimed.
func (p *Position) hit(gliders []glider) {
	// Every hit is judged before any is dealt, so that their order cannot matter.
	for i := range gliders {
		g := &gliders[i]
		if g.fate != cracksSquare {
			continue
		}
		if p.tiles[g.aim].kind() == Cracked {
			g.fate = breaksSquare
		}
		for j := range gliders[:i] {
			if h := &gliders[j]; h.aim == g.aim && h.fate != clashes {
				g.fate, h.fate = breaksSquare, breaksSquare
			}
		}
	}
	felled := false
	for i := range gliders {
		switch g := &gliders[i]; g.fate {
		case cracksSquare:
			p.tiles[g.aim] = tileOf(Cracked, p.tiles[g.aim].seat())
		case breaksSquare:
			p.clear(g.aim)
		case destroysTower:
			if !felled {
				p.noteSightings()
			}
			p.clear(g.aim)
			felled = true
		}
	}
	if felled {
		p.updateSight()
	}
}

// move carries each glider to its goal, and turns those that were held.
func (p *Position) move(gliders []glider) (breakage bool) {
	for i := range gliders {
		g := &gliders[i]
		g.cell = g.goal
		switch g.fate {
		case flies:
		case meetsEdge:
			g.heading = p.board.courses[g.cell][g.heading&7].rebound
		case meetsRock:
			g.heading = (g.heading + p.board.rockTurn) % surface.Dirs
		case meetsOwnTower, cracksSquare:
			g.heading = g.heading.Reverse()
		default:
			breakage = true
		}
	}
	return breakage
}

// settle ends a step: it clears the broken gliders away and tests for the end.
func (p *Position) settle(breakage bool) {
	if breakage {
		p.dropGliders((*glider).broken)
	}
	p.step++
	// Only a glider that broke can have taken a last tower, but a sandbox may start without one.
	if breakage || p.edited {
		p.edited = false
		p.wipe()
	}
	if p.step >= p.board.rules.LastStep && !p.over() {
		p.countTowers()
	}
}
