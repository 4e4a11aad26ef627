package surface

import (
	"errors"
	"fmt"
)

// Gluing describes a board: a rectangle of cells, and the stretches of its
// border that are joined. Whatever no seam joins is an edge, where lines stop.
type Gluing struct {
	Width, Height int
	Seams         []Seam
}

// Seam joins two stretches of the border of equal length. The cells that face
// each other across it are neighbours, never the same cell.
type Seam struct {
	A, B Stretch
	// Reversed pairs the first cell of A with the last of B, not the first.
	Reversed bool
}

// Stretch is a run of cells along one side of the rectangle. It runs rightward
// on the N and S sides and downward on the E and W sides. With several charts,
// Start counts on from the end of one chart's side to the beginning of the next chart's.
type Stretch struct {
	Side          Dir
	Start, Length int
}

// along is the direction in which the stretch runs.
func (s Stretch) along() Dir {
	if s.Side == N || s.Side == S {
		return E
	}
	return S
}

// The surfaces that [Named] knows. Where only one seam is reversed, it is the
// one between the left and right sides.
const (
	Plane      = "plane"
	Cylinder   = "cylinder"
	Torus      = "torus"
	Mobius     = "mobius"
	Klein      = "klein"
	Projective = "projective"
	Sphere     = "sphere"
)

// Named returns the gluing that makes a rectangle into the named surface.
func Named(name string, width, height int) (Gluing, error) {
	var (
		top    = Stretch{Side: N, Length: width}
		bottom = Stretch{Side: S, Length: width}
		left   = Stretch{Side: W, Length: height}
		right  = Stretch{Side: E, Length: height}
	)
	g := Gluing{Width: width, Height: height}
	switch name {
	case Plane:
	case Cylinder:
		g.Seams = []Seam{{A: left, B: right}}
	case Torus:
		g.Seams = []Seam{{A: left, B: right}, {A: top, B: bottom}}
	case Mobius:
		g.Seams = []Seam{{A: left, B: right, Reversed: true}}
	case Klein:
		g.Seams = []Seam{{A: left, B: right, Reversed: true}, {A: top, B: bottom}}
	case Projective:
		g.Seams = []Seam{{A: left, B: right, Reversed: true}, {A: top, B: bottom, Reversed: true}}
	case Sphere:
		if width != height {
			return Gluing{}, errors.New("surface: a sphere is glued from a square")
		}
		g.Seams = []Seam{{A: left, B: top}, {A: right, B: bottom}}
	default:
		return Gluing{}, fmt.Errorf("surface: no surface is named %.40q", name)
	}
	return g, nil
}

// Genus2 names the surface with two holes, which [GenusTwo] glues.
const Genus2 = "genus2"

// GenusTwo returns the gluing of two charts, one below the other, into a surface
// with two holes. It is a torus but for count rows of each chart, from row first
// on, which lead sideways into the other chart.
func GenusTwo(width, chartHeight, first, count int) Gluing {
	g := Gluing{Width: width, Height: 2 * chartHeight}
	sides := func(left, right, length int) {
		if length != 0 {
			g.Seams = append(g.Seams, Seam{A: Stretch{W, left, length}, B: Stretch{E, right, length}})
		}
	}
	end := first + count
	sides(first, chartHeight+first, count)
	sides(chartHeight+first, first, count)
	sides(0, 0, first)
	sides(end, end, chartHeight-count)
	sides(chartHeight+end, chartHeight+end, chartHeight-end)
	g.Seams = append(g.Seams, Seam{A: Stretch{Side: N, Length: width}, B: Stretch{Side: S, Length: width}})
	return g
}

// Transposed returns the gluing with its rows as columns. The surface is the
// same, but a seam between the sides now joins the top and the bottom.
func (g Gluing) Transposed() Gluing {
	t := Gluing{Width: g.Height, Height: g.Width}
	for _, seam := range g.Seams {
		seam.A.Side, seam.B.Side = W.rotate(-int(seam.A.Side)), W.rotate(-int(seam.B.Side))
		t.Seams = append(t.Seams, seam)
	}
	return t
}

// check refuses a gluing that does not describe a surface.
func (g Gluing) check(charts int) error {
	if g.Width < 1 || g.Height < 1 || g.Width > MaxCells/g.Height {
		return fmt.Errorf("surface: a board has 1 to %d cells, not %d by %d", MaxCells, g.Width, g.Height)
	}
	if charts < 1 || g.Height%charts != 0 {
		return fmt.Errorf("surface: %d rows do not make %d equal charts", g.Height, charts)
	}
	type place struct {
		side Dir
		at   int
	}
	glued := map[place]bool{}
	for i, seam := range g.Seams {
		if seam.A.Length != seam.B.Length {
			return fmt.Errorf("surface: seam %d joins %d cells to %d", i, seam.A.Length, seam.B.Length)
		}
		for _, s := range []Stretch{seam.A, seam.B} {
			if !g.holds(s, charts) {
				return fmt.Errorf("surface: seam %d is not on the border", i)
			}
			for at := s.Start; at < s.Start+s.Length; at++ {
				if glued[place{s.Side, at}] {
					return fmt.Errorf("surface: seam %d glues cell %d of side %v a second time", i, at, s.Side)
				}
				glued[place{s.Side, at}] = true
			}
		}
	}
	return nil
}

func (g Gluing) holds(s Stretch, charts int) bool {
	room := g.Height
	if s.along() == E {
		room = charts * g.Width
	}
	return s.Side < Dirs && !s.Side.Diagonal() && s.Start >= 0 && s.Length > 0 && s.Length <= room-s.Start
}

// crossing returns the twist of a step that leaves by one stretch and enters by another.
func crossing(from, to Stretch, reversed bool) Twist {
	along := to.along()
	if reversed {
		along = along.Reverse()
	}
	for t := range twists {
		if t.Apply(from.Side) == to.Side.Reverse() && t.Apply(from.along()) == along {
			return t
		}
	}
	panic("surface: the eight twists take any two perpendicular directions to any other two")
}
