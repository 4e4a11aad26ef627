package shogi

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Attackers returns the cells of the pieces of seat by that attack c, were only
// the occupied cells taken. A piece whose cell is not among them attacks nothing.
func (p *Position) Attackers(c surface.Cell, by game.Seat, occupied Set) Set {
	attackers := p.hoppers(c, p.occupied[by].And(occupied))
	for lines := p.aimedAt(c, by); lines != 0; {
		var d surface.Dir
		d, lines = lines.pop()
		attackers = attackers.Or(p.board.spots[c].rays[d].seen(occupied).And(p.sliders(by, d)))
	}
	return attackers.And(occupied)
}

func (p *Position) kingAttacked(seat game.Seat) bool {
	king := p.kings[seat]
	return king != surface.NoCell && !p.Attackers(king, opponent(seat), p.all()).Empty()
}

// hoppers returns those of the pieces on among that attack c by a step or a jump.
func (p *Position) hoppers(c surface.Cell, among Set) Set {
	var found Set
	for rest := p.board.spots[c].near.And(among); !rest.Empty(); {
		var from surface.Cell
		from, rest = rest.Pop()
		if p.moverOn(from).hops[from].Has(c) {
			found = found.With(from)
		}
	}
	return found
}

// sliders returns the seat's pieces that would slide back along a ray that sets out in direction d.
func (p *Position) sliders(seat game.Seat, d surface.Dir) Set {
	switch d {
	case surface.N, surface.S:
		return p.rooks(seat).Or(p.lances(seat, d.Reverse()))
	case surface.E, surface.W:
		return p.rooks(seat)
	default:
		return p.bishops(seat)
	}
}

func (p *Position) rooks(seat game.Seat) Set   { return p.eitherSideUp(usual(seat, Rook)) }
func (p *Position) bishops(seat game.Seat) Set { return p.eitherSideUp(usual(seat, Bishop)) }

func (p *Position) lances(seat game.Seat, facing surface.Dir) Set {
	piece := Piece(seat)<<seatShift | Piece(Lance)
	if facing == surface.S {
		piece |= downBit
	}
	return p.stands[piece%pieceCodes]
}

// aimedAt returns the directions from c of the rays that hold a slider of seat
// by which would attack c on an empty board.
func (p *Position) aimedAt(c surface.Cell, by game.Seat) compass {
	s := &p.board.spots[c]
	var lines compass
	if rooks := p.rooks(by); s.straight.meets(rooks) {
		lines |= s.meeting(orthogonal, rooks)
	}
	if bishops := p.bishops(by); s.slanted.meets(bishops) {
		lines |= s.meeting(diagonal, bishops)
	}
	if s.rays[surface.N].cells.meets(p.lances(by, surface.S)) {
		lines |= 1 << surface.N
	}
	if s.rays[surface.S].cells.meets(p.lances(by, surface.N)) {
		lines |= 1 << surface.S
	}
	return lines
}

// meeting returns those of the directions whose rays hold one of the cells.
func (s *spot) meeting(directions compass, cells Set) compass {
	var met compass
	for directions != 0 {
		var d surface.Dir
		d, directions = directions.pop()
		if s.rays[d].cells.meets(cells) {
			met |= 1 << d
		}
	}
	return met
}

// refuges returns the cells to which the seat's king may step, given the occupied ones.
func (p *Position) refuges(seat game.Seat, occupied Set) Set {
	b, king, enemy := p.board, p.kings[seat], opponent(seat)
	safe := p.moverOn(king).hops[king].Minus(p.occupied[seat])
	if safe.Empty() {
		return safe
	}
	for rest := b.spots[king].siege.And(p.occupied[enemy]); !rest.Empty(); {
		var from surface.Cell
		from, rest = rest.Pop()
		safe = safe.Minus(p.moverOn(from).hops[from])
	}
	// The king shields nothing, for it is about to leave.
	occupied = occupied.Minus(only(king))
	for rest := p.allSliders(enemy); !rest.Empty(); {
		var from surface.Cell
		from, rest = rest.Pop()
		s := &b.spots[from]
		for lines := p.moverOn(from).slides; lines != 0; {
			var d surface.Dir
			d, lines = lines.pop()
			if s.rays[d].cells.meets(safe) {
				safe = safe.Minus(s.rays[d].seen(occupied))
			}
		}
	}
	return safe
}

func (p *Position) allSliders(seat game.Seat) Set {
	return p.rooks(seat).Or(p.bishops(seat)).Or(p.lances(seat, surface.N)).Or(p.lances(seat, surface.S))
}
