package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

const styleDarkSquare = "48;5;66"

// letter is a role's in a FEN or SFEN: a capital for seat 0.
func letter(role string, seat game.Seat) string {
	initial := role[:1]
	if role == "knight" {
		initial = "n"
	}
	if seat == 0 {
		return strings.ToUpper(initial)
	}
	return initial
}

// isLight reports whether a seat has the light men. White moves first in chess, and second in shogi.
func isLight(d diagram.Diagram, seat game.Seat) bool {
	return (seat == 0) == (d.Ground == diagram.Chequered)
}

func isDarkSquare(d diagram.Diagram, c surface.Cell) bool {
	x, y := d.Board.XY(c)
	return d.Ground == diagram.Chequered && (x+y)%2 == 1
}

func (t textBoard) square(c surface.Cell) string {
	ground := styleBoard
	if last := t.Tableau.Last; last != nil && (c == last.From || c == last.To) {
		ground = styleLast
	} else if isDarkSquare(t.Diagram, c) {
		ground = styleDarkSquare
	}
	i := slices.IndexFunc(t.Tableau.Men, func(m diagram.Man) bool { return m.Cell == c })
	if i < 0 {
		return t.paint(ground+";"+stylePoint, " . ")
	}
	man := t.Tableau.Men[i]
	ink, promoted, facing := styleDark, " ", " "
	if isLight(t.Diagram, man.Seat) {
		ink = styleLight
	}
	if man.Promoted {
		promoted = "+"
	}
	if t.showsFacing() {
		facing = map[surface.Dir]string{surface.N: "^", surface.S: "v"}[surface.Dir(man.Facing)]
	}
	return t.paint(ground+";"+ink, promoted+letter(man.Role, man.Seat)+facing)
}

func (t textBoard) showsFacing() bool { return t.Ground == diagram.Squares && len(t.layout.Seams) > 0 }

// gutter parts the last file's facings from the seam's arrows, which look the same.
func (t textBoard) gutter() string {
	if t.showsFacing() {
		return "  "
	}
	return ""
}

// hands writes a line for each seat's hand, in a game that has them.
func (t textBoard) hands() string {
	var lines strings.Builder
	for seat, hand := range t.Tableau.Hands {
		var held []string
		for _, h := range hand {
			held = append(held, strings.TrimSuffix(fmt.Sprintf("%sx%d", letter(h.Role, game.Seat(seat)), h.Count), "x1"))
		}
		fmt.Fprintf(&lines, "     %s holds %s\n", [...]string{"Sente", "Gote"}[seat], cmp.Or(strings.Join(held, " "), "nothing"))
	}
	return lines.String()
}
