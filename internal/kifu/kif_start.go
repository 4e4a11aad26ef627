package kifu

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/surface"
)

const (
	shogiFiles = 9
	// maxRows is the height of the tallest board.
	maxRows = 18
)

// kifStart is what a header says of the first position.
type kifStart struct {
	handicap string
	rows     int
	pieces   []shogi.Piece
	hands    [2][shogi.Roles]int
	// restTo is the seat that holds every piece left over, and toMove the one named to move.
	restTo, toMove *game.Seat
	firstNumber    int
}

var (
	// In a diagram v marks Gote's pieces. On a glued board ↓ marks Sente's that face down, and ↑ Gote's that face up.
	kifSquare = regexp.MustCompile(`([vV↑↓]?)(成?[^\s\p{Zs}])`)
	kifHeld   = regexp.MustCompile(`(\S)([一二三四五六七八九十百]+|\d{1,3})?`)
	kifPlayed = regexp.MustCompile(`^手数[=＝]\s*(\d{1,7})`)
)

func (p *kifParser) readDiagram(line string) {
	if seat, ok := kifSeats[strings.TrimSuffix(line, "番")]; ok && strings.HasSuffix(line, "番") && p.next == 0 {
		p.toMove = &seat
	} else if m := kifPlayed.FindStringSubmatch(line); m != nil && p.next == 0 {
		played, _ := strconv.Atoi(m[1]) // at most seven digits
		p.firstNumber = played + 1
	} else if fields := strings.Split(line, "|"); len(fields) == 3 && fields[0] == "" {
		if _, isRank := notation.ParseNumeral(strings.TrimSpace(fields[2])); isRank || strings.Contains(line, "・") {
			p.header()
			p.readRow(fields[1])
		}
	}
}

func (p *kifParser) readRow(row string) {
	squares := kifSquare.FindAllStringSubmatch(row, shogiFiles+1)
	if p.rows++; len(squares) != shogiFiles || p.rows > maxRows {
		p.damaged("does not fit a board of shogi, which has %d files", shogiFiles)
		return
	}
	for _, square := range squares {
		mark := square[1]
		kind, ok := notation.ParseKanji(square[2])
		if !ok && width.Fold.String(square[2]) != "・" {
			p.damaged("has %q, which is no piece", square[2])
		}
		p.pieces = append(p.pieces, newPiece(mark != "" && mark != "↓", kind, mark == "↑" || mark == "↓"))
	}
}

func (p *kifParser) readHand(seat game.Seat, text string) {
	switch text {
	case "なし":
		return
	case "残り全部", "残り駒全部":
		p.restTo = &seat
		return
	}
	for _, held := range kifHeld.FindAllStringSubmatch(width.Fold.String(text), maxNameRunes) {
		kind, isPiece := notation.ParseKanji(held[1])
		count, isCount := notation.ParseNumeral(cmp.Or(held[2], "一"))
		if n, err := strconv.Atoi(held[2]); err == nil {
			count, isCount = n, true
		}
		if !isPiece || !isCount || kind.Promoted {
			p.damaged("has %.20q, which cannot be in a hand", held[0])
		}
		p.hands[seat][kind.Role] += count
	}
}

// applyStart lets a diagram outrank the handicap, which then only says how the game once began.
func (p *kifParser) applyStart() {
	d := p.draft
	b, err := shogi.NewBoard(cmp.Or(d.surface, surface.Plane))
	if err != nil {
		d.fail(err)
		return
	}
	name := strings.Replace(cmp.Or(p.handicap, evenGame), "飛落", "飛車落", 1)
	if strings.HasSuffix(name, "落") {
		name += "ち"
	}
	setup := handicapStart(b, name)
	switch {
	case len(p.pieces) == b.Len():
		setup.Pieces, setup.MoveNumber = p.pieces, p.firstNumber
	case name != evenGame && handicaps[name] == "" && (name != "その他" || p.rows == 0):
		d.err = game.Refuse("unknown_variant", "the game's 手合割 is %.40q, which is no handicap of shogi, and it has no diagram of a whole board", p.handicap)
	case p.rows > 0:
		d.fail(game.Refuse("start_size", "the diagram has %d ranks, but the board has %d", p.rows, b.Height()))
	case p.firstNumber > 1:
		d.fail(game.Refuse("bad_file", "the game begins at move %d, but there is no diagram of that position", p.firstNumber))
	}
	setup.Hands = p.hands
	if p.restTo != nil {
		dealRest(&setup, *p.restTo)
	}
	if p.toMove != nil {
		setup.ToMove = *p.toMove
	}
	d.start = setup.String()
}

func writeDiagram(out *strings.Builder, setup shogi.Setup) {
	const border = "+---------------------------+\n"
	fmt.Fprintf(out, "後手の持駒：%s\n  ９ ８ ７ ６ ５ ４ ３ ２ １\n%s", handText(setup.Hands[shogi.Gote]), border)
	for rank := range setup.Board.Height() {
		out.WriteString("|")
		for _, piece := range setup.Pieces[rank*shogiFiles:][:shogiFiles] {
			out.WriteString(squareText(piece))
		}
		fmt.Fprintf(out, "|%s\n", notation.Numeral(rank+1))
	}
	fmt.Fprintf(out, "%s先手の持駒：%s\n", border, handText(setup.Hands[shogi.Sente]))
	if setup.MoveNumber > 1 {
		fmt.Fprintf(out, "手数＝%d\n", setup.MoveNumber-1)
	}
	if setup.ToMove == shogi.Gote {
		out.WriteString("後手番\n")
	}
}

func squareText(piece shogi.Piece) string {
	if piece == 0 {
		return " ・"
	}
	marks := [...]string{shogi.Sente: " ", shogi.Gote: "↑"}
	if piece.Facing() == surface.S {
		marks = [...]string{shogi.Sente: "↓", shogi.Gote: "v"}
	}
	return marks[piece.Seat()] + notation.KindOf(piece).Kanji()
}

func handText(hand [shogi.Roles]int) string {
	var held []string
	for role := shogi.Rook; role >= shogi.Pawn; role-- {
		if name := (notation.Kind{Role: role}).Kanji(); hand[role] == 1 {
			held = append(held, name)
		} else if hand[role] > 1 {
			held = append(held, name+notation.Numeral(hand[role]))
		}
	}
	return cmp.Or(strings.Join(held, "　"), "なし")
}
