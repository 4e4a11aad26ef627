package minpentai

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Disguise changes what a seat cannot see: gliders and others' standing pieces
// in the dark, the others' memories, and their pending turns. A spectator is
// promised only what every seat knows, so it gets the disguise of any one.
func Disguise(match game.State, seat game.Seat, random *game.SplitMix64) {
	s := match.(*state)
	p, b := &s.now, s.now.board
	if seat == game.NoSeat {
		seat = game.Seat(random.Below(b.rules.Seats))
	}
	var others []game.Seat
	for other := range b.seats() {
		if other != seat && !p.out[other] {
			others = append(others, other)
		}
	}
	dark := b.all.Without(p.known(viewer(seat))).Without(b.rocks)
	p.dropGliders(func(g *glider) bool { return !p.sight[seat].Has(g.cell) })
	for c := range dark.All() {
		p.clear(c)
		if random.Below(12) == 0 {
			piece := Placement{Seat: others[random.Below(len(others))], Cell: c, Kind: Tower + Kind(random.Below(4))}
			if piece.Kind == Glider {
				piece.Heading = surface.E
			}
			p.add(piece)
		}
	}
	for _, other := range others {
		p.memories[other] = memory{}
		if int(other) < len(s.pending) {
			s.pending[other] = choice{}
		}
	}
	p.updateSight()
}
