package postcard

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// spot is a place in the picture, in pixels.
type spot struct{ x, y float64 }

// outline lists x and y for each corner of a shape.
type outline []float64

type canvas struct {
	picture *image.RGBA
	raster  vector.Rasterizer
}

func newCanvas(background color.Color) *canvas {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	return &canvas{picture: picture}
}

// fill paints a shape of a given size in pixels, turned clockwise by an angle in radians.
func (c *canvas) fill(shape outline, at spot, size, angle float64, ink color.Color) {
	// The rasterizer pays for its whole area, so it is given only the shape's box.
	box := image.Rect(int(at.x-size/2)-1, int(at.y-size/2)-1, int(at.x+size/2)+2, int(at.y+size/2)+2)
	c.raster.Reset(box.Dx(), box.Dy())
	sin, cos := math.Sincos(angle)
	pen := c.raster.MoveTo
	for corner := range slices.Chunk(shape, 2) {
		x, y := corner[0]*size/100, corner[1]*size/100
		pen(float32(at.x+x*cos-y*sin-float64(box.Min.X)), float32(at.y+x*sin+y*cos-float64(box.Min.Y)))
		pen = c.raster.LineTo
	}
	c.raster.ClosePath()
	c.raster.Draw(c.picture, box, image.NewUniform(ink), image.Point{})
}

// write paints text from the left end of its baseline.
func (c *canvas) write(text string, at spot, size float64, ink color.Color) error {
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return err
	}
	pen := font.Drawer{Dst: c.picture, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(int(at.x), int(at.y))}
	pen.DrawString(text)
	return face.Close()
}
