// Package film draws Critters boards as PNG pictures and GIF animations.
package film

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"github.com/tabletope/tabletope/critters"
)

const (
	// maxGIFSide is the most pixels that a GIF has on a side.
	maxGIFSide = 2048
	// usualSide is what a small board is enlarged toward.
	usualSide = 768
	// usualMaxScale keeps a tiny board from filling a screen.
	usualMaxScale = 16
)

const (
	empty = iota
	live
	frame
)

// palette has the web app's sky, accent and raised panel.
var palette = color.Palette{
	empty: color.RGBA{0x0a, 0x11, 0x24, 0xff},
	live:  color.RGBA{0xf2, 0xcb, 0x72, 0xff},
	frame: color.RGBA{0x1c, 0x2b, 0x48, 0xff},
}

// picture is a board as an image. It keeps a bit a cell, and no pixels.
type picture struct {
	width, height int // in cells
	margin        int
	scale         int
	bits          []byte
}

// newPicture takes the pixels that a cell has on a side, or 0 to choose them.
func newPicture(b *critters.Board, scale int, format string, maxSide int) (*picture, error) {
	side := max(b.Width(), b.Height())
	if scale == 0 {
		scale = min(max(usualSide/side, 1), usualMaxScale)
	}
	switch {
	case side > maxSide:
		return nil, fmt.Errorf("a %s is at most %d a side, and the board is %d by %d", format, maxSide, b.Width(), b.Height())
	case scale < 1 || scale > maxSide/side:
		return nil, fmt.Errorf("a %s is at most %d pixels a side, so this board's scale is from 1 to %d", format, maxSide, maxSide/side)
	}
	p := &picture{width: b.Width(), height: b.Height(), scale: scale}
	if b.Edge() == critters.Frame {
		p.margin = critters.FrameWidth
	}
	return p, nil
}

func (p *picture) ColorModel() color.Model { return palette }
func (p *picture) Bounds() image.Rectangle {
	return image.Rect(0, 0, p.width*p.scale, p.height*p.scale)
}
func (p *picture) At(x, y int) color.Color { return palette[p.ColorIndexAt(x, y)] }

func (p *picture) ColorIndexAt(x, y int) uint8 { return p.cell(y/p.scale, x/p.scale) }

func (p *picture) cell(y, x int) uint8 {
	if min(y, x, p.height-1-y, p.width-1-x) < p.margin {
		return frame
	}
	at := y*p.width + x
	return p.bits[at>>3] >> (at & 7) & live
}

// PNG draws boards of one size and edge.
type PNG struct{ picture *picture }

// NewPNG refuses a scale at which the picture would be larger than the largest
// board. The scale is the pixels that a cell has on a side, or 0 to choose them.
func NewPNG(like *critters.Board, scale int) (PNG, error) {
	p, err := newPicture(like, scale, "PNG", critters.MaxSide)
	return PNG{p}, err
}

// Write writes a whole file.
func (p PNG) Write(w io.Writer, b *critters.Board) error {
	p.picture.bits = b.AppendBits(p.picture.bits[:0])
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, p.picture)
}
