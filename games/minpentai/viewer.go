package minpentai

import (
	"slices"

	"github.com/tabletope/tabletope/game"
)

// viewer is a seat, or one of two onlookers. Whatever leaves a position passes
// through the functions of this file, which alone decide who sees what.
type viewer game.Seat

const (
	// whole sees everything.
	whole = viewer(game.NoSeat)
	// common sees only what all seats know, and so may be a player in disguise.
	common viewer = -2
)

func (p *Position) lit(v viewer) Cells {
	if v == common {
		return p.commonSight()
	}
	return p.Sight(game.Seat(v))
}

// known returns the squares whose towers and squares the viewer is shown: those
// in sight, and those of its own pieces.
func (p *Position) known(v viewer) Cells {
	if v < 0 {
		return p.lit(v)
	}
	return p.sight[v].Or(p.squares[v])
}

// shownStanding returns the towers and squares that the viewer is shown, sorted.
func (p *Position) shownStanding(v viewer) []Placement {
	cells := p.standing().And(p.known(v))
	shown := make([]Placement, 0, cells.Len()+p.flying)
	for c := range cells.All() {
		shown = append(shown, p.standingAt(c))
	}
	return shown
}

// shown returns all the pieces that the viewer is shown, sorted.
func (p *Position) shown(v viewer) []Placement {
	shown, lit := p.shownStanding(v), p.lit(v)
	for _, g := range p.gliders[:p.flying] {
		if lit.Has(g.cell) {
			i, _ := slices.BinarySearchFunc(shown, g.placement(), comparePlacements)
			shown = slices.Insert(shown, i, g.placement())
		}
	}
	return shown
}

// marks returns the towers that the viewer remembers in the dark, but for those
// of seats that it knows to be out.
func (p *Position) marks(v viewer) []Mark {
	marks := []Mark{}
	add := func(mark Mark) {
		if !p.out[mark.Seat] {
			marks = append(marks, mark)
		}
	}
	switch v {
	case whole:
	case common:
		start := &p.board.start
		for c := range start.Towers(game.NoSeat).Without(p.commonSight()).All() {
			add(Mark{Seat: start.tiles[c].seat(), Point: p.board.Point(c)})
		}
	default:
		m := &p.memories[v]
		for c := range m.marked.All() {
			add(Mark{Seat: game.Seat(m.sightings[c].seat), Point: p.board.Point(c), Step: int(m.sightings[c].step)})
		}
	}
	return marks
}

// viewerOf takes any number that is no seat of the match for the whole board.
func (b *Board) viewerOf(seat game.Seat) viewer {
	if b.hasSeat(seat) {
		return viewer(seat)
	}
	return whole
}
