// Package postcard paints the picture that a chat app shows for a shared match
// of Minpentai. It has no words, and so serves every language.
package postcard

import (
	"image"
	"image/color"
	"strconv"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
)

// The size that Open Graph recommends, and the part of it kept for the score.
const (
	width, height = 1200, 630
	scoreWidth    = 270
	margin        = 35
)

// The colours of the Moonlit theme.
var (
	night  = color.NRGBA{0x0a, 0x11, 0x24, 0xff}
	ground = color.NRGBA{0x14, 0x24, 0x3c, 0xff}
	stone  = color.NRGBA{0x84, 0x93, 0xa6, 0xff}
	shine  = color.NRGBA{0xff, 0xfb, 0xe8, 0xff}
	seats  = []color.NRGBA{{0x62, 0xdc, 0xf2, 0xff}, {0xff, 0xb1, 0x3d, 0xff}, {0xff, 0x8a, 0xb5, 0xff}, {0xbd, 0xea, 0x5e, 0xff}}
	// A square is lit in the glow of the one seat that sees it, or else is contested.
	glows     = []color.NRGBA{{0x17, 0x47, 0x63, 0xff}, {0x59, 0x3b, 0x22, 0xff}, {0x52, 0x2a, 0x4d, 0xff}, {0x31, 0x4d, 0x27, 0xff}}
	contested = color.NRGBA{0x24, 0x55, 0x59, 0xff}
)

// Outlines, in a box 100 wide round the origin. A glider flies right.
var (
	tile   = outline{-47, -47, 47, -47, 47, 47, -47, 47}
	rock   = outline{-40, 22, -33, -12, -12, -35, 17, -31, 38, -4, 41, 24, 20, 38, -22, 38}
	glider = outline{40, 0, -33, 30, -17, 0, -33, -30}
	tower  = outline{
		0, -45, 12, -28, 31, -25, 17, -17, 13, -17, 13, -5, 24, 2, 40, 2, 23, 12, 19, 12, 19, 35, 26, 35, 26, 43,
		-26, 43, -26, 35, -19, 35, -19, 12, -23, 12, -40, 2, -24, 2, -13, -5, -13, -17, -17, -17, -31, -25, -12, -28,
	}
	door  = outline{-7, 35, -7, 23, 0, 17, 7, 23, 7, 35}
	crack = outline{0, -50, 12, -50, 2, -18, 16, 0, 0, 22, 6, 50, -6, 50, -12, 20, 4, 0, -10, -18}
	track = outline{-50, -4, 50, -4, 50, 4, -50, 4}
	spark = outline{0, -44, 9, -9, 44, 0, 9, 9, 0, 44, -9, 9, -44, 0, -9, -9}
)

// Paint shows where a record ends, with what each seat sees there, the track of
// every glider, a spark where each tower fell, and the count of towers.
func Paint(record game.Record) (image.Image, error) {
	runs, err := minpentai.Replay(record, game.NoSeat)
	if err != nil {
		return nil, err
	}
	match, err := game.Catalogue{minpentai.Definition()}.Replay(record)
	if err != nil {
		return nil, err
	}
	position, err := minpentai.ParsePosition(match.Record().Options, match.Position())
	if err != nil {
		return nil, err
	}
	view := position.View(game.NoSeat)

	c := newCanvas(night)
	b := board{canvas: c, side: min((width-scoreWidth-2*margin)/float64(view.Width), (height-2*margin)/float64(view.Height))}
	b.corner = spot{margin + (width-scoreWidth-2*margin-b.side*float64(view.Width))/2, (height - b.side*float64(view.Height)) / 2}
	b.light = lightOf(position, view.Seats)
	for cell := range view.Width * view.Height {
		b.pave(minpentai.Point{X: cell % view.Width, Y: cell / view.Width})
	}
	for _, run := range runs {
		for _, frame := range run {
			b.trace(frame)
		}
	}
	for _, at := range view.Rocks {
		b.stamp(rock, at, 1, stone)
	}
	for _, piece := range view.Pieces {
		b.place(piece)
	}
	return c.picture, paintScore(c, view)
}

func lightOf(position *minpentai.Position, seats int) map[minpentai.Point]color.NRGBA {
	light := map[minpentai.Point]color.NRGBA{}
	for seat := range game.Seat(seats) {
		for cell := range position.Sight(seat).All() {
			at := position.Board().Point(cell)
			if _, lit := light[at]; lit {
				light[at] = contested
			} else {
				light[at] = glows[seat]
			}
		}
	}
	return light
}

func paintScore(c *canvas, view minpentai.View) error {
	towers := make([]int, view.Seats)
	for _, piece := range view.Pieces {
		if piece.Kind == minpentai.Tower {
			towers[piece.Seat]++
		}
	}
	const rowHeight, size = 140, 96
	for seat, count := range towers {
		at := spot{width - scoreWidth + size/2, height/2 + rowHeight*(float64(seat)-float64(view.Seats-1)/2)}
		c.fill(tower, at, size, 0, seats[seat])
		c.fill(door, at, size, 0, shine)
		if err := c.write(strconv.Itoa(count), spot{at.x + 0.6*size, at.y + 0.4*size}, size, seats[seat]); err != nil {
			return err
		}
	}
	return nil
}
