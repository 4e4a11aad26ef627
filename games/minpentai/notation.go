package minpentai

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// kindLetters is indexed by Kind.
const kindLetters = "??TSXG"

// Action writes one seat's placements as its turn, sorted by square.
func (b *Board) Action(draft []Placement) string {
	if len(draft) == 0 {
		return Pass
	}
	sorted := append(make([]Placement, 0, turnPoints), draft...)
	slices.SortFunc(sorted, comparePlacements)
	return string(b.appendPieces(make([]byte, 0, 64), sorted, ' '))
}

func (b *Board) appendPieces(text []byte, pieces []Placement, separator byte) []byte {
	for i, piece := range pieces {
		if i > 0 {
			text = append(text, separator)
		}
		text = appendPoint(append(text, kindLetters[piece.Kind]), b.Point(piece.Cell))
		if piece.Kind == Glider {
			text = append(append(text, ':'), piece.Heading.String()...)
		}
	}
	return text
}

func appendPoint(text []byte, at Point) []byte {
	text = append(strconv.AppendInt(text, int64(at.X), 10), ',')
	return strconv.AppendInt(text, int64(at.Y), 10)
}

// parseDraft reads Pass or a seat's placements, whether or not they are legal.
func (b *Board) parseDraft(seat game.Seat, action string) ([]Placement, error) {
	if action == Pass {
		return nil, nil
	}
	draft := make([]Placement, 0, turnPoints)
	for word := range strings.SplitSeq(action, " ") {
		piece, ok := parsePiece(seat, word)
		if !ok || piece.Kind == Cracked {
			return nil, game.Refuse("bad_action", "%.40q is not a placement: write them as T4,3 S2,2 G4,0:E, or - for none", word)
		}
		if len(draft) == turnPoints {
			return nil, game.Refuse("over_budget", "the pieces cost more than a turn's %d points", turnPoints)
		}
		placement, err := b.placement(piece)
		if err != nil {
			return nil, err
		}
		draft = append(draft, placement)
	}
	return draft, nil
}

// parsePiece reads a word such as "T4,3" or "G4,0:E".
func parsePiece(seat game.Seat, word string) (piece Piece, ok bool) {
	if word == "" {
		return piece, false
	}
	kind := strings.IndexByte(kindLetters, word[0])
	square, heading, headed := strings.Cut(word[1:], ":")
	at, ok := parsePoint(square)
	if !ok || kind < int(Tower) || headed != (kind == int(Glider)) {
		return piece, false
	}
	piece = Piece{Kind: Kind(kind), Seat: seat, Point: at}
	if headed {
		piece.Heading = new(surface.Dir)
		ok = piece.Heading.UnmarshalText([]byte(heading)) == nil
	}
	return piece, ok
}

func parsePoint(text string) (Point, bool) {
	column, row, _ := strings.Cut(text, ",")
	x, okX := parseNumber(column)
	y, okY := parseNumber(row)
	return Point{x, y}, okX && okY
}

// parseNumber reads up to three digits, with no sign and no leading zero.
func parseNumber(text string) (n int, ok bool) {
	if text == "" || len(text) > 3 || len(text) > 1 && text[0] == '0' {
		return 0, false
	}
	for _, digit := range []byte(text) {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		n = 10*n + int(digit-'0')
	}
	return n, true
}

// tidy forgives a person's case and spacing, and takes "pass" for Pass.
func tidy(typed string) string {
	words := strings.Join(strings.Fields(strings.ReplaceAll(typed, ";", " ")), " ")
	switch lower := strings.ToLower(words); lower {
	case "pass":
		return Pass
	case Resign, Forfeit:
		return lower
	}
	return strings.ToUpper(strings.NewReplacer(", ", ",", ": ", ":").Replace(words))
}
