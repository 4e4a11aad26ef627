package minpentai

import (
	"math/bits"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

// maxPieces is the most that a turn's points can buy.
const maxPieces = 8

// draft is Amber's turn being put together. It accepts only what keeps the turn
// legal. Assigning one copies it.
type draft struct {
	position *rules.Position
	board    *rules.Board
	rules    rules.Rules
	forward  surface.Dir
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

func (d *draft) begin(p *rules.Position, random *game.SplitMix64) {
	if d.board != p.Board() {
		d.board, d.rules, d.forward = p.Board(), p.Board().Rules(), forwardOf(p.Board(), me)
	}
	d.position, d.random = p, random
	d.count, d.points, d.towersLeft, d.shotSteps = 0, d.rules.Points, d.rules.TowersPerTurn, 0
	d.room, d.obstacles = p.Room(me), rules.Cells{}
	d.targets = p.Towers(game.NoSeat).Without(p.Towers(me))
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
	d.pieces[d.count] = rules.Placement{Seat: me, Cell: c, Kind: kind, Heading: heading}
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

// add places a piece taken from another draft.
func (d *draft) add(piece rules.Placement) bool {
	return d.place(piece.Kind, piece.Cell, piece.Heading)
}

// forwardOf is the heading from a seat's own edge to the middle: west, for Amber of two.
func forwardOf(b *rules.Board, seat game.Seat) surface.Dir {
	amber := rules.Placement{Kind: rules.Glider, Heading: surface.W}
	if b.Rules().Seats > 2 {
		amber.Heading = surface.S
	}
	return b.FromAmber(amber, seat).Heading
}

// depth is the distance of a square from Amber's own edge.
func (d *draft) depth(c surface.Cell) int {
	if d.forward == surface.W {
		return d.rules.Width - 1 - d.board.Point(c).X
	}
	return d.board.Point(c).Y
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
