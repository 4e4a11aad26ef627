package postcard

import (
	"cmp"
	"image/color"
	"math"

	"github.com/tabletope/tabletope/games/minpentai"
)

// board paints by squares.
type board struct {
	*canvas
	corner spot
	side   float64
	// light has the colour of each square that a seat sees.
	light map[minpentai.Point]color.NRGBA
}

// pave paints a bare square.
func (b board) pave(at minpentai.Point) { b.stamp(tile, at, 1, cmp.Or(b.light[at], ground)) }

func (b board) centre(at minpentai.Point) spot {
	return spot{b.corner.x + (float64(at.X)+0.5)*b.side, b.corner.y + (float64(at.Y)+0.5)*b.side}
}

func (b board) stamp(shape outline, at minpentai.Point, scale float64, ink color.NRGBA) {
	b.fill(shape, b.centre(at), scale*b.side, 0, ink)
}

func (b board) trace(frame minpentai.Frame) {
	for _, flight := range frame.Gliders {
		from, to := b.centre(flight.From), b.centre(flight.Point)
		dx, dy := to.x-from.x, to.y-from.y
		if length := math.Hypot(dx, dy); length < 1.5*b.side { // a longer step crosses the seam
			b.fill(track, spot{from.x + dx/2, from.y + dy/2}, length, math.Atan2(dy, dx), faded(seats[flight.Seat], 0.6))
		}
	}
	for _, event := range frame.Events {
		if event.Kind == "destroy" {
			b.stamp(spark, event.Point, 0.8, shine)
		}
	}
}

func (b board) place(piece minpentai.Piece) {
	ink := seats[piece.Seat]
	switch piece.Kind {
	case minpentai.Tower:
		b.pave(piece.Point) // over the spark of one that fell here
		b.stamp(tower, piece.Point, 1, ink)
		b.stamp(door, piece.Point, 1, shine)
	case minpentai.Glider:
		// Headings go clockwise from north, in eighths of a turn.
		b.fill(glider, b.centre(piece.Point), b.side, (float64(*piece.Heading)-2)*math.Pi/4, ink)
	case minpentai.Cracked:
		b.stamp(tile, piece.Point, 0.55, ink)
		b.stamp(crack, piece.Point, 0.55, ground)
	default:
		b.stamp(tile, piece.Point, 0.55, ink)
	}
}

func faded(ink color.NRGBA, opacity float64) color.NRGBA {
	ink.A = uint8(opacity * 0xff)
	return ink
}
