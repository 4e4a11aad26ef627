package minpentai

import (
	"slices"

	"github.com/tabletope/tabletope/game"
)

// Guess returns the position as the view's seat would take it to be: the
// pieces that it is shown, a tower on each mark, and nothing else in the dark.
// Running out of known towers does not end such a position.
func (v View) Guess() (*Position, error) {
	b, err := findBoard(v.Board, v.Rule, v.Build)
	if err != nil {
		return nil, err
	}
	if v.Step < 0 || v.Step > b.rules.LastStep {
		return nil, game.Refuse("bad_view", "the view's step is %d, and the last is %d", v.Step, b.rules.LastStep)
	}
	p := new(Position)
	p.reset(b)
	p.step, p.guessed = v.Step, true
	for seat := range b.seats() {
		p.out[seat] = slices.Contains(v.Out, seat)
	}
	if v.Result != nil {
		p.result = *v.Result
	}
	for _, piece := range v.Pieces {
		if err := p.addChecked(piece); err != nil {
			return nil, err
		}
	}
	for _, mark := range v.Marks {
		tower, err := b.placement(Piece{Kind: Tower, Seat: mark.Seat, Point: mark.Point})
		if err != nil {
			return nil, err
		}
		if p.tiles[tower.Cell] == 0 {
			p.add(tower)
		}
	}
	p.updateSight()
	return p, nil
}

// GuessAsAmber sets dst to what p.View(seat).AsAmber().Guess() would return,
// and allocates nothing.
func (p *Position) GuessAsAmber(dst *Position, seat game.Seat) {
	b, v := p.board, viewer(seat)
	n := b.rules.turnsToAmber(seat)
	dst.reset(b)
	dst.step, dst.guessed, dst.result = p.step, true, p.result
	if p.over() {
		dst.result.Winner = b.rules.turnSeat(p.result.Winner, n)
	}
	for other := range b.seats() {
		dst.out[b.rules.turnSeat(other, n)] = p.out[other]
	}
	for c := range p.standing().And(p.known(v)).All() {
		dst.add(b.turn(p.standingAt(c), n))
	}
	for i := range p.flying {
		if g := &p.gliders[i]; p.sight[seat].Has(g.cell) {
			dst.add(b.turn(g.placement(), n))
		}
	}
	slices.SortFunc(dst.gliders[:dst.flying], func(g, h glider) int { return comparePlacements(g.placement(), h.placement()) })
	m := &p.memories[seat]
	for c := range m.marked.All() {
		owner := game.Seat(m.sightings[c].seat)
		if tower := b.turn(Placement{Seat: owner, Cell: c, Kind: Tower}, n); !p.out[owner] && dst.tiles[tower.Cell] == 0 {
			dst.add(tower)
		}
	}
	dst.updateSight()
}
