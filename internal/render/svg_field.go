package render

import (
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/diagram"
)

// The outlines of the pieces, about the middle of a cell. The glider's heads north.
const (
	rockShape   = "M-15 7L-10 -9L3 -15L14 -5L15 9L2 15Z"
	towerShape  = "M-12 15L-8 -4H-12V-14H-6V-10H-3V-14H3V-10H6V-14H12V-4H8L12 15Z"
	squareShape = "M-12 -12H12V12H-12Z"
	crackShape  = "M3 -13L-4 -3L4 2L-3 13"
	gliderShape = "M0 -15L12 12L0 5L-12 12Z"
)

func (c *canvas) ground() {
	c.add(`<rect class="board" width="%d" height="%d" fill="%s"/>`, c.width, c.height, fieldEdge)
	for at := range c.Board.Cells() {
		class, fill := "dark", fieldTile
		if c.Field.Lit[at] {
			class, fill = "lit", fieldLit
		}
		x, y := c.Board.XY(at)
		c.add(`<rect class="%s" x="%d" y="%d" width="%d" height="%[4]d" rx="4" fill="%s"/>`, class, x*cell+1, y*cell+1, cell-2, fill)
	}
}

func (c *canvas) pieces() {
	for _, piece := range c.Field.Pieces {
		x, y := c.centre(piece.Cell)
		c.add(`<g class="%v" transform="translate(%d %d)" stroke-width="2" stroke-linejoin="round">`, piece.Kind, x, y)
		c.piece(piece)
		c.add(`</g>`)
	}
}

func (c *canvas) piece(p diagram.Piece) {
	colour := seatColours[p.Seat]
	solid := func(shape, fill string, degrees int) {
		c.add(`<path d="%s" transform="rotate(%d)" fill="%s" stroke="%s"/>`, shape, degrees, fill, fieldEdge)
	}
	switch {
	case p.Remembered:
		c.add(`<path d="%s" fill="none" stroke="%s" stroke-dasharray="3 3" opacity=".7"/>`, towerShape, colour)
		c.add(`<text class="seen" y="9" font-size="11" fill="%s">%d</text>`, ink, p.SeenAt)
	case p.Kind == minpentai.Rock:
		solid(rockShape, fieldRock, 0)
	case p.Kind == minpentai.Tower:
		solid(towerShape, colour, 0)
	case p.Kind == minpentai.Glider:
		solid(gliderShape, colour, 45*int(p.Heading))
	default:
		solid(squareShape, colour, 0)
		if p.Kind == minpentai.Cracked {
			solid(crackShape, "none", 0)
		}
	}
}
