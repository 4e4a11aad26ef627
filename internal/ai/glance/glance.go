// Package glance describes the moves of chess and shogi for a learned policy.
// It makes no move, allocates nothing, and knows a board only by its tables.
package glance

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/terrain"
	"github.com/tabletope/tabletope/surface"
)

// Set is a game's set of cells.
type Set[S any] interface {
	And(S) S
	Or(S) S
	Minus(S) S
	With(surface.Cell) S
	Has(surface.Cell) bool
	Empty() bool
	Len() int
	Pop() (surface.Cell, S)
}

// Position is what a glance asks of a game.
type Position[S any] interface {
	ToMove() game.Seat
	// King may be NoCell.
	King(seat game.Seat) surface.Cell
	From(c surface.Cell) *terrain.Field
	Occupied(seat game.Seat) S
	Attackers(c surface.Cell, by game.Seat, occupied S) S
	// Man returns what stands on c.
	Man(c surface.Cell) Man
	// Reach returns the cells that the man on c attacks, and ReachAfter those that a move's will.
	Reach(c surface.Cell, occupied S) S
	ReachAfter(code uint32, occupied S) S
	// Mates reports whether a move that checks leaves no reply.
	Mates(code uint32) bool
}

// Man is a kind of piece, or of drop, with its price in an exchange. The zero Man is an empty cell.
type Man struct{ Kind, Price int }

// Move is a legal move, with what the search has already seen in it.
type Move struct {
	Code uint32
	Step
	// Was is the man that moves, and Is the one that arrives.
	Was, Is         Man
	Gain, Promise   int
	Checks, Outdone bool
}

// Step is where a move went. From is NoCell for a drop, and both are for no move.
type Step struct{ From, To surface.Cell }

// NoStep stands for a pass, or for a move before the first.
var NoStep = Step{surface.NoCell, surface.NoCell}

// Glance is one look at a position, which serves all its moves.
type Glance[S Set[S]] struct {
	layout         *Layout
	p              Position[S]
	us, them       game.Seat
	ours, theirs   S
	occupied       S
	covered        S // what they attack
	ownKing, king  *terrain.Field
	kingsRing      S // the cells that their king attacks
	reply, earlier Step
	phase          int
	threats        [2]threat // the worst first
	// By cell, for our men: what they would win by taking it, and how many cells it may go to.
	stake, freedom [terrain.MaxCells + 1]int16
}

// threat is a capture by which the opponent would win something.
type threat struct {
	on    surface.Cell
	stake int
}

// Look begins on a position that arose by an earlier move of the mover's and the reply to it.
// The phase is from 0 to [Phases]-1.
func (g *Glance[S]) Look(layout *Layout, p Position[S], earlier, reply Step, phase int) {
	var none S
	g.layout, g.p, g.earlier, g.reply, g.phase = layout, p, earlier, reply, phase
	g.us, g.them = p.ToMove(), p.ToMove()^1
	g.ours, g.theirs = p.Occupied(g.us), p.Occupied(g.them)
	g.occupied, g.covered, g.kingsRing, g.threats = g.ours.Or(g.theirs), none, none, [2]threat{}
	ownKing, king := p.King(g.us), p.King(g.them)
	g.ownKing, g.king = p.From(ownKing), p.From(king)
	if king != surface.NoCell {
		g.kingsRing = p.Reach(king, g.occupied)
	}
	var c surface.Cell
	for rest := g.theirs; !rest.Empty(); {
		c, rest = rest.Pop()
		g.covered = g.covered.Or(p.Reach(c, g.occupied))
	}
	for rest := g.ours; !rest.Empty(); {
		c, rest = rest.Pop()
		g.stake[c], g.freedom[c] = 0, int16(p.Reach(c, g.occupied).Minus(g.ours).Len())
		if c != ownKing && g.covered.Has(c) {
			g.noteThreat(c)
		}
	}
}

func (g *Glance[S]) noteThreat(c surface.Cell) {
	t := threat{c, g.exchange(g.them, c, g.occupied, g.p.Man(c).Price)}
	if g.stake[c] = int16(t.stake); t.stake > g.threats[0].stake {
		g.threats[0], g.threats[1] = t, g.threats[0]
	} else if t.stake > g.threats[1].stake {
		g.threats[1] = t
	}
}

// exchange returns what a seat wins by taking the prize on c, when each side
// takes with its cheapest man and may stop at will.
func (g *Glance[S]) exchange(seat game.Seat, c surface.Cell, occupied S, prize int) int {
	captor, cheapest := surface.NoCell, 0
	var from surface.Cell
	for rest := g.p.Attackers(c, seat, occupied); !rest.Empty(); {
		from, rest = rest.Pop()
		if price := g.p.Man(from).Price; captor == surface.NoCell || price < cheapest {
			captor, cheapest = from, price
		}
	}
	if captor == surface.NoCell {
		return 0
	}
	return max(0, prize-g.exchange(seat^1, c, without(occupied, captor), cheapest))
}

// exposure returns the worst of the threats that a move does nothing about.
// It is given the cells that are occupied after the move, and those that its man then attacks.
func (g *Glance[S]) exposure(m Move, occupied, reach S) int {
	for _, t := range g.threats {
		if t.stake == 0 || t.on == m.From {
			continue
		}
		attackers := without(g.p.Attackers(t.on, g.them, occupied), m.To)
		if attackers.Empty() {
			continue
		}
		stake := t.stake
		if reach.Has(t.on) { // a guard makes them pay with the captor
			captor, _ := attackers.Pop()
			stake = min(stake, g.p.Man(t.on).Price-g.p.Man(captor).Price)
		}
		if stake > 0 {
			return stake
		}
	}
	return 0
}

// targets returns the dearest of the men that a move attacks to some purpose, and their number.
func (g *Glance[S]) targets(m Move, reach S) (dearest Man, count int) {
	var c surface.Cell
	for rest := reach.And(g.theirs); !rest.Empty(); {
		c, rest = rest.Pop()
		if man := g.p.Man(c); man.Price > m.Is.Price || !g.covered.Has(c) {
			if count++; man.Price > dearest.Price {
				dearest = man
			}
		}
	}
	return dearest, count
}

// without returns s less c, which may be NoCell.
func without[S Set[S]](s S, c surface.Cell) S {
	if c == surface.NoCell {
		return s
	}
	var none S
	return s.Minus(none.With(c))
}
