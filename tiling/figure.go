package tiling

// Curve holds the coefficients c₁ to c₄ of a wall. The wall from P to Q is
// P + t(Q−P) + g(t)·perp(Q−P), where g(t) = sin(πt) Σ cₖ sin(kπt) and perp turns left.
type Curve [4]float64

// Figure is the outline of a cell: the curves of the walls that run up, A, and of
// those that run right, B. The zero Figure has plain, straight walls.
type Figure struct {
	A Curve `json:"a"`
	B Curve `json:"b"`
}

// Fish returns a figure of S-curves, which move no area between cells.
func Fish() Figure { return Figure{A: Curve{0, 0.37, 0, -0.065}, B: Curve{0, 0.33, 0.13, 0}} }

// Bulge returns a figure whose walls do move area. Cells stay equal only while all bulge alike.
func Bulge() Figure { return Figure{A: Curve{0.22, 0.16, 0, 0}, B: Curve{-0.2, 0.16, 0, 0}} }

// Tangle returns a fish that is bent so far that its walls cross.
func Tangle() Figure { return Fish().Scaled(2.6) }

// Scaled returns the figure with every wall bent k times as far.
func (f Figure) Scaled(k float64) Figure { return Figure{A: f.A.scaled(k), B: f.B.scaled(k)} }

func (c Curve) scaled(k float64) Curve {
	for i := range c {
		c[i] *= k
	}
	return c
}
