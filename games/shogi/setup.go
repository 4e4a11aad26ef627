package shogi

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// The limits of a start. No move adds a piece, so they bound every later hand too.
const (
	maxPieces     = maxCells
	maxMoveNumber = 1_000_000
)

// Setup is an arrangement of pieces that nothing has checked. [NewPosition] does.
type Setup struct {
	Board *Board
	// Pieces holds what stands on each cell.
	Pieces []Piece
	// Hands counts the pieces in hand, by seat and role.
	Hands  [2][Roles]int
	ToMove game.Seat
	// MoveNumber counts both seats' moves from 1. 0 is taken as 1.
	MoveNumber int
}

// NewPosition returns the position that a setup describes, or says why play
// cannot start there. A seat may have no king. There may be 162 pieces in all,
// on the board and in hand, and the move number may be up to 1,000,000.
func NewPosition(s Setup) (*Position, error) {
	if err := s.checkShape(); err != nil {
		return nil, err
	}
	if err := s.checkMaterial(); err != nil {
		return nil, err
	}
	p := &Position{board: s.Board, toMove: s.ToMove, firstMove: max(s.MoveNumber, 1), hands: s.Hands}
	p.kings = [2]surface.Cell{surface.NoCell, surface.NoCell}
	for c := range s.Board.Cells() {
		if s.Pieces[c] == 0 {
			continue
		}
		if err := p.admit(s.Pieces[c], c); err != nil {
			return nil, err
		}
		p.put(s.Pieces[c], c)
	}
	if waiting := opponent(p.toMove); p.kingAttacked(waiting) {
		return nil, game.Refuse("start_in_check", "%s is in check, but it is %s's move", seatNames[waiting], seatNames[p.toMove])
	}
	p.history = newHistory(p.wholeKey(), p.kingAttacked(p.toMove))
	return p, nil
}

func (s Setup) checkShape() error {
	switch {
	case s.Board == nil:
		return game.Refuse("start_size", "the position has no board")
	case len(s.Pieces) != s.Board.Len():
		return game.Refuse("start_size", "the position has %d squares, but the board has %d", len(s.Pieces), s.Board.Len())
	case s.ToMove != Sente && s.ToMove != Gote:
		return game.Refuse("start_syntax", "there is no seat %d to move", s.ToMove)
	case s.MoveNumber < 0 || s.MoveNumber > maxMoveNumber:
		return game.Refuse("start_syntax", "the move number must be from 1 to %d, not %d", maxMoveNumber, s.MoveNumber)
	}
	return nil
}

func (s Setup) checkMaterial() error {
	total := 0
	for _, piece := range s.Pieces {
		if piece != 0 {
			total++
		}
	}
	for seat, hand := range s.Hands {
		for role := range Roles {
			n := hand[role]
			if n < 0 || n > 0 && (role == NoRole || role == King) {
				return game.Refuse("start_hand", "the hand of %s cannot hold %d of the role %s", seatNames[seat], n, role)
			}
			total += min(n, maxPieces+1)
		}
	}
	if total > maxPieces {
		return refuseMaterial()
	}
	return nil
}

func refuseMaterial() error {
	return game.Refuse("start_material", "there are more than %d pieces on the board and in hand", maxPieces)
}

// admit says why a start may not have piece on c beside those already placed.
func (p *Position) admit(piece Piece, c surface.Cell) error {
	b, seat := p.board, piece.Seat()
	switch {
	case !piece.valid():
		return game.Refuse("start_syntax", "%d, on %s, is not a piece", piece, b.Name(c))
	case piece.Role() == King && p.kings[seat] != surface.NoCell:
		return game.Refuse("start_kings", "%s has kings on both %s and %s", seatNames[seat], b.Name(p.kings[seat]), b.Name(c))
	case !b.layout.twoWay && piece.Facing() != usualFacing(seat):
		return game.Refuse("start_facing", "the %s on %s faces backward, which this board does not allow", piece.noun(), b.Name(c))
	case !b.movers[piece].alive.Has(c):
		return game.Refuse("start_dead_piece", "the %s on %s could never move", piece.noun(), b.Name(c))
	case piece.isPawn() && p.pawnFiles(piece).Has(c):
		return game.Refuse("start_two_pawns", "%s has two unpromoted pawns that face the same way on file %c", seatNames[seat], b.Name(c)[0])
	}
	return nil
}
