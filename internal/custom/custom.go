// Package custom reads the name of a board that somebody has glued for themselves,
// such as "custom:1n-1s.1ex1w", and builds it. docs/boards.md is the manual.
package custom

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// The limits of a board.
const (
	MaxCharts = 8
	maxPoints = 1024
	MinSize   = 3
	// MaxSize is that of a lone chart. See [Gluing.MaxSize].
	MaxSize = 32
)

// Gluing is a surface made of equal squares, its charts, with edges glued in
// pairs. An edge that no pair names is part of the boundary.
type Gluing struct {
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
	Side  surface.Dir
}

func (e Edge) order() int { return e.Chart*int(surface.Dirs) + int(e.Side) }

func (e Edge) stretch(size int) surface.Stretch {
	return surface.Stretch{Side: e.Side, Start: e.Chart * size, Length: size}
}

// clockwise reports whether the edge's stretch runs clockwise round its chart.
func (e Edge) clockwise() bool { return e.Side == surface.N || e.Side == surface.E }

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

// Unwrap makes the fault a [game.Refusal] too.
func (f *Fault) Unwrap() error { return &game.Refusal{Code: f.Code, Message: f.Message} }

func (f *Fault) blaming(edges ...Edge) *Fault {
	f.Edges = edges
	return f
}

// MaxSize returns the most points that the side of each chart may have.
func (g Gluing) MaxSize() int {
	size := MaxSize
	for g.Charts*size*size > maxPoints {
		size--
	}
	return size
}

// NewBoard builds the board that [Parse] reads, with charts of a size. Its error is a [*Fault].
func NewBoard(name string, size int) (*surface.Board, error) {
	g, err := Parse(name)
	if err != nil {
		return nil, err
	}
	return g.board(size)
}

// board stacks the charts downward, each with size by size cells.
func (g Gluing) board(size int) (*surface.Board, error) {
	if err := g.checkConnected(); err != nil {
		return nil, err
	}
	if size < MinSize {
		return nil, faultf("gluing_too_small", "a chart is at least %d points wide, not %d", MinSize, size)
	}
	if size > g.MaxSize() {
		return nil, faultf("gluing_too_large", "a board has at most %d points, so this one's size may be up to %d, not %d", maxPoints, g.MaxSize(), size)
	}
	whole := surface.Gluing{Width: size, Height: g.Charts * size}
	for _, p := range g.Pairs {
		whole.Seams = append(whole.Seams, surface.Seam{
			A: p.A.stretch(size), B: p.B.stretch(size),
			// Sheets that lie face up meet clockwise against anticlockwise.
			Reversed: (p.A.clockwise() == p.B.clockwise()) != p.Mirrored,
		})
	}
	return surface.NewCharts(whole, g.Charts)
}

func (g Gluing) sortedPairs() []Pair {
	pairs := slices.Clone(g.Pairs)
	for i, p := range pairs {
		if p.B.order() < p.A.order() {
			pairs[i].A, pairs[i].B = p.B, p.A
		}
	}
	slices.SortFunc(pairs, func(p, q Pair) int { return p.A.order() - q.A.order() })
	return pairs
}

func (g Gluing) checkPairs() error {
	if g.Charts > MaxCharts {
		return faultf("gluing_charts", "a board has 1 to %d charts, not %d", MaxCharts, g.Charts)
	}
	partners := map[Edge]Edge{}
	for _, p := range g.Pairs {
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

func (g Gluing) checkConnected() error {
	reached := [MaxCharts]bool{0: true}
	for range g.Charts {
		for _, p := range g.Pairs {
			either := reached[p.A.Chart] || reached[p.B.Chart]
			reached[p.A.Chart], reached[p.B.Chart] = either, either
		}
	}
	var apart []int
	var names []string
	for chart := range g.Charts {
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
