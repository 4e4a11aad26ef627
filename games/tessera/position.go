package tessera

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// MaxTicks is the tick at which a run ends, so that a replay is bounded.
const MaxTicks = 100_000

// The ways in which a run ends.
const (
	Bitten = "bitten"
	Limit  = "limit"
)

// Figures are what a run is ranked and checked by.
type Figures struct {
	Score   int `json:"score"`
	Longest int `json:"longest"`
	Cuts    int `json:"cuts"`
	// Steps is the number of ticks played.
	Steps int `json:"steps"`
}

// Position is a run in progress. Assigning it makes an independent copy.
type Position struct {
	mode    Mode
	random  game.SplitMix64
	figures Figures
	end     string

	body   snake
	moves  [3]Heading // newest first
	grow   int
	food   surface.Cell
	faded  int          // ticks in which pellets have faded
	expiry [cells]int32 // the value of faded at which a cell's pellet is gone

	dropped, draws int
}

// NewPosition returns the start of a run. The mode must be [Whole] or [Front].
func NewPosition(mode Mode, seed uint64) *Position {
	const tail, length = 5*Width + 3, 4
	p := &Position{mode: mode, random: game.SplitMix64(seed), figures: Figures{Longest: length}, food: surface.NoCell}
	for i := range surface.Cell(length) {
		p.body.push(tail+i, east)
	}
	p.placeFood()
	return p
}

// Mode returns the mode of the run.
func (p *Position) Mode() Mode { return p.mode }

// Figures returns the figures of the run so far.
func (p *Position) Figures() Figures { return p.figures }

// End returns [Bitten] or [Limit], or "" while the run goes on.
func (p *Position) End() string { return p.end }

// Heading returns the heading last moved.
func (p *Position) Heading() Heading { return p.moves[0] }

// Grow returns the number of cells that the snake has yet to gain.
func (p *Position) Grow() int { return p.grow }

// Food returns the food's cell, or [surface.NoCell] while there is no room for it.
func (p *Position) Food() surface.Cell { return p.food }

// Pellet returns the life left to the pellet on c, or 0 if there is none.
func (p *Position) Pellet(c surface.Cell) int { return max(int(p.expiry[c])-p.faded, 0) }

// AppendBody appends the snake's cells to dst, head first.
func (p *Position) AppendBody(dst []surface.Cell) []surface.Cell {
	for i := range p.body.length {
		dst = append(dst, p.body.at(i))
	}
	return dst
}

// snake is a ring buffer of cells, whose index wraps by overflowing.
type snake struct {
	cells   [256]uint8
	entered [256]uint8 // the heading by which each cell was entered
	covers  [cells]bool
	head    uint8
	length  int
}

// at returns the cell i places behind the head.
func (s *snake) at(i int) surface.Cell { return surface.Cell(s.cells[s.head-uint8(i)]) }

func (s *snake) push(c surface.Cell, h Heading) {
	s.head++
	s.cells[s.head], s.entered[s.head], s.covers[c] = uint8(c), uint8(h), true
	s.length++
}

func (s *snake) pop() surface.Cell {
	s.length--
	tail := s.at(s.length)
	s.covers[tail] = false
	return tail
}

// joint returns the heading from cell i+1 to cell i.
func (s *snake) joint(i int) Heading { return Heading(s.entered[s.head-uint8(i)]) }
