package tiling

// Outline is a cell's walls, counter-clockwise. Each is a line through its points, and ends where the next begins.
type Outline [][]Point

// AppendPolygon appends the points of the outline to dst, each once.
func (o Outline) AppendPolygon(dst []Point) []Point {
	for _, wall := range o {
		dst = append(dst, wall[:len(wall)-1]...)
	}
	return dst
}

// Area returns the area that the outline encloses. A loop that runs clockwise counts against it.
func (o Outline) Area() float64 {
	var twice float64
	for _, wall := range o {
		for i, to := range wall[1:] {
			twice += wall[i].cross(to)
		}
	}
	return twice / 2
}

// Tangled reports whether the outline crosses itself.
func (o Outline) Tangled() bool {
	points := append(o.AppendPolygon(make([]Point, 0, 64)), o[0][0])
	for i := range len(points) - 1 {
		for j := i + 2; j < len(points)-1; j++ {
			a, b, c, d := points[i], points[i+1], points[j], points[j+1]
			if side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) < 0 {
				return true
			}
		}
	}
	return false
}

// side is positive if p is left of the line from a to b, and negative if it is right.
func side(a, b, p Point) float64 { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }

// holds counts the walls east of p. Of two cells with p on their common wall, one holds it.
func (o Outline) holds(p Point) bool {
	inside := false
	for _, wall := range o {
		for i, b := range wall[1:] {
			a := wall[i]
			if a.Y > b.Y {
				a, b = b, a
			}
			if a.Y <= p.Y && p.Y < b.Y && side(a, b, p) > 0 {
				inside = !inside
			}
		}
	}
	return inside
}
