package critters

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// ReadOptions overrides what a file says. A zero field leaves the choice to it.
type ReadOptions struct {
	Width, Height int
	// Edge is [Torus] if the file does not say either.
	Edge Edge
	// Rule is Critters if the file does not say either.
	Rule Rule
	// MaxSide lowers the limit on the board's sides from [MaxSide].
	MaxSide int
	// MinSide gives room to a pattern that says nothing of its board: it is put
	// in the middle of one whose sides are at least so long.
	MinSide int
}

// ReadRLE reads a pattern as Golly and MCell write it, in any spacing, letter
// case and line ends, and checks each count against the board before storing it.
//
// Without a stated board, the pattern's box is the board. The pattern keeps its
// position if it can, and always the parities of that and of its generation,
// which decide what it does.
func ReadRLE(r io.Reader, options ReadOptions) (*Board, error) {
	start, err := io.ReadAll(io.LimitReader(r, maxHeaderBytes))
	if err != nil {
		return nil, err
	}
	h, rest, err := readHeader(string(start))
	if err != nil {
		return nil, err
	}
	rule := options.Rule
	if rule == (Rule{}) {
		if rule, err = h.parseRule(); err != nil {
			return nil, err
		}
	}
	limit := MaxSide
	if options.MaxSide > 0 {
		limit = min(limit, options.MaxSide)
	}
	edge := cmp.Or(options.Edge, h.edge, Torus)
	down := axis{board: cmp.Or(options.Height, h.board.Y), corner: h.corner.Y, claimed: h.box.Y, limit: limit}
	across := axis{board: cmp.Or(options.Width, h.board.X), corner: h.corner.X, claimed: h.box.X, limit: limit}
	if down.least() > limit || across.least() > limit {
		return nil, tooLarge(across.least(), down.least(), limit)
	}
	if min(down.board, across.board) < 0 {
		return nil, game.Refuse("bad_size", "a board's side cannot be negative")
	}

	runs := runReader{header: h, down: &down, across: &across, line: h.lines + 1}
	data := io.MultiReader(bytes.NewReader(start[len(start)-len(rest):]), r)
	if err := runs.read(bufio.NewReader(data)); err != nil {
		return nil, err
	}
	centred := min(h.corner.Y, h.corner.X) < 0
	for _, a := range []*axis{&down, &across} {
		bare := a.board == 0 && h.edge == "" && !h.wholeBoard
		if a.place(edge, centred); bare {
			a.widen(min(options.MinSide, limit))
		}
	}
	if max(down.board, across.board) > limit {
		return nil, tooLarge(across.board, down.board, limit)
	}
	b, err := NewBoard(across.board, down.board, edge, rule)
	if err != nil {
		return nil, err
	}
	b.generation = h.generation
	for y, row := range runs.rows {
		for x := range ones(row) {
			if err := b.Set(down.corner+y, across.corner+x, true); err != nil {
				return nil, err
			}
		}
	}
	return b, nil
}

// ParseRLE is [ReadRLE] for text.
func ParseRLE(text string, options ReadOptions) (*Board, error) {
	return ReadRLE(strings.NewReader(text), options)
}

// axis is the rows or the columns of a pattern on its way to a board.
type axis struct {
	board   int // the board's side, or 0 while it is unknown
	corner  int // where the pattern starts
	claimed int // the pattern's side by its header, which may be wrong
	extent  int // its side by its live cells
	limit   int
}

// least is the side that the board must have, before any cell is read.
func (a *axis) least() int { return cmp.Or(a.board, a.claimed) }

// room is the greatest extent that could fit.
func (a *axis) room() int { return cmp.Or(a.board, a.limit) }

// place settles the corner and the side. It moves the corner only by even
// distances. Negative coordinates are Golly's, whose origin is in the middle.
func (a *axis) place(edge Edge, centred bool) {
	if a.board != 0 {
		if centred {
			a.corner += roundUpToEven(a.board / 2)
		}
		return
	}
	side := max(a.claimed, a.extent, 1)
	if centred || a.corner < 0 || a.corner+side > a.limit {
		a.corner = a.corner&1 + edge.margin()
	}
	if a.corner > 0 || a.claimed == 0 {
		side += edge.margin() // the box is the pattern's alone, and has no room for a frame
	}
	a.board = roundUpToEven(a.corner + side)
}

// widen lengthens the side, about equally at both ends.
func (a *axis) widen(side int) {
	spare := max(0, roundUpToEven(side)-a.board)
	a.corner += spare / 4 * 2
	a.board += spare
}

func roundUpToEven(n int) int { return n + n&1 }
