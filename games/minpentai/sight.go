package minpentai

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// memory is the part of a seat's last-seen map that lies in the dark. The rest
// is the opposing towers in sight, at the present step, so it need not be
// stored, and a memory changes only when a tower comes or goes.
type memory struct {
	marked    Cells
	sightings [maxCells]sighting
}

type sighting struct{ seat, step uint8 }

func (m *memory) remember(c surface.Cell, owner game.Seat, step int) {
	m.marked.Add(c)
	m.sightings[c] = sighting{seat: uint8(owner), step: uint8(step)}
}

// Sight returns the squares that a seat sees: those near its present towers.
func (p *Position) Sight(seat game.Seat) Cells {
	if seat == game.NoSeat {
		return p.board.all
	}
	return p.sight[seat]
}

// noteSightings marks the opposing towers in sight, before that sight shrinks.
// updateSight must follow.
func (p *Position) noteSightings() {
	if p.guessed {
		return
	}
	towers := p.Towers(game.NoSeat)
	for seat := range p.board.seats() {
		for c := range towers.And(p.sight[seat]).Without(p.towers[seat]).All() {
			p.memories[seat].remember(c, p.tiles[c].seat(), p.step)
		}
	}
}

// updateSight lights the squares near each seat's towers, and forgets the marks on them.
func (p *Position) updateSight() {
	for seat := range p.board.rules.Seats {
		p.sight[seat] = p.board.around(p.towers[seat])
		p.memories[seat].marked = p.memories[seat].marked.Without(p.sight[seat])
	}
}

// lastSeen returns a seat's whole last-seen map, in the order of the squares.
func (p *Position) lastSeen(seat game.Seat) []Mark {
	m := p.memories[seat]
	for c := range p.Towers(game.NoSeat).And(p.sight[seat]).Without(p.towers[seat]).All() {
		m.remember(c, p.tiles[c].seat(), p.step)
	}
	marks := []Mark{}
	for c := range m.marked.All() {
		marks = append(marks, Mark{Seat: game.Seat(m.sightings[c].seat), Point: p.board.Point(c), Step: int(m.sightings[c].step)})
	}
	return marks
}

// commonSight returns the squares that every seat knows every seat to see.
//
// The plain overlap of their sights would not do: a square lit in it betrays a
// tower nearby. So it counts only towers that all the others see from towers
// that are counted too, which each seat can work out for itself.
func (p *Position) commonSight() Cells {
	towers := p.towers
	for {
		lit := p.board.all
		for seat := range p.board.seats() {
			lit = lit.And(p.board.around(towers[seat]))
		}
		before := towers
		for seat := range towers {
			towers[seat] = towers[seat].And(lit)
		}
		if towers == before {
			return lit
		}
	}
}
