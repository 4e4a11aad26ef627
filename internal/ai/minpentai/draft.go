package minpentai

import (
	"math/bits"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

// maxPieces is the most that a turn's points can buy.
const maxPieces = 8

// draft is a turn being put together. It accepts only what keeps the turn
// legal. Assigning one copies it.
type draft struct {
	position *rules.Position
	board    *rules.Board
	rules    rules.Rules
	seat     game.Seat
	random   *game.SplitMix64

	pieces             [maxPieces]rules.Placement
	count              int
	points, towersLeft int
	// room holds the squares still free, leaving out those that the draft's shots pass over.
	room rules.Cells
	// obstacles holds the draft's own towers and squares.
	obstacles rules.Cells
	// targets holds the opposing towers at which nothing has been shot yet.
	targets rules.Cells
	// shotSteps is the total length of the draft's shots.
	shotSteps int
}

func (d *draft) begin(p *rules.Position, seat game.Seat, random *game.SplitMix64) {
	if d.board != p.Board() {
		d.board, d.rules = p.Board(), p.Board().Rules()
	}
	d.position, d.seat, d.random = p, seat, random
	d.count, d.points, d.towersLeft, d.shotSteps = 0, d.rules.Points, d.rules.TowersPerTurn, 0
	d.room, d.obstacles = p.Room(seat), rules.Cells{}
	d.targets = p.Towers(game.NoSeat).Without(p.Towers(seat))
}

func (d *draft) placements() []rules.Placement { return d.pieces[:d.count] }

func (d *draft) affords(kind rules.Kind) bool {
	return d.rules.Costs.Of(kind) <= d.points && (kind != rules.Tower || d.towersLeft > 0)
}

// place adds a piece if the square is free and the points are there. The square may be NoCell.
func (d *draft) place(kind rules.Kind, c surface.Cell, heading surface.Dir) bool {
	if c == surface.NoCell || !d.room.Has(c) || !d.affords(kind) {
		return false
	}
	d.pieces[d.count] = rules.Placement{Seat: d.seat, Cell: c, Kind: kind, Heading: heading}
	d.count++
	d.points -= d.rules.Costs.Of(kind)
	d.room.Remove(c)
	if kind != rules.Glider {
		d.obstacles.Add(c)
	}
	if kind == rules.Tower {
		d.towersLeft--
	}
	return true
}

// forward is the heading from the seat's own edge to the middle: west, for Amber of two.
func (d *draft) forward() surface.Dir {
	return d.board.FromAmber(rules.Placement{Kind: rules.Glider, Heading: d.amberForward()}, d.seat).Heading
}

func (d *draft) amberForward() surface.Dir {
	if d.rules.Seats == 2 {
		return surface.W
	}
	return surface.S
}

// depth is the distance of a square from the edge behind one who faces forward.
func (d *draft) depth(c surface.Cell, forward surface.Dir) int {
	switch at := d.board.Point(c); forward {
	case surface.E:
		return at.X
	case surface.W:
		return d.rules.Width - 1 - at.X
	case surface.S:
		return at.Y
	default:
		return d.rules.Height - 1 - at.Y
	}
}

// anyOf returns a random square of a set, or NoCell if it is empty.
func anyOf(cells rules.Cells, random *game.SplitMix64) surface.Cell {
	size := cells.Len()
	if size == 0 {
		return surface.NoCell
	}
	n, i := random.Below(size), 0
	for ; n >= bits.OnesCount64(cells[i]); i++ {
		n -= bits.OnesCount64(cells[i])
	}
	word := cells[i]
	for range n {
		word &= word - 1
	}
	return surface.Cell(i<<6 + bits.TrailingZeros64(word))
}

// cheapest returns a random one of the free squares with the least cost, or NoCell.
func (d *draft) cheapest(cost func(surface.Cell) int) surface.Cell {
	var best rules.Cells
	least := 0
	for c := range d.room.All() {
		switch n := cost(c); {
		case n < least || best == rules.Cells{}:
			best, least = rules.Cells{}, n
			fallthrough
		case n == least:
			best.Add(c)
		}
	}
	return anyOf(best, d.random)
}
