package critters

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
)

const (
	rleLineLength = 70
	// frameComment marks a framed board, for which RLE has no notation.
	frameComment = "#C edge = frame"
)

// RLE returns what [Board.WriteRLE] writes.
func (b *Board) RLE() string {
	var text strings.Builder
	_ = b.WriteRLE(&text) // a Builder never fails
	return text.String()
}

// WriteRLE writes the whole board from its own corner, with its generation, size,
// rule and edge, so that [ReadRLE] returns the same board.
func (b *Board) WriteRLE(w io.Writer) error {
	header := fmt.Sprintf("#CXRLE Pos=0,0 Gen=%d\n", b.generation)
	if b.edge == Frame {
		header += frameComment + "\n"
	}
	return b.writeRLE(w, header+fmt.Sprintf("x = %d, y = %d, rule = %v\n", b.width, b.height, b.rule))
}

// WriteGollyRLE is [Board.WriteRLE] with the origin in the middle and the size in
// the rule's name, so that Golly's Margolus script wraps as the board does.
// It refuses any board but a torus whose sides are multiples of 4.
func (b *Board) WriteGollyRLE(w io.Writer) error {
	if b.edge != Torus || (b.width|b.height)&3 != 0 {
		return game.Refuse("bad_size", "Golly runs only a torus whose sides are multiples of 4, not a %s of %d by %d", b.edge, b.width, b.height)
	}
	generation := b.generation
	if generation < 0 {
		generation &= 1 // Golly has no past
	}
	return b.writeRLE(w, fmt.Sprintf("#CXRLE Pos=%d,%d Gen=%d\nx = %[4]d, y = %[5]d, rule = %v:T%[4]d,%[5]d\n",
		-b.width/2, -b.height/2, generation, b.width, b.height, b.rule))
}

func (b *Board) writeRLE(w io.Writer, header string) error {
	out := runWriter{Writer: bufio.NewWriter(w)}
	_, _ = out.WriteString(header) // Flush reports the first error
	var next Cell                  // just after the last live cell
	live := 0                      // how many before next are not yet written
	for c := range b.Cells() {
		if c != next {
			out.run(live, 'o')
			if live = 0; c.Y > next.Y {
				out.run(c.Y-next.Y, '$')
				next.X = 0
			}
			out.run(c.X-next.X, 'b')
		}
		live, next = live+1, Cell{c.Y, c.X + 1}
	}
	out.run(live, 'o')
	out.run(1, '!')
	_ = out.WriteByte('\n')
	return out.Flush()
}

// runWriter breaks lines between runs.
type runWriter struct {
	*bufio.Writer
	column int
	text   []byte
}

func (w *runWriter) run(count int, tag byte) {
	if count == 0 {
		return
	}
	if w.text = w.text[:0]; count > 1 {
		w.text = strconv.AppendInt(w.text, int64(count), 10)
	}
	w.text = append(w.text, tag)
	if w.column += len(w.text); w.column > rleLineLength {
		_ = w.WriteByte('\n')
		w.column = len(w.text)
	}
	_, _ = w.Write(w.text)
}
