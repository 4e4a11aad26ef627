package critters

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"unicode"

	"github.com/tabletope/tabletope/game"
)

// maxRunBytes is twice what the largest board takes at a letter a cell.
const maxRunBytes = 2 * MaxSide * MaxSide

// runReader reads a pattern's cells into rows that grow as live ones are found,
// so that memory follows the cells and not what a header claims.
type runReader struct {
	*header
	down, across *axis
	line         int
	at           Cell
	rows         [][]byte // a bit a cell
	aligned      bool     // an emulated pattern's first mark has been seen
}

func (r *runReader) refuse(code, format string, args ...any) error {
	return game.Refuse(code, "line %d: %s", r.line, fmt.Sprintf(format, args...))
}

func (r *runReader) read(in *bufio.Reader) error {
	const none = -1
	count, inComment, previous := none, false, rune(0)
	for range maxRunBytes {
		c, _, err := in.ReadRune()
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return err
		case err != nil || c == '!' && !inComment:
			if count != none {
				return r.refuse("bad_rle", "the pattern ends in the middle of a run, after the count %d", count)
			}
			return nil
		case c == '\r' || c == '\n':
			if inComment = false; c == '\r' || previous != '\r' {
				r.line++
			}
		case inComment:
		case c == '#':
			if next, _ := in.Peek(2); r.mcell && isMCellData("#"+string(next)) {
				_, _ = in.Discard(2) // they have been seen
			} else {
				inComment = true
			}
		case '0' <= c && c <= '9':
			if count = 10*max(count, 0) + int(c-'0'); count > MaxSide {
				return r.refuse("too_large", "a count is over the limit of %d", MaxSide)
			}
		case unicode.IsSpace(c):
		default:
			if err := r.run(max(count, 1), c); err != nil { // as in Golly, a count of 0 is none
				return err
			}
			count = none
		}
		previous = c
	}
	return game.Refuse("too_large", "the pattern is over the limit of %d characters", maxRunBytes)
}

func (r *runReader) run(count int, tag rune) error {
	live := false
	switch letter := unicode.ToLower(tag); {
	case tag == '$':
		r.at = Cell{Y: min(r.at.Y+count, MaxSide)}
		return nil
	case tag == '.':
	case r.emulated() && 'a' <= letter && letter <= 'd':
		// These are raw cells, so the display is their complement at odd generations.
		live = (letter >= 'c') != (r.generation&1 == 1)
		if letter == 'a' || letter == 'c' {
			if err := r.mark(count); err != nil {
				return err
			}
		}
	case r.emulated():
		return r.refuse("bad_rle", "%q is not one of this rule's cells, A to D", tag)
	case letter == 'o' || letter == 'a':
		live = true
	case letter != 'b':
		return r.refuse("bad_rle", "%q is not a cell: b or . is empty, o or A is live, and $ ends a row", tag)
	}
	if live {
		if err := r.fill(count); err != nil {
			return err
		}
	}
	r.at.X = min(r.at.X+count, MaxSide) // empty cells past the edge do no harm
	return nil
}

// mark takes an emulated cell that is the top-left of a block in the next cut.
// The first one moves the pattern onto the board's cut, and the rest must agree.
func (r *runReader) mark(count int) error {
	dy, dx := (r.down.corner+r.at.Y+r.generation)&1, (r.across.corner+r.at.X+r.generation)&1
	if count > 1 || r.aligned && dy|dx != 0 {
		return r.refuse("bad_rle", "the cells A and C must lie two apart, at the corners of the blocks")
	}
	r.down.corner, r.across.corner, r.aligned = r.down.corner-dy, r.across.corner-dx, true
	return nil
}

func (r *runReader) fill(count int) error {
	y, end := r.at.Y, r.at.X+count
	for _, side := range [...]struct {
		*axis
		needs int
		name  string
	}{{r.down, y + 1, "rows"}, {r.across, end, "columns"}} {
		switch {
		case side.needs <= side.room():
			side.extent = max(side.extent, side.needs)
		case side.board != 0:
			return r.refuse("off_board", "the pattern needs more than the board's %d %s", side.board, side.name)
		default:
			return r.refuse("too_large", "the pattern is over the limit of %d %s", side.limit, side.name)
		}
	}
	r.rows = lengthen(r.rows, y+1)
	row := lengthen(r.rows[y], (end+7)/8)
	for x := r.at.X; x < end; x++ {
		row[x>>3] |= 1 << (x & 7)
	}
	r.rows[y] = row
	return nil
}

func lengthen[T any](s []T, n int) []T { return append(s, make([]T, max(0, n-len(s)))...) }
