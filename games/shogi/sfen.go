package shogi

import (
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// maxSFEN is several times the length of the longest position, in bytes.
const maxSFEN = 4096

// ParseSetup reads SFEN of at most 4,096 bytes. It forgives spare spaces, a
// leading "sfen" or "position sfen", hands in any order and a missing move number.
func ParseSetup(b *Board, text string) (Setup, error) {
	if len(text) > maxSFEN {
		return Setup{}, game.Refuse("start_syntax", "the position is longer than %d bytes", maxSFEN)
	}
	fields := strings.Fields(text)
	for _, lead := range []string{"position", "sfen"} {
		if len(fields) > 0 && strings.EqualFold(fields[0], lead) {
			fields = fields[1:]
		}
	}
	if len(fields) < 3 || len(fields) > 4 {
		return Setup{}, game.Refuse("start_syntax", "%.40q is not SFEN: write the ranks, b or w, the hands and a move number", text)
	}
	s := Setup{Board: b, MoveNumber: 1}
	for i, read := range []func(string) error{s.readRanks, s.readMover, s.readHands, s.readMoveNumber}[:len(fields)] {
		if err := read(fields[i]); err != nil {
			return Setup{}, err
		}
	}
	return s, nil
}

func (s *Setup) readRanks(text string) error {
	ranks := strings.Split(text, "/")
	for y, rank := range ranks {
		for rank != "" {
			if '1' <= rank[0] && rank[0] <= '9' {
				s.Pieces, rank = append(s.Pieces, make([]Piece, rank[0]-'0')...), rank[1:]
				continue
			}
			piece, rest := cutPiece(rank)
			if piece == 0 {
				return game.Refuse("start_syntax", "row %d of the position has no piece at %.10q", y+1, rank)
			}
			s.Pieces, rank = append(s.Pieces, piece), rest
		}
		if n := len(s.Pieces) - y*files; n != files {
			return game.Refuse("start_size", "row %d of the position has %d squares, not %d", y+1, n, files)
		}
	}
	if len(ranks) != s.Board.Height() {
		return game.Refuse("start_size", "the position has %d rows, but the board has %d", len(ranks), s.Board.Height())
	}
	return nil
}

// cutPiece reads the piece with which text begins, such as "p" or "+Pv", or returns 0.
func cutPiece(text string) (piece Piece, rest string) {
	rest, promoted := strings.CutPrefix(text, "+")
	if rest == "" {
		return 0, text
	}
	seat, letter := Sente, rest[0]
	if 'a' <= letter && letter <= 'z' {
		seat, letter = Gote, letter-'a'+'A'
	}
	facing := usualFacing(seat)
	rest, turned := strings.CutPrefix(rest[1:], facingMark(facing.Reverse()))
	if turned {
		facing = facing.Reverse()
	}
	piece = NewPiece(seat, roleOf(letter), promoted, facing)
	if piece.Promoted() != promoted || piece.Facing() != facing {
		return 0, text
	}
	return piece, rest
}

func (s *Setup) readMover(text string) error {
	if text != "b" && text != "w" {
		return game.Refuse("start_syntax", "the side to move is b or w, not %.10q", text)
	}
	s.ToMove = game.Seat(strings.Index(moverLetters, text))
	return nil
}

func (s *Setup) readHands(text string) error {
	if text == "-" {
		return nil
	}
	for text != "" {
		letters, count := strings.TrimLeft(text, "0123456789"), uint64(1)
		var err error
		if digits := text[:len(text)-len(letters)]; digits != "" {
			count, err = strconv.ParseUint(digits, 10, 16)
		}
		if err != nil {
			return refuseMaterial()
		}
		piece, _ := cutPiece(letters[:min(len(letters), 1)])
		if piece == 0 || count == 0 {
			return game.Refuse("start_syntax", "the hands have no piece at %.10q: write them as in \"R2Pb\", or \"-\"", text)
		}
		s.Hands[piece.Seat()][piece.Role()] += int(count)
		text = letters[1:]
	}
	return nil
}

func (s *Setup) readMoveNumber(text string) error {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return game.Refuse("start_syntax", "%.20q is not a move number", text)
	}
	s.MoveNumber = max(int(n), 1)
	return nil
}

// moverLetters holds the letter of each seat at its index.
const moverLetters = "bw"

// String returns the setup as SFEN.
func (s Setup) String() string {
	var text strings.Builder
	gap := 0
	for i, piece := range s.Pieces {
		if i > 0 && i%files == 0 {
			text.WriteByte('/')
		}
		if piece == 0 {
			gap++
		}
		if gap > 0 && (piece != 0 || i%files == files-1) {
			text.WriteString(strconv.Itoa(gap))
			gap = 0
		}
		if piece != 0 {
			writePiece(&text, piece)
		}
	}
	text.Write([]byte{' ', moverLetters[s.ToMove&1], ' '})
	s.writeHands(&text)
	return text.String() + " " + strconv.Itoa(max(s.MoveNumber, 1))
}

func writePiece(text *strings.Builder, piece Piece) {
	if !piece.valid() {
		text.WriteByte('?')
		return
	}
	if piece.Promoted() {
		text.WriteByte('+')
	}
	letter := roleLetters[piece.Role()]
	if piece.Seat() == Gote {
		letter += 'a' - 'A'
	}
	text.WriteByte(letter)
	if piece.Facing() != usualFacing(piece.Seat()) {
		text.WriteString(facingMark(piece.Facing()))
	}
}

func (s Setup) writeHands(text *strings.Builder) {
	before := text.Len()
	for seat := Sente; seat <= Gote; seat++ {
		for role := King; role >= Pawn; role-- {
			n := s.Hands[seat][role]
			if n > 1 {
				text.WriteString(strconv.Itoa(n))
			}
			if n > 0 {
				writePiece(text, usual(seat, role))
			}
		}
	}
	if text.Len() == before {
		text.WriteByte('-')
	}
}
