package chess

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// maxCounter bounds a setup's move number and its count of half moves.
const maxCounter = 1_000_000_000

// Setup is what a FEN says. Nothing about it is checked until [NewPosition].
type Setup struct {
	Board *Board
	// Pieces holds what stands on each cell.
	Pieces   []Piece
	ToMove   game.Seat
	Castling Castling
	// EnPassant is the cell that a pawn has just skipped, or surface.NoCell. It
	// counts only if a capture there is legal.
	EnPassant surface.Cell
	// HalfMoves counts the plies since a capture or a pawn's move.
	HalfMoves int
	// MoveNumber starts at 1, and grows after each move by Black. 0 is taken as 1.
	MoveNumber int
}

// Setup returns the position without its past.
func (p *Position) Setup() Setup {
	return Setup{
		Board:      p.board,
		Pieces:     slices.Clone(p.cells[:p.board.Len()]),
		ToMove:     p.toMove,
		Castling:   p.castling,
		EnPassant:  p.enPassant,
		HalfMoves:  int(p.halfMoves),
		MoveNumber: 1 + (p.firstPly+len(p.past))/2,
	}
}

// NewPosition returns the position that a setup describes, or a refusal whose
// code begins with "start_" and names the first fault.
func NewPosition(s Setup) (*Position, error) {
	if err := s.checkForm(); err != nil {
		return nil, err
	}
	p := &Position{
		board:    s.Board,
		toMove:   s.ToMove,
		ply:      ply{castling: s.Castling, enPassant: surface.NoCell, halfMoves: int32(s.HalfMoves), key: keys.castling[s.Castling]},
		past:     make([]ply, 0, searchRoom),
		firstPly: 2*max(s.MoveNumber-1, 0) + int(s.ToMove),
	}
	if s.ToMove == Black {
		p.key ^= keys.blackToMove
	}
	for c := range s.Board.Cells() {
		if piece := s.Pieces[c]; piece != 0 {
			p.toggle(piece, c)
			if piece.Role() == King {
				p.army(piece.Seat()).king = c
			}
		}
	}
	for _, seat := range []game.Seat{White, Black} {
		if err := p.checkArmy(seat); err != nil {
			return nil, err
		}
	}
	if waiting := opponent(p.toMove); !p.Attackers(p.King(waiting), p.toMove, p.occupied()).Empty() {
		return nil, game.Refuse("start_in_check", "%s is in check, but %s is to move", seatNames[waiting], seatNames[p.toMove])
	}
	if s.Board.Has(s.EnPassant) && p.couldHaveSkipped(s.EnPassant) {
		p.offerEnPassant(s.EnPassant)
	}
	p.findChecksAndPins()
	return p, nil
}

// checkForm refuses values that describe no position at all.
func (s Setup) checkForm() error {
	switch {
	case s.Board == nil:
		return game.Refuse("start_size", "the setup has no board")
	case len(s.Pieces) != s.Board.Len():
		return game.Refuse("start_size", "the board has %d squares, not %d", s.Board.Len(), len(s.Pieces))
	case slices.ContainsFunc(s.Pieces, func(piece Piece) bool { return piece != 0 && !piece.valid() }):
		return game.Refuse("start_syntax", "the setup has a piece that chess lacks")
	case s.ToMove != White && s.ToMove != Black:
		return game.Refuse("start_syntax", "seat %d cannot be the one to move", s.ToMove)
	case s.Castling > allRights:
		return game.Refuse("start_syntax", "the setup has a castling right that chess lacks")
	case min(s.HalfMoves, s.MoveNumber) < 0 || max(s.HalfMoves, s.MoveNumber) > maxCounter:
		return game.Refuse("start_counter", "the counters must be from 0 to %d, not %d and %d", maxCounter, s.HalfMoves, s.MoveNumber)
	}
	return nil
}

// checkArmy refuses one side's men if they cannot stand so.
func (p *Position) checkArmy(seat game.Seat) error {
	b := p.board
	if kings := p.Pieces(seat, King).Len(); kings != 1 {
		return game.Refuse("start_kings", "%s needs one king, not %d", seatNames[seat], kings)
	}
	if stray := p.Pieces(seat, Pawn).And(b.lastRank[White].Or(b.lastRank[Black])); !stray.Empty() {
		c, _ := stray.Pop()
		return game.Refuse("start_pawn_rank", "there is a pawn on %s, but none may stand on rank 1 or 8", b.Name(c))
	}
	for _, c := range b.castles[seat] {
		if p.castling&c.right != 0 && (p.King(seat) != c.king || p.At(c.rook) != NewPiece(seat, Rook)) {
			return game.Refuse("start_castling", "the castling right %v needs the %s king on %s and a rook on %s", c.right, seatNames[seat], b.Name(c.king), b.Name(c.rook))
		}
	}
	return nil
}
