package kifu

import (
	"regexp"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/surface"
)

const csaHand = "00"

var csaPieces = map[string]notation.Kind{
	"FU": {Role: shogi.Pawn}, "TO": {Role: shogi.Pawn, Promoted: true},
	"KY": {Role: shogi.Lance}, "NY": {Role: shogi.Lance, Promoted: true},
	"KE": {Role: shogi.Knight}, "NK": {Role: shogi.Knight, Promoted: true},
	"GI": {Role: shogi.Silver}, "NG": {Role: shogi.Silver, Promoted: true},
	"KA": {Role: shogi.Bishop}, "UM": {Role: shogi.Bishop, Promoted: true},
	"HI": {Role: shogi.Rook}, "RY": {Role: shogi.Rook, Promoted: true},
	"KI": {Role: shogi.Gold}, "OU": {Role: shogi.King},
}

var (
	csaRow      = regexp.MustCompile(`^` + strings.Repeat(`(\*|[+-][A-Z]{2})`, shogiFiles) + `$`)
	csaPlacings = regexp.MustCompile(`^(?:(?:00|[1-9][1-9])[A-Z]{2})*$`)
)

func csaSquare(digits string) string { return notation.SquareName(digits[:1], digits[1:]) }

// csaStart is the first position. Its setup has no board until a statement describes one.
type csaStart struct {
	setup shogi.Setup
	// rows has a bit for each rank that has been drawn.
	rows   uint
	toMove *game.Seat
}

func planeStart() shogi.Setup {
	b, _ := shogi.NewBoard(surface.Plane) // shogi has that board
	return b.Start()
}

// readPosition takes the letter after P, and the rest of the statement without spaces.
func (p *csaParser) readPosition(kind byte, text string) {
	switch {
	case kind == 'I':
		p.setup = planeStart()
	case p.setup.Board == nil && text == "":
		return
	case p.setup.Board == nil:
		p.setup = planeStart()
		clear(p.setup.Pieces)
	}
	switch {
	case kind >= '1' && kind <= '9':
		p.readRow(int(kind-'1'), text)
	case !csaPlacings.MatchString(text):
		p.damaged(`should list squares and pieces, as in "P%c82HI"`, kind)
	default:
		for ; text != ""; text = text[4:] {
			p.place(kind, text[:2], text[2:4])
		}
	}
}

func (p *csaParser) readRow(y int, text string) {
	m := csaRow.FindStringSubmatch(text)
	if m == nil {
		p.damaged("should draw %d squares", shogiFiles)
		return
	}
	p.rows |= 1 << y
	for x, square := range m[1:] {
		var piece shogi.Piece
		if square != "*" {
			piece = p.piece(square[0], square[1:])
		}
		p.setup.Pieces[p.setup.Board.At(x, y)] = piece
	}
}

func (p *csaParser) piece(sign byte, name string) shogi.Piece {
	kind, ok := csaPieces[name]
	if !ok {
		p.damaged("has %q, which is no piece", name)
	}
	return newPiece(sign == '-', kind, false)
}

// place puts a piece of the signed seat on a square or in hand, or for I takes it off the board.
func (p *csaParser) place(sign byte, square, name string) {
	c, offBoard := p.setup.Board.Parse(csaSquare(square))
	switch {
	case sign == 'I' && (offBoard != nil || notation.KindOf(p.setup.Pieces[c]) != csaPieces[name]):
		p.damaged("takes away %s%s, which is not there", square, name)
	case sign == 'I':
		p.setup.Pieces[c] = 0
	case offBoard == nil:
		p.setup.Pieces[c] = p.piece(sign, name)
	case name == "AL":
		dealRest(&p.setup, csaSeat(sign))
	case csaPieces[name].Promoted:
		p.damaged("has %q, which cannot be in a hand", name)
	default:
		p.setup.Hands[csaSeat(sign)][p.piece(sign, name).Role()]++
	}
}

func (p *csaParser) applyStart() {
	if p.setup.Board == nil {
		p.setup = planeStart()
	}
	if everyRow := uint(1)<<p.setup.Board.Height() - 1; p.rows != 0 && p.rows != everyRow {
		p.draft.fail(game.Refuse("start_size", "the diagram lacks one of its lines P1 to P9"))
	}
	if p.toMove != nil {
		p.setup.ToMove = *p.toMove
	}
	p.draft.start = p.setup.String()
}
