package automaton

import (
	"context"
	"errors"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
)

// FieldRequest asks about a season as one view shows it. The page never has the seed.
type FieldRequest struct {
	View season.View `json:"view"`
	// Move is as the server takes it, without a limit on its price.
	Move string `json:"move,omitempty"`
	// Time is the season's present second, by which a sigil's price has fallen since the view.
	Time int64 `json:"time,omitempty"`
}

// Field is a season's board, and what the next bell would do to it without weather.
type Field struct {
	Cells Cells `json:"cells"`
	// Anchors holds each site's as y*side + x.
	Anchors []int `json:"anchors"`
	// Traffic holds the cells that would change, and Failing the sites that would fail the census.
	Traffic Cells `json:"traffic"`
	Failing []int `json:"failing"`
}

// Offer is a move's price.
type Offer struct {
	Quote season.Quote `json:"quote"`
	// Order is the move, bound to the quote.
	Order string `json:"order"`
	// Refusal says why the move cannot be made now, or is nil.
	Refusal *game.Refusal `json:"refusal"`
}

// Course is the difference that a piece would make by the next bell.
type Course struct {
	// Frames lists, every few generations, the cells that are live only because of it. Trail is their union.
	Frames [][]int `json:"frames"`
	Trail  Cells   `json:"trail"`
	// Broken lists the sites that would fail the census because of it, and Saved those that would pass.
	Broken []int `json:"broken"`
	Saved  []int `json:"saved"`
}

// Peal is a bell, generation by generation.
type Peal struct {
	Start Cells `json:"start"`
	// Flips lists the cells that change from each frame to the next, which is Stride generations later.
	Flips  [][]int `json:"flips"`
	Stride int     `json:"stride"`
}

const (
	// frameStride is even, so that a flying piece keeps its shape from frame to frame.
	frameStride = 2
	// Others buy and trade while an order travels, so a sigil may cost this percentage
	// more than its quote and a trade bring as much less. It covers one simulated trade.
	slippage = 3
)

func field(_ context.Context, r FieldRequest) (Field, error) {
	// A settled season has no next bell, but the same board.
	r.View.Settlement = nil
	outlook, err := r.View.Outlook()
	if err != nil {
		return Field{}, err
	}
	ahead, err := outlook.Preview("")
	if err != nil {
		return Field{}, err
	}
	frames, err := framesOf(ahead.Start)
	if err != nil {
		return Field{}, err
	}
	f := Field{Cells: fieldCells(frames[0]), Traffic: fieldCells(nil), Failing: failing(ahead)}
	for _, frame := range frames {
		for i := range frame {
			f.Traffic.Bits[i] |= frame[i] ^ frames[0][i]
		}
	}
	for site := range season.Sites {
		y, x := season.Anchor(site)
		f.Anchors = append(f.Anchors, y*season.Side+x)
	}
	return f, nil
}

func offer(_ context.Context, r FieldRequest) (Offer, error) {
	outlook, err := r.View.Outlook()
	if err != nil {
		return Offer{}, err
	}
	quote, err := outlook.Quote(r.Time, r.Move)
	o := Offer{Quote: quote, Order: bound(r.Move, quote)}
	if err != nil && !errors.As(err, &o.Refusal) {
		return Offer{}, err
	}
	return o, nil
}

// bound adds to a move the most that it may cost, or the least that it must bring.
func bound(move string, q season.Quote) string {
	limit := q.Cost
	switch verb, _, _ := strings.Cut(move, " "); verb {
	case "claim":
		return move
	case "plant":
		limit += q.Cost / 100 * slippage
	case "buy":
		limit = int64(q.Tokens - q.Tokens/100*slippage)
	case "sell":
		limit = q.Units - q.Units/100*slippage
	}
	return move + " " + strconv.FormatInt(limit, 10)
}

func course(_ context.Context, r FieldRequest) (Course, error) {
	outlook, err := r.View.Outlook()
	if err != nil {
		return Course{}, err
	}
	var (
		frames [2][][]byte
		failed [2][]int
	)
	for i, move := range []string{r.Move, ""} {
		preview, err := outlook.Preview(move)
		if err != nil {
			return Course{}, err
		}
		failed[i] = failing(preview)
		if frames[i], err = framesOf(preview.Start); err != nil {
			return Course{}, err
		}
	}
	c := Course{Trail: fieldCells(nil), Broken: except(failed[0], failed[1]), Saved: except(failed[1], failed[0])}
	for n, frame := range frames[0] {
		for i, without := range frames[1][n] {
			frame[i] &^= without
			c.Trail.Bits[i] |= frame[i]
		}
		c.Frames = append(c.Frames, setBits(frame))
	}
	return c, nil
}

func peal(_ context.Context, r FieldRequest) (Peal, error) {
	if r.View.Last == nil {
		return Peal{}, errors.New("no bell has rung")
	}
	board, err := r.View.Last.Start.Board(r.View.Settings.Card)
	if err != nil {
		return Peal{}, err
	}
	frames, err := framesOf(board)
	if err != nil {
		return Peal{}, err
	}
	p := Peal{Start: fieldCells(frames[0]), Stride: frameStride}
	for n, frame := range frames[:len(frames)-1] {
		for i, next := range frames[n+1] {
			frame[i] ^= next
		}
		p.Flips = append(p.Flips, setBits(frame))
	}
	return p, nil
}

// framesOf returns the bits of a board through a bell, from its first generation to its last.
func framesOf(start *critters.Board) ([][]byte, error) {
	board := start.Clone()
	frames := [][]byte{board.AppendBits(nil)}
	for range critters.BellGenerations / frameStride {
		if err := board.Step(frameStride); err != nil {
			return nil, err
		}
		frames = append(frames, board.AppendBits(nil))
	}
	return frames, nil
}

// fieldCells copies a season's board. Nil is an empty one.
func fieldCells(bitmap []byte) Cells {
	c := Cells{Width: season.Side, Height: season.Side, Bits: make([]byte, season.Side*season.Side/8)}
	copy(c.Bits, bitmap)
	return c
}

func setBits(bitmap []byte) []int {
	set := []int{}
	for i, b := range bitmap {
		for ; b != 0; b &= b - 1 {
			set = append(set, 8*i+bits.TrailingZeros8(b))
		}
	}
	return set
}

func failing(p season.Preview) []int {
	return append(append([]int{}, p.Cracked...), p.Fallen...)
}

func except(sites, others []int) []int {
	return slices.DeleteFunc(append([]int{}, sites...), func(site int) bool { return slices.Contains(others, site) })
}
