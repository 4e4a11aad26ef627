package surface

import (
	"fmt"
	"slices"
	"strings"
)

// The limits of a [Custom] board.
const (
	MaxCharts       = 8
	MaxCustomPoints = 1024
	MinChartSize    = 3
	// MaxChartSize is that of a lone chart. See [Custom.MaxSize].
	MaxChartSize = 32
)

// Custom is a surface made of equal squares, its charts, with edges glued in
// pairs. An edge that no pair names is part of the boundary.
type Custom struct {
	Charts int
	Pairs  []Pair
}

// Pair is two edges that are glued along their whole length.
type Pair struct {
	A, B Edge
	// Mirrored swaps left and right for whatever crosses, as on a Möbius strip.
	// Otherwise the edges meet as those of two sheets that both lie face up.
	Mirrored bool
}

// Edge is the side N, E, S or W of a chart. Charts count from 0 here, and from 1 in text.
type Edge struct {
	Chart int
	Side  Dir
}

func (e Edge) order() int { return e.Chart*int(Dirs) + int(e.Side) }

// clockwise reports whether the edge's stretch runs clockwise round its chart.
func (e Edge) clockwise() bool { return e.Side == N || e.Side == E }

// Fault says why a custom gluing is no board.
type Fault struct {
	// Code is stable, and begins "gluing_".
	Code    string
	Message string
	// Edges and Charts are those to blame, if any are.
	Edges  []Edge
	Charts []int
}

func faultf(code, format string, args ...any) *Fault {
	return &Fault{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (f *Fault) Error() string { return f.Message }

// RefusalCode returns f.Code, which the games' refusals carry on.
func (f *Fault) RefusalCode() string { return f.Code }

func (f *Fault) blaming(edges ...Edge) *Fault {
	f.Edges = edges
	return f
}

// MaxSize returns the most points that the side of each chart may have.
func (c Custom) MaxSize() int {
	size := MaxChartSize
	for c.Charts*size*size > MaxCustomPoints {
		size--
	}
	return size
}

// NewCustom builds the board that [ParseCustom] reads, with charts of a size. Its error is a [*Fault].
func NewCustom(name string, size int) (*Board, error) {
	c, err := ParseCustom(name)
	if err != nil {
		return nil, err
	}
	return c.board(size)
}

// board stacks the charts downward, each with size by size cells.
func (c Custom) board(size int) (*Board, error) {
	if err := c.checkConnected(); err != nil {
		return nil, err
	}
	if size < MinChartSize {
		return nil, faultf("gluing_too_small", "a chart is at least %d points wide, not %d", MinChartSize, size)
	}
	if size > c.MaxSize() {
		return nil, faultf("gluing_too_large", "a board has at most %d points, so this one's size may be up to %d, not %d", MaxCustomPoints, c.MaxSize(), size)
	}
	g := Gluing{Width: size, Height: c.Charts * size}
	for _, p := range c.Pairs {
		g.Seams = append(g.Seams, Seam{
			A: Stretch{p.A.Side, p.A.Chart * size, size}, B: Stretch{p.B.Side, p.B.Chart * size, size},
			// Sheets that lie face up meet clockwise against anticlockwise.
			Reversed: (p.A.clockwise() == p.B.clockwise()) != p.Mirrored,
		})
	}
	return build(g, c.Charts), nil
}

func (c Custom) sortedPairs() []Pair {
	pairs := slices.Clone(c.Pairs)
	for i, p := range pairs {
		if p.B.order() < p.A.order() {
			pairs[i].A, pairs[i].B = p.B, p.A
		}
	}
	slices.SortFunc(pairs, func(p, q Pair) int { return p.A.order() - q.A.order() })
	return pairs
}

func (c Custom) checkPairs() error {
	if c.Charts > MaxCharts {
		return faultf("gluing_charts", "a board has 1 to %d charts, not %d", MaxCharts, c.Charts)
	}
	partners := map[Edge]Edge{}
	for _, p := range c.Pairs {
		for _, ends := range [][2]Edge{{p.A, p.B}, {p.B, p.A}} {
			edge, other := ends[0], ends[1]
			switch first, glued := partners[edge]; {
			case edge == other:
				return faultf("gluing_itself", "edge %v is glued to itself", edge).blaming(edge)
			case glued:
				return faultf("gluing_twice", "edge %v is glued twice: to %v and to %v", edge, first, other).blaming(edge, first, other)
			}
			partners[edge] = other
		}
	}
	return nil
}

func (c Custom) checkConnected() error {
	reached := [MaxCharts]bool{0: true}
	for range c.Charts {
		for _, p := range c.Pairs {
			either := reached[p.A.Chart] || reached[p.B.Chart]
			reached[p.A.Chart], reached[p.B.Chart] = either, either
		}
	}
	var apart []int
	var names []string
	for chart := range c.Charts {
		if !reached[chart] {
			apart, names = append(apart, chart), append(names, fmt.Sprint(chart+1))
		}
	}
	if apart == nil {
		return nil
	}
	fault := faultf("gluing_apart", "the board is in pieces: no seams lead from chart 1 to chart %s", strings.Join(names, " or "))
	fault.Charts = apart
	return fault
}
