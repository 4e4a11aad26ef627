// Package lab makes the frames of Tessera's lab: the outlines that the page draws,
// and the laws as those same outlines bear them out.
package lab

import (
	"math"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/tiling"
)

const (
	width, height = 12, 10
	segments      = 8
	// A short wall is about to pinch if its split is below this, and falling.
	shortSplit = 0.07
	// instant is long enough to tell whether a split is falling.
	instant = 1e-3
)

var figures = map[string]tiling.Figure{"plain": {}, "fish": tiling.Fish(), "bulge": tiling.Bulge(), "tangle": tiling.Tangle()}

// Request names a frame.
type Request struct {
	Field   tiling.Field `json:"field"`
	Figure  string       `json:"figure"`
	Seconds float64      `json:"seconds"`
	// Elapsed is the time since the frame before, up to a second. Joins and pinches are counted over it.
	Elapsed float64 `json:"elapsed"`
}

// Frame is the lab at a moment. Its lengths are in grains, and y runs up.
type Frame struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Grain  int `json:"grain"`
	// Period is the number of seconds after which it all repeats.
	Period int    `json:"period"`
	Cells  []Cell `json:"cells"`
	// Shrinking holds the two ends of each short wall that is about to pinch. One on a seam is on both sides.
	Shrinking [][4]int `json:"shrinking"`
	Laws      Laws     `json:"laws"`
}

// Cell is the cell whose number is Width*y + x.
type Cell struct {
	// Outline holds the x and y of each point in turn.
	Outline []int `json:"outline"`
	// Centre is the mean of its corners.
	Centre     [2]int  `json:"centre"`
	Neighbours []int   `json:"neighbours"`
	Area       float64 `json:"area"`
	Tangled    bool    `json:"tangled,omitzero"`
}

func (r Request) check() error {
	_, known := figures[r.Figure]
	switch {
	case r.Field != tiling.Breathe && r.Field != tiling.Wave && r.Field != tiling.Ripple:
		return game.Refuse("bad_option", "the field is breathe, wave or ripple, not %.40q", r.Field)
	case !known:
		return game.Refuse("bad_option", "the figure is plain, fish, bulge or tangle, not %.40q", r.Figure)
	case r.Seconds < 0 || r.Seconds > tiling.Period || r.Elapsed < 0 || r.Elapsed > 1:
		return game.Refuse("bad_option", "seconds are from 0 to %d, and those elapsed from 0 to 1", tiling.Period)
	}
	return nil
}

func (r Request) after(seconds float64) *tiling.Tiling {
	t, _ := tiling.New(width, height) // the sides are sound
	t.Morph(r.Field, figures[r.Figure], r.Seconds+seconds)
	return t
}

// Show returns a frame.
func Show(r Request) (Frame, error) {
	if err := r.check(); err != nil {
		return Frame{}, err
	}
	board := r.after(0)
	now, before := observe(board.Draw(segments)), observe(r.after(-r.Elapsed).Draw(1))
	frame := Frame{
		Width: width, Height: height, Grain: tiling.Grain, Period: tiling.Period,
		Cells: now.cells(), Shrinking: shrinking(board, r.after(instant)),
	}
	frame.Laws = judge(now, frame.Cells, game.SplitMix64(math.Float64bits(r.Seconds)))
	frame.Laws.Changes = changes(before, now, r.Elapsed)
	return frame, nil
}

// observation is a drawing with its census.
type observation struct {
	tiling.Drawing
	census tiling.Census
}

func observe(d tiling.Drawing) observation { return observation{d, d.Census()} }

func (o observation) cells() []Cell {
	cells := make([]Cell, len(o.Cells))
	var polygon []tiling.Point
	for i, outline := range o.Cells {
		polygon = outline.AppendPolygon(polygon[:0])
		flat := make([]int, 0, 2*len(polygon))
		for _, p := range polygon {
			flat = append(flat, grains(p.X), grains(p.Y))
		}
		var x, y int
		for _, wall := range outline {
			x, y = x+grains(wall[0].X), y+grains(wall[0].Y)
		}
		cells[i] = Cell{flat, [2]int{x / len(outline), y / len(outline)}, o.census.Neighbours[i], outline.Area(), outline.Tangled()}
	}
	return cells
}

func grains(length float64) int { return int(math.Round(length * tiling.Grain)) }

func shrinking(now, soon *tiling.Tiling) [][4]int {
	walls := [][4]int{}
	for i := range (width + 1) * (height + 1) {
		x, y := i%(width+1), i/(width+1)
		if h := math.Abs(now.Split(x, y)); h < shortSplit && math.Abs(soon.Split(x, y)) < h {
			ports := now.Ports(x, y)
			walls = append(walls, [4]int{grains(ports.Down.X), grains(ports.Down.Y), grains(ports.Up.X), grains(ports.Up.Y)})
		}
	}
	return walls
}
