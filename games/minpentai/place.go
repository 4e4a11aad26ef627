package minpentai

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Room returns the squares on which a seat may place: the empty ones in its sight.
func (p *Position) Room(seat game.Seat) Cells {
	room := p.Sight(seat).Without(p.board.rocks).Without(p.standing())
	for i := range p.flying {
		room.Remove(p.gliders[i].cell)
	}
	return room
}

// checkDraft says which placing rule one seat's placements break, if any.
func (p *Position) checkDraft(seat game.Seat, draft []Placement) error {
	rules, room := &p.board.rules, p.Room(seat)
	cost, towers := 0, 0
	for i, piece := range draft {
		at := p.board.Point(piece.Cell)
		switch {
		// Reach is tested first, so that "occupied" tells nothing of the dark.
		case !p.sight[seat].Has(piece.Cell):
			return game.Refuse("out_of_reach", "%d,%d is not within %d of a tower that you had when the turn began", at.X, at.Y, rules.Radius)
		case !room.Has(piece.Cell):
			return game.Refuse("occupied", "%d,%d is not empty", at.X, at.Y)
		case uses(draft[:i], piece.Cell):
			return game.Refuse("same_square", "two of your pieces are placed on %d,%d", at.X, at.Y)
		case piece.Kind == Tower:
			towers++
		}
		cost += rules.Costs.Of(piece.Kind)
	}
	switch {
	case cost > rules.Points:
		return game.Refuse("over_budget", "the pieces cost %d points, and a turn has %d", cost, rules.Points)
	case towers > rules.TowersPerTurn:
		return game.Refuse("too_many_towers", "this match allows %d new tower a turn, not %d", rules.TowersPerTurn, towers)
	}
	return nil
}

func uses(placements []Placement, c surface.Cell) bool {
	for i := range placements {
		if placements[i].Cell == c {
			return true
		}
	}
	return false
}

// Make has the placements of all seats appear together, and returns the
// squares on which they cancelled each other. It checks nothing: each must be
// on an empty square. [Position.Run] then finishes the turn.
func (p *Position) Make(placements []Placement) (cancelled Cells) {
	var taken Cells
	for _, piece := range placements {
		if taken.Has(piece.Cell) {
			cancelled.Add(piece.Cell)
		}
		taken.Add(piece.Cell)
	}
	for _, piece := range placements {
		if cancelled.Has(piece.Cell) {
			continue
		}
		p.add(piece)
		if piece.Kind == Tower {
			lit, marked := &p.sight[piece.Seat], &p.memories[piece.Seat].marked
			for i, word := range &p.board.near[piece.Cell] {
				lit[i] |= word
				marked[i] &^= word
			}
		}
	}
	return cancelled
}
