package chess

import (
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Castling is a set of castling rights.
type Castling uint8

// The four rights.
const (
	WhiteKingside Castling = 1 << iota
	WhiteQueenside
	BlackKingside
	BlackQueenside

	allRights Castling = 1<<iota - 1
)

const castlingLetters = "KQkq"

// String returns the rights as FEN has them: "KQkq", or "-" for none.
func (c Castling) String() string {
	var letters []byte
	for i := range len(castlingLetters) {
		if c&(1<<i) != 0 {
			letters = append(letters, castlingLetters[i])
		}
	}
	if letters == nil {
		return "-"
	}
	return string(letters)
}

// ParseCastling reads what [Castling.String] writes, with the letters in any order.
func ParseCastling(text string) (Castling, error) {
	var rights Castling
	if text == "-" {
		return rights, nil
	}
	for _, letter := range text {
		i := strings.IndexRune(castlingLetters, letter)
		if i < 0 || rights&(1<<i) != 0 {
			return 0, game.Refuse("start_syntax", "the castling rights must be some of KQkq, or -, not %.20q", text)
		}
		rights |= 1 << i
	}
	return rights, nil
}

// castle is one of the four castlings. The rook lands on the cell that the king crosses.
type castle struct {
	right                      Castling
	king, kingTo, rook, rookTo surface.Cell
	between                    Set
}

func (b *Board) addCastles(seat game.Seat) {
	home := func(file byte) surface.Cell { return b.cell(file, homeRanks[seat]) }
	b.castles[seat] = [2]castle{
		{
			right: WhiteKingside << (2 * seat),
			king:  home('e'), kingTo: home('g'), rook: home('h'), rookTo: home('f'),
			between: only(home('f')).With(home('g')),
		},
		{
			right: WhiteQueenside << (2 * seat),
			king:  home('e'), kingTo: home('c'), rook: home('a'), rookTo: home('d'),
			between: only(home('b')).With(home('c')).With(home('d')),
		},
	}
	for _, c := range b.castles[seat] {
		b.rightsLost[c.king] |= c.right
		b.rightsLost[c.rook] |= c.right
	}
}

// castleOf returns the castling that a move of a seat's king is, or nil.
func (b *Board) castleOf(seat game.Seat, m Move) *castle {
	for i := range b.castles[side(seat)] {
		if c := &b.castles[side(seat)][i]; m.From() == c.king && m.To() == c.kingTo {
			return c
		}
	}
	return nil
}

// ready reports whether the right remains and the way is clear.
func (c *castle) ready(p *Position) bool {
	return p.castling&c.right != 0 && !c.between.meets(p.occupied())
}

// safe reports whether the king starts, crosses and lands unattacked. Where it
// lands is judged with the rook gone, since a line may run through the corner.
func (c *castle) safe(p *Position) bool {
	after := p.occupied().Minus(only(c.king).With(c.rook)).With(c.rookTo)
	return !p.InCheck() && !p.threatened(c.rookTo, p.occupied()) && !p.threatened(c.kingTo, after)
}
