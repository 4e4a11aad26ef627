package automaton

import "github.com/tabletope/tabletope/critters"

// Cells is a rectangle of cells, as the page draws it.
type Cells struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Bits holds cell (y, x) at bit y*Width+x, the lowest bit of a byte first. In JSON it is base64.
	Bits []byte `json:"bits"`
}

func cellsOf(b *critters.Board) Cells {
	return Cells{Width: b.Width(), Height: b.Height(), Bits: b.AppendBits(nil)}
}
