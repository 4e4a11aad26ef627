package critters

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// maxPieceSide is the side of the largest box that a card's piece may have.
const maxPieceSide = 8

// Validate refuses a card unless its rule is valid, its sigil and post never
// change, and its gliders and rams fly their own way, repeating within a bell.
func (c Card) Validate() error {
	refuse := func(format string, args ...any) error {
		return game.Refuse("bad_card", "card %.40q: "+format, append([]any{c.Name}, args...)...)
	}
	if c.Name == "" {
		return refuse("it needs a name")
	}
	if err := c.Rule.Validate(); err != nil {
		return err
	}
	if n := len(c.Census); n == 0 || !slices.IsSorted(c.Census) || c.Census[0] < 1 || c.Census[n-1] > BellGenerations {
		return refuse("its census must be generations from 1 to %d, in order", BellGenerations)
	}
	for _, p := range slices.Concat([]Pattern{c.Sigil, c.Post}, c.Glider[:], c.Ram[:]) {
		if !p.isPiece() {
			return refuse("%.80q is not a box of o and . with a live cell and sides of at most %d", p, maxPieceSide)
		}
	}
	for _, p := range []Pattern{c.Sigil, c.Post} {
		if !c.Rule.Still(p) {
			return refuse("%s must never change, but does", p)
		}
	}
	for d := North; d <= West; d++ {
		for _, p := range []Pattern{c.Glider[d], c.Ram[d]} {
			if _, moved := c.Rule.Period(p, BellGenerations); !d.leadsTo(moved) {
				return refuse("%s does not fly %v", p, d)
			}
		}
	}
	return nil
}

func (p Pattern) isPiece() bool {
	for row := range strings.SplitSeq(string(p), "/") {
		if len(row) != p.Width() || strings.Trim(row, "o.") != "" {
			return false
		}
	}
	return p.Population() > 0 && max(p.Height(), p.Width()) <= maxPieceSide
}

func (d Direction) leadsTo(c Cell) bool {
	return [...]bool{c.X == 0 && c.Y < 0, c.Y == 0 && c.X > 0, c.X == 0 && c.Y > 0, c.Y == 0 && c.X < 0}[d]
}

// alone returns a piece on a board whose edge it cannot reach in so many
// generations, and its anchor. It returns nil if there can be no such board.
func (r Rule) alone(p Pattern, generations int) (b *Board, anchor int) {
	anchor = (generations + FrameWidth) | 1
	b, err := NewBoard(roundUpToEven(2*anchor+p.Width()), roundUpToEven(2*anchor+p.Height()), Frame, r)
	if err != nil || b.Stamp(anchor, anchor, p) != nil {
		return nil, 0
	}
	return b, anchor
}

// Still reports whether a lone piece, stamped as a [Card] says, never changes.
func (r Rule) Still(p Pattern) bool {
	b, _ := r.alone(p, 2)
	if b == nil {
		return false
	}
	start := b.Clone()
	for range 2 {
		if b.run(1); !b.Equal(start) {
			return false
		}
	}
	return true
}

// Period returns after how many generations a lone piece, stamped as a [Card]
// says, next has its shape on the same cut, and how far it has then moved.
// The period is 0 if that takes more than limit.
func (r Rule) Period(p Pattern, limit int) (period int, moved Cell) {
	b, anchor := r.alone(p, limit)
	if b == nil {
		return 0, Cell{}
	}
	start := b.firstCell()
	for period = 2; period <= limit; period += 2 {
		if b.run(2); b.Population() != p.Population() {
			continue
		}
		now := b.firstCell()
		moved = Cell{now.Y - start.Y, now.X - start.X}
		if (moved.Y|moved.X)&1 == 0 && b.Whole(anchor+moved.Y, anchor+moved.X, p) {
			return period, moved
		}
	}
	return 0, Cell{}
}

func (b *Board) firstCell() Cell {
	for c := range b.Cells() {
		return c
	}
	return Cell{}
}
