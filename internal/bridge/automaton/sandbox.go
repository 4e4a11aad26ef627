package automaton

import (
	"context"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

const (
	// A call of "sandbox.run" stops at the first of these limits, so that the page soon hears from it.
	maxCellUpdates = 1 << 30
	maxTicks       = 1 << 14
	// roomySide is the least side of the board for a pattern that names none.
	roomySide = 64
	// maxGeneration keeps a count, and any run from it, exact in JavaScript.
	maxGeneration int64 = 1e15
)

// Setting describes a board to be made.
type Setting struct {
	Width  int           `json:"width"`
	Height int           `json:"height"`
	Edge   critters.Edge `json:"edge"`
	// Rule is a card's name or a table.
	Rule  string `json:"rule"`
	Scene string `json:"scene"`
	Seed  uint64 `json:"seed"`
}

func newBoard(_ context.Context, s Setting) (Board, error) {
	draw, ok := scenes[s.Scene]
	if !ok {
		return Board{}, game.Refuse("failed", "there is no scene %.40q", s.Scene)
	}
	b, err := emptyBoard(s.Width, s.Height, s.Edge, s.Rule)
	if err != nil {
		return Board{}, err
	}
	draw(b, s.Seed)
	return describe(b), nil
}

// Reshaping moves a board's cells to the middle of another. Those that do not fit are dropped.
type Reshaping struct {
	Board  Board         `json:"board"`
	Width  int           `json:"width"`
	Height int           `json:"height"`
	Edge   critters.Edge `json:"edge"`
	Rule   string        `json:"rule"`
}

func reshape(_ context.Context, r Reshaping) (Board, error) {
	old, err := r.Board.open()
	if err != nil {
		return Board{}, err
	}
	b, err := emptyBoard(r.Width, r.Height, r.Edge, r.Rule)
	if err != nil {
		return Board{}, err
	}
	b.SetGeneration(old.Generation())
	// An odd shift would change what the cells do.
	down, across := (b.Height()-old.Height())/4*2, (b.Width()-old.Width())/4*2
	for c := range old.Cells() {
		if y, x := c.Y+down, c.X+across; 0 <= y && y < b.Height() && 0 <= x && x < b.Width() {
			_ = b.Set(y, x, true) // the frame refuses it
		}
	}
	return describe(b), nil
}

// Edit makes cells live or empty. A torus wraps them, and a frame refuses the whole edit if it would cover one.
type Edit struct {
	Board Board `json:"board"`
	// Cells holds each as y and x.
	Cells [][2]int `json:"cells"`
	Live  bool     `json:"live"`
}

func edit(_ context.Context, e Edit) (Board, error) {
	b, err := e.Board.open()
	if err != nil {
		return Board{}, err
	}
	for _, c := range e.Cells {
		if err := b.Set(c[0], c[1], e.Live); err != nil {
			return Board{}, err
		}
	}
	return describe(b), nil
}

// Run takes a board toward a generation, which may be an earlier one. A far one takes several calls.
type Run struct {
	Board Board `json:"board"`
	To    int   `json:"to"`
}

func advance(_ context.Context, r Run) (Board, error) {
	b, err := r.Board.open()
	if err != nil {
		return Board{}, err
	}
	most := min(maxTicks, maxCellUpdates/(b.Width()*b.Height()))
	if err := b.Step(max(-most, min(most, r.To-b.Generation()))); err != nil {
		return Board{}, err
	}
	return describe(b), nil
}

func read(_ context.Context, rle string) (Board, error) {
	b, err := critters.ParseRLE(rle, critters.ReadOptions{MinSide: roomySide, MaxSide: maxSide})
	if err != nil {
		return Board{}, err
	}
	if generation := int64(b.Generation()); max(generation, -generation) > maxGeneration {
		return Board{}, game.Refuse("too_large", "generation %d is over the limit of %d", generation, maxGeneration)
	}
	return describe(b), nil
}

func write(_ context.Context, board Board) (string, error) {
	b, err := board.open()
	if err != nil {
		return "", err
	}
	return b.RLE(), nil
}
