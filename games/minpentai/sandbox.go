package minpentai

import (
	"github.com/tabletope/tabletope/game"
)

// reset empties the position of all but rocks.
func (p *Position) reset(b *Board) {
	p.board, p.step, p.result, p.flying = b, 0, game.Result{}, 0
	p.out, p.guessed, p.edited = [maxSeats]bool{}, false, false
	p.tiles = b.start.tiles
	for seat := range maxSeats {
		for c := range b.start.towers[seat].All() {
			p.tiles[c] = 0
		}
		p.towers[seat], p.squares[seat], p.sight[seat], p.memories[seat].marked = Cells{}, Cells{}, Cells{}, Cells{}
	}
}

// Put adds any piece for any seat, free of cost and reach, or says why it
// cannot stand there. A match that had ended before its last step goes on.
func (p *Position) Put(piece Piece) error {
	if err := p.addChecked(piece); err != nil {
		return err
	}
	p.reopen()
	return nil
}

// Remove takes every piece off a square. A rock stays.
func (p *Position) Remove(at Point) error {
	c, err := p.board.checkedCell(at)
	if err != nil {
		return err
	}
	p.noteSightings()
	if p.tiles[c].kind() != Rock {
		p.clear(c)
	}
	p.dropGliders(func(g *glider) bool { return g.cell == c })
	p.reopen()
	return nil
}

func (p *Position) addChecked(piece Piece) error {
	placement, err := p.board.placement(piece)
	if err != nil {
		return err
	}
	taken := p.tiles[placement.Cell] != 0
	for _, g := range p.gliders[:p.flying] {
		stacks := piece.Kind == Glider && game.Seat(g.seat) == piece.Seat
		taken = taken || g.cell == placement.Cell && !stacks
	}
	switch {
	case taken:
		return game.Refuse("occupied", "%d,%d is not empty", piece.X, piece.Y)
	case piece.Kind == Glider && p.flying == maxGliders:
		return game.Refuse("too_many_gliders", "a board holds at most %d gliders", maxGliders)
	}
	p.add(placement)
	return nil
}

// reopen brings sight and the result up to date after a change by hand.
func (p *Position) reopen() {
	p.updateSight()
	p.edited, p.result = true, game.Result{}
	p.inferOut()
	if p.step == p.board.rules.LastStep {
		p.countTowers()
	}
}

// inferOut takes a seat of four with no tower to be out. One of two with no
// tower loses at the next step, unless it is given one first.
func (p *Position) inferOut() {
	if p.guessed {
		return
	}
	for seat := range p.board.seats() {
		p.out[seat] = p.board.seats() > 2 && p.towers[seat] == (Cells{})
	}
}

// State returns a match that goes on from a copy of the position, with a turn
// at once and then at each multiple of the interval.
func (p *Position) State() game.State { return &state{now: *p} }
