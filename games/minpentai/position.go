package minpentai

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// maxGliders is above the 144 that four seats can launch in the longest match.
const maxGliders = 160

// Position is the board at one step, with what each seat remembers. Assigning
// one copies it, which is how a search takes a turn back.
//
// Its methods that take a seat take NoSeat to mean the whole board, so a host
// must show its spectators [game.State.View] instead.
type Position struct {
	board  *Board
	step   int
	result game.Result // with no Reason until the end
	out    [maxSeats]bool
	// guessed marks a position built from a view, where a seat with no known
	// tower may yet have some.
	guessed bool
	// edited marks a position changed by hand since its last step.
	edited bool

	// tiles holds all but the gliders, which may share a square. The sets index it.
	tiles                  [maxCells]tile
	towers, squares, sight [maxSeats]Cells
	flying                 int
	gliders                [maxGliders]glider
	memories               [maxSeats]memory
}

// tile is a kind above two bits of seat.
type tile uint8

func tileOf(kind Kind, seat game.Seat) tile { return tile(kind)<<2 | tile(seat) }
func (t tile) kind() Kind                   { return Kind(t >> 2) }
func (t tile) seat() game.Seat              { return game.Seat(t & 3) }

// NewPosition returns the start of a match. An absent option takes its default.
func NewPosition(options game.Options, seed uint64) (*Position, error) {
	match, err := Definition().New(options, seed)
	if err != nil {
		return nil, err
	}
	board, err := boardOf(match.Record().Options, seed)
	if err != nil {
		return nil, err
	}
	return board.Start(), nil
}

// Board returns the rules and the tables of the match.
func (p *Position) Board() *Board { return p.board }

// Steps returns the number of steps that have run.
func (p *Position) Steps() int { return p.step }

// Result returns how the match ended, and whether it has.
func (p *Position) Result() (result game.Result, over bool) { return p.result, p.over() }

// IsOut reports whether a seat has lost its last tower or quit.
func (p *Position) IsOut(seat game.Seat) bool { return p.out[seat] }

// At returns what stands on c, gliders aside, and whose it is if it is a piece.
func (p *Position) At(c surface.Cell) (Kind, game.Seat) { return p.tiles[c].kind(), p.tiles[c].seat() }

// Towers returns the squares of a seat's towers.
func (p *Position) Towers(seat game.Seat) Cells {
	if seat == game.NoSeat {
		return p.towers[0].Or(p.towers[1]).Or(p.towers[2]).Or(p.towers[3])
	}
	return p.towers[seat]
}

// AppendGliders appends every seat's gliders to dst, in no particular order.
func (p *Position) AppendGliders(dst []Placement) []Placement {
	for _, g := range p.gliders[:p.flying] {
		dst = append(dst, g.placement())
	}
	return dst
}

func (p *Position) over() bool { return p.result.Reason != "" }

// standing returns the squares of all towers and squares.
func (p *Position) standing() (all Cells) {
	for seat := range p.board.rules.Seats {
		for i := range all {
			all[i] |= p.towers[seat][i] | p.squares[seat][i]
		}
	}
	return all
}

func (p *Position) standingAt(c surface.Cell) Placement {
	return Placement{Seat: p.tiles[c].seat(), Cell: c, Kind: p.tiles[c].kind()}
}

// add puts a piece on the board. After a tower, the caller updates sight.
func (p *Position) add(piece Placement) {
	switch piece.Kind {
	case Glider:
		if p.flying < maxGliders { // only a crowded sandbox can reach the limit
			p.gliders[p.flying] = glider{cell: piece.Cell, heading: piece.Heading, seat: uint8(piece.Seat)}
			p.flying++
		}
		return
	case Tower:
		p.towers[piece.Seat].Add(piece.Cell)
	default:
		p.squares[piece.Seat].Add(piece.Cell)
	}
	p.tiles[piece.Cell] = tileOf(piece.Kind, piece.Seat)
}

// clear removes a tower or a square. After a tower, the caller updates sight.
func (p *Position) clear(c surface.Cell) {
	seat := p.tiles[c].seat()
	p.towers[seat].Remove(c)
	p.squares[seat].Remove(c)
	p.tiles[c] = 0
}

// dropGliders removes the gliders for which gone is true.
func (p *Position) dropGliders(gone func(*glider) bool) {
	for i := p.flying - 1; i >= 0; i-- {
		if gone(&p.gliders[i]) {
			p.flying--
			p.gliders[i] = p.gliders[p.flying]
		}
	}
}
