package season

import (
	"encoding/binary"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

func emptyBoard(card *critters.Card) *critters.Board {
	board, _ := critters.NewBoard(Side, Side, critters.Frame, card.Rule) // the size and every card's rule are sound
	return board
}

// piece returns what a move stamps, which may be nothing.
func (s *state) piece(m move) critters.Pattern {
	switch m.verb {
	case plant, repair:
		return s.card.Sigil
	case glider:
		return s.card.Glider[m.direction]
	case ram:
		return s.card.Ram[m.direction]
	case post:
		return s.card.Post
	}
	return ""
}

func (s *state) cells(m move) int { return s.piece(m).Population() }

// fits returns the refusal of a piece's place by the board alone.
func (s *state) fits(m move) error {
	const first, last = critters.FrameWidth, Side - critters.FrameWidth - 1
	height, width, gap := s.piece(m).Height(), s.piece(m).Width(), s.Clearance
	switch {
	case m.y%2 == 0 || m.x%2 == 0:
		return game.Refuse("off_grid", "a piece is placed at an odd row and column, not at (%d, %d)", m.y, m.x)
	case min(m.y, m.x) < first || max(m.y+height, m.x+width)-1 > last:
		return game.Refuse("off_board", "a %s at (%d, %d) would not lie within rows and columns %d to %d", m.verb, m.y, m.x, first, last)
	case !s.board.Empty(m.y-gap, m.x-gap, height+2*gap, width+2*gap):
		return game.Refuse("too_close", "a %s at (%d, %d) would be within %d cells of a live one", m.verb, m.y, m.x, gap)
	}
	return nil
}

// stamp puts the piece of a legal move on the board, and returns its anchor.
func (s *state) stamp(m move) (y, x int) {
	y, x = m.y, m.x
	if m.verb == plant || m.verb == repair {
		y, x = Anchor(m.site)
		s.board.Clear(y-y%plot, x-x%plot, plot, plot)
	}
	_ = s.board.Stamp(y, x, s.piece(m)) // a legal piece is clear of the frame
	return y, x
}

// Cells is a board at rest, in few bytes: for each live cell, row by row, the
// number of empty ones since the last, as a varint.
type Cells []byte

func cellsOf(board *critters.Board) Cells {
	cells, next := make(Cells, 0, board.Population()*9/8), 0
	for cell := range board.Cells() {
		at := cell.Y*Side + cell.X
		cells, next = binary.AppendUvarint(cells, uint64(at-next)), at+1
	}
	return cells
}

// Board returns the cells on a board that runs the rule of the named card.
func (c Cells) Board(cardName string) (*critters.Board, error) {
	card, err := critters.CardNamed(cardName)
	if err != nil {
		return nil, err
	}
	board := emptyBoard(&card)
	for at := 0; len(c) > 0; at++ {
		gap, size := binary.Uvarint(c)
		if size <= 0 || gap >= Side*Side {
			return nil, game.Refuse("bad_view", "the cells of this view are broken")
		}
		c, at = c[size:], at+int(gap)
		if err := board.Set(at/Side, at%Side, true); err != nil {
			return nil, err
		}
	}
	return board, nil
}
