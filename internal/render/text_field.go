package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

const (
	styleLit   = "48;5;23"
	styleUnlit = "48;5;234"
	styleRock  = "38;5;247"
)

// fieldSeats holds the letter and the terminal style of each seat.
var fieldSeats = [...]struct{ letter, style string }{
	{"C", "1;38;5;87"}, {"A", "1;38;5;214"}, {"R", "1;38;5;211"}, {"L", "1;38;5;155"},
}

func (t textBoard) fieldCell(c surface.Cell) string {
	ground, blank := styleUnlit, "   "
	if t.Field.Lit[c] {
		ground, blank = styleLit, " . "
	}
	i := slices.IndexFunc(t.Field.Pieces, func(p diagram.Piece) bool { return p.Cell == c })
	switch {
	case i < 0:
		return t.paint(ground+";"+styleRock, blank)
	case t.Field.Pieces[i].Kind == minpentai.Rock:
		return t.paint(ground+";"+styleRock, "@@@")
	}
	piece := t.Field.Pieces[i]
	return t.paint(ground+";"+fieldSeats[piece.Seat].style, pieceText(piece))
}

func pieceText(p diagram.Piece) string {
	letter := fieldSeats[p.Seat].letter
	switch {
	case p.Remembered:
		return "(" + letter + ")"
	case p.Kind == minpentai.Tower:
		return "[" + letter + "]"
	case p.Kind == minpentai.Square:
		return "#" + strings.ToLower(letter) + "#"
	case p.Kind == minpentai.Cracked:
		return "/" + strings.ToLower(letter) + "/"
	}
	return fmt.Sprintf("%s%-2v", strings.ToLower(letter), p.Heading)
}
