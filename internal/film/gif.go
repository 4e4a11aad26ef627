package film

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"time"

	"github.com/tabletope/tabletope/critters"
)

const (
	// screenBytes is the length of a GIF's signature and screen descriptor.
	screenBytes = 13
	// loopForEver is the extension that makes an animation repeat.
	loopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = "\x3b"
)

// GIF writes an animation as it grows. Package gif wants every frame in memory,
// so each is encoded as a file of its own, with its own colours, and spliced in.
type GIF struct {
	w       io.Writer
	picture *picture
	single  gif.GIF
	encoded bytes.Buffer
	started bool
}

// NewGIF starts a looping animation of boards of one size and edge. The scale is as for [NewPNG].
func NewGIF(w io.Writer, like *critters.Board, scale int, delay time.Duration) (*GIF, error) {
	p, err := newPicture(like, scale, "GIF", maxGIFSide)
	if err != nil {
		return nil, err
	}
	const unit = 10 * time.Millisecond
	return &GIF{w: w, picture: p, single: gif.GIF{
		Image: []*image.Paletted{image.NewPaletted(p.Bounds(), palette)},
		Delay: []int{int(delay.Round(unit) / unit)},
	}}, nil
}

// Add writes a frame.
func (g *GIF) Add(b *critters.Board) error {
	g.paint(b)
	g.encoded.Reset()
	if err := gif.EncodeAll(&g.encoded, &g.single); err != nil {
		return err
	}
	if screen := g.encoded.Next(screenBytes); !g.started {
		g.started = true
		if _, err := io.WriteString(g.w, string(screen)+loopForEver); err != nil {
			return err
		}
	}
	_, err := g.w.Write(bytes.TrimSuffix(g.encoded.Bytes(), []byte(trailer)))
	return err
}

func (g *GIF) paint(b *critters.Board) {
	p, canvas := g.picture, g.single.Image[0]
	p.bits = b.AppendBits(p.bits[:0])
	for y := range p.height {
		rows := canvas.Pix[y*p.scale*canvas.Stride:][:p.scale*canvas.Stride]
		for x := range p.width {
			colour := p.cell(y, x)
			for i := range p.scale {
				rows[x*p.scale+i] = colour
			}
		}
		for i := 1; i < p.scale; i++ {
			copy(rows[i*canvas.Stride:], rows[:canvas.Stride])
		}
	}
}

// Finish ends the file, which needs at least one frame.
func (g *GIF) Finish() error {
	_, err := io.WriteString(g.w, trailer)
	return err
}
