package render

import (
	"fmt"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

var (
	// chessGlyphs are the solid ones, which take either colour.
	chessGlyphs = map[string]string{"king": "♚", "queen": "♛", "rook": "♜", "bishop": "♝", "knight": "♞", "pawn": "♟\ufe0e"}
	// shogiGlyphs holds each role's kanji, and then that of its promotion.
	shogiGlyphs = map[string][2]string{
		"king": {"玉"}, "rook": {"飛", "龍"}, "bishop": {"角", "馬"}, "gold": {"金"},
		"silver": {"銀", "全"}, "knight": {"桂", "圭"}, "lance": {"香", "杏"}, "pawn": {"歩", "と"},
	}
)

// squares draws a board whose men stand inside its cells, with the last move and any check.
func (c *canvas) squares() {
	c.add(`<rect class="board" width="%d" height="%d" fill="%s" stroke="%s" stroke-width="3"/>`, c.width, c.height, jade, jadeLine)
	var dark, grid strings.Builder
	for at := range c.Board.Cells() {
		if isDarkSquare(c.Diagram, at) {
			dark.WriteString(c.outline(at))
		}
		grid.WriteString(c.outline(at))
	}
	if c.Ground == diagram.Chequered {
		c.add(`<path d="%s" fill="%s"/>`, &dark, jadeDeep)
	} else {
		c.add(`<path d="%s" fill="none" stroke="%s"/>`, &grid, jadeLine)
	}
	if last := c.Tableau.Last; last != nil {
		c.add(`<path class="last" d="%s" fill="%s" opacity=".55"/>`, c.outline(last.From)+c.outline(last.To), markPath)
	}
	for _, route := range c.Tableau.Checks {
		c.add(`<path class="check" d="%s" fill="none" stroke="%s" stroke-width="5" stroke-linecap="round"/>`, c.route(route), markLast)
	}
}

func (c *canvas) outline(at surface.Cell) string {
	if at == surface.NoCell {
		return ""
	}
	x, y := c.centre(at)
	return fmt.Sprintf("M%d %dh%d v%[3]dh-%[3]dz", x-half, y-half, cell)
}

// route draws each half step on its own, so that one across a seam shows at both sides.
func (c *canvas) route(steps []diagram.Step) string {
	var path strings.Builder
	for _, step := range steps {
		x, y := c.centre(step.Cell)
		for _, d := range []*int{step.From, step.To} {
			if d != nil {
				dx, dy := surface.Dir(*d).Offset()
				fmt.Fprintf(&path, "M%d %dl%d %d", x, y, dx*half, dy*half)
			}
		}
	}
	return path.String()
}

func (c *canvas) men() {
	for _, man := range c.Tableau.Men {
		x, y := c.centre(man.Cell)
		c.man(x, y, man.Seat, man.Figure)
	}
}

// hands draws seat 0's below the board, and seat 1's above it.
func (c *canvas) hands() {
	const pitch = cell + 11
	for seat, hand := range c.Tableau.Hands {
		y, facing := c.height+margin+handRoom/4, surface.N
		if seat == 1 {
			y, facing = -margin-handRoom/4, surface.S
		}
		for i, held := range hand {
			x := half + i*pitch
			c.man(x, y, game.Seat(seat), diagram.Figure{Role: held.Role, Facing: int(facing)})
			if held.Count > 1 {
				c.add(`<text x="%d" y="%d" font-size="13" fill="%s">%d</text>`, x+half+5, y+half-4, ink, held.Count)
			}
		}
	}
}

func (c *canvas) man(x, y int, seat game.Seat, figure diagram.Figure) {
	body, edge, promoted := stoneDark, stoneLight, markPath
	if isLight(c.Diagram, seat) {
		body, edge, promoted = stoneLight, stoneDark, markLast
	}
	if c.Ground == diagram.Chequered {
		c.add(`<text class="man" x="%d" y="%d" font-size="38" fill="%s" stroke="%s" stroke-width="1.6" paint-order="stroke">%s</text>`,
			x, y+13, body, edge, chessGlyphs[figure.Role])
		return
	}
	glyph := shogiGlyphs[figure.Role][0]
	if figure.Promoted {
		glyph, edge = shogiGlyphs[figure.Role][1], promoted
	}
	c.add(`<g class="man" transform="translate(%d %d) rotate(%d)"><path d="M0-18L12-13L16 17H-16L-12-13Z" fill="%s" stroke="%s" stroke-width=".6"/><text y="10" font-size="21" fill="%[5]s" xml:lang="ja">%s</text></g>`,
		x, y, 45*figure.Facing, body, edge, glyph)
}
