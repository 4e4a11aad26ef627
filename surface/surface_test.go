package surface_test

import (
	"fmt"
	"testing"

	"github.com/tabletope/tabletope/surface"
)

func Example() {
	gluing, _ := surface.Named(surface.Mobius, 5, 5)
	b, _ := surface.New(gluing)
	next, heading := b.Step(b.At(4, 0), surface.SE)
	x, y := b.XY(next)
	fmt.Println(x, y, heading)
	// Output: 0 3 NE
}

// arithmetic states each surface's step directly, with no gluing. The zero value is a stop.
func arithmetic(name string, n, x, y, dx, dy int) [4]int {
	nx, ny, m := x+dx, y+dy, n-1
	wx, wy := (nx+n)%n, (ny+n)%n
	if wx == nx && wy == ny {
		return [4]int{nx, ny, dx, dy}
	}
	straight, flipped := [4]int{wx, wy, dx, dy}, [4]int{wx, m - wy, dx, -dy}
	bySideEndOrCorner := map[string][3][4]int{
		"cylinder":   {straight},
		"torus":      {straight, straight, straight},
		"mobius":     {flipped},
		"klein":      {flipped, straight, flipped},
		"projective": {flipped, {m - wx, wy, -dx, dy}},
		"sphere":     {{ny, x, dy, -dx}, {y, nx, -dy, dx}},
	}[name]
	switch {
	case wy == ny:
		return bySideEndOrCorner[0]
	case wx == nx:
		return bySideEndOrCorner[1]
	}
	return bySideEndOrCorner[2]
}

func TestStepsMatchArithmeticAndUndo(t *testing.T) {
	for name, cones := range map[string]int{"plane": 0, "cylinder": 0, "torus": 0, "mobius": 0, "klein": 0, "projective": 2, "sphere": 3} {
		for n := 2; n <= 20; n++ {
			gluing, _ := surface.Named(name, n, n)
			b, err := surface.New(gluing)
			if err != nil || len(b.Cones()) != cones {
				t.Fatalf("%s %d: want %d cone points (%v)", name, n, cones, err)
			}
			for c := range b.Cells() {
				for d := range surface.Dirs {
					var got [4]int
					if to, heading := b.Step(c, d); to != surface.NoCell {
						got[0], got[1] = b.XY(to)
						got[2], got[3] = heading.Offset()
						if back, facing := b.Step(to, heading.Reverse()); back != c || facing != d.Reverse() {
							t.Fatalf("%s %d: step %d %v does not undo", name, n, c, d)
						}
					}
					x, y := b.XY(c)
					dx, dy := d.Offset()
					if want := arithmetic(name, n, x, y, dx, dy); got != want {
						t.Fatalf("%s %d: step %d %v = %v, want %v", name, n, c, d, got, want)
					}
				}
			}
		}
	}
}
