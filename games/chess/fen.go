package chess

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// maxFEN bounds the bytes of a FEN. The longest needs about 160.
const maxFEN = 1024

// absentFields stands in for the fields that a FEN leaves off its end.
var absentFields = [...]string{"", "w", "-", "-", "0", "1"}

// ParseSetup reads a FEN, which has 14 rows on a long board. It forgives spare
// spaces, and fields missing from the end, which it takes from "w - - 0 1".
func ParseSetup(b *Board, text string) (Setup, error) {
	if len(text) > maxFEN {
		return Setup{}, game.Refuse("start_syntax", "a FEN has at most %d bytes, not %d", maxFEN, len(text))
	}
	fields := strings.Fields(text)
	if len(fields) == 0 || len(fields) > len(absentFields) {
		return Setup{}, game.Refuse("start_syntax", "a FEN has 1 to %d fields, not %d", len(absentFields), len(fields))
	}
	fields = append(fields, absentFields[len(fields):]...)
	s := Setup{Board: b}
	var errs [len(absentFields)]error
	s.Pieces, errs[0] = b.parseRows(fields[0])
	s.ToMove, errs[1] = parseMover(fields[1])
	s.Castling, errs[2] = ParseCastling(fields[2])
	s.EnPassant, errs[3] = b.parseEnPassant(fields[3])
	s.HalfMoves, errs[4] = parseCounter(fields[4])
	s.MoveNumber, errs[5] = parseCounter(fields[5])
	for _, err := range errs {
		if err != nil {
			return Setup{}, err
		}
	}
	return s, nil
}

func (b *Board) parseRows(text string) ([]Piece, error) {
	rows := strings.Split(text, "/")
	pieces := make([]Piece, 0, b.Len())
	ends := make([]int, len(rows))
	for i, row := range rows {
		for _, letter := range row {
			switch piece := strings.IndexRune(pieceLetters, letter); {
			case letter >= '1' && letter <= '9':
				pieces = append(pieces, make([]Piece, letter-'0')...)
			case piece >= 0 && Piece(piece).valid():
				pieces = append(pieces, Piece(piece))
			default:
				return nil, game.Refuse("start_syntax", "%q is neither a piece nor a count of empty squares", letter)
			}
		}
		ends[i] = len(pieces)
	}
	if len(rows) != b.Height() {
		return nil, game.Refuse("start_size", "the %s board has %d ranks, not %d", b.Surface(), b.Height(), len(rows))
	}
	for i, end := range ends {
		if squares := end - i*files; squares != files {
			return nil, game.Refuse("start_size", "rank %d needs %d squares, not %d", b.Height()-i, files, squares)
		}
	}
	return pieces, nil
}

func parseMover(text string) (game.Seat, error) {
	switch text {
	case "w":
		return White, nil
	case "b":
		return Black, nil
	}
	return game.NoSeat, game.Refuse("start_syntax", "the side to move must be w or b, not %.20q", text)
}

func (b *Board) parseEnPassant(text string) (surface.Cell, error) {
	if text == "-" {
		return surface.NoCell, nil
	}
	c, err := b.Parse(text)
	if err != nil {
		return c, game.Refuse("start_syntax", "the en passant field must be a square or -, not %.20q", text)
	}
	return c, nil
}

func parseCounter(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, game.Refuse("start_syntax", "a counter must be a number, not %.20q", text)
	}
	return n, nil
}

// String returns the setup as FEN.
func (s Setup) String() string {
	var rows []byte
	for i, piece := range s.Pieces {
		if i > 0 && i%files == 0 {
			rows = append(rows, '/')
		}
		switch {
		case piece != 0:
			rows = append(rows, piece.letter())
		case i%files > 0 && s.Pieces[i-1] == 0:
			rows[len(rows)-1]++
		default:
			rows = append(rows, '1')
		}
	}
	mover, enPassant := "w", "-"
	if s.ToMove == Black {
		mover = "b"
	}
	if s.Board != nil && s.Board.Has(s.EnPassant) {
		enPassant = s.Board.Name(s.EnPassant)
	}
	return fmt.Sprintf("%s %s %v %s %d %d", rows, mover, s.Castling, enPassant, s.HalfMoves, s.MoveNumber)
}
