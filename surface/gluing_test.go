package surface

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestInvalidGluingsAreRefused(t *testing.T) {
	left, right := Stretch{W, 0, 3}, Stretch{E, 0, 3}
	on4By3 := func(seams ...Seam) Gluing { return Gluing{4, 3, seams} }
	for _, tt := range []struct {
		why    string
		gluing Gluing
		want   string
	}{
		{"no cells", Gluing{}, "1 to 4096 cells"},
		{"a negative height", Gluing{Width: 3, Height: -3}, "1 to 4096 cells"},
		{"one row too many", Gluing{Width: 64, Height: 65}, "1 to 4096 cells"},
		{"an area that overflows", Gluing{Width: math.MaxInt/2 + 1, Height: 4}, "1 to 4096 cells"},
		{"unequal stretches", on4By3(Seam{A: left, B: Stretch{N, 0, 4}}), "joins 3 cells to 4"},
		{"empty stretches", on4By3(Seam{A: Stretch{W, 0, 0}, B: Stretch{E, 0, 0}}), "not on the border"},
		{"a stretch past the corner", on4By3(Seam{A: left, B: Stretch{E, 1, 3}}), "not on the border"},
		{"a stretch before the corner", on4By3(Seam{A: left, B: Stretch{E, -1, 3}}), "not on the border"},
		{"an end that overflows", on4By3(Seam{A: left, B: Stretch{E, math.MaxInt, 3}}), "not on the border"},
		{"a diagonal side", on4By3(Seam{A: left, B: Stretch{NE, 0, 3}}), "not on the border"},
		{"a side that is no direction", on4By3(Seam{A: left, B: Stretch{Dirs, 0, 3}}), "not on the border"},
		{"a side glued to itself", on4By3(Seam{A: left, B: left, Reversed: true}), "a second time"},
		{"overlapping seams", on4By3(Seam{A: left, B: right}, Seam{A: Stretch{N, 0, 1}, B: Stretch{E, 2, 1}}), "seam 1 glues cell 2 of side E"},
	} {
		if _, err := New(tt.gluing); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: err = %v, want %q", tt.why, err, tt.want)
		}
	}
}

func TestNamedRefuses(t *testing.T) {
	for name, want := range map[string]string{Sphere: "from a square", "Torus": `named "Torus"`} {
		if _, err := Named(name, 4, 3); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: err = %v, want %q", name, err, want)
		}
	}
}

func TestEveryStepUndoesOnRandomGluings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := Gluing{Width: rapid.IntRange(1, 5).Draw(t, "width"), Height: rapid.IntRange(1, 5).Draw(t, "height")}
		var border []Stretch
		for x := range g.Width {
			border = append(border, Stretch{N, x, 1}, Stretch{S, x, 1})
		}
		for y := range g.Height {
			border = append(border, Stretch{W, y, 1}, Stretch{E, y, 1})
		}
		border = rapid.Permutation(border).Draw(t, "border")
		for i := range len(border)/2 - rapid.IntRange(0, 2).Draw(t, "open") {
			g.Seams = append(g.Seams, Seam{border[2*i], border[2*i+1], rapid.Bool().Draw(t, "reversed")})
		}
		b, err := New(g)
		if err != nil {
			t.Fatal(err)
		}
		for c := range b.Cells() {
			for d := range Dirs {
				if to, heading := b.Step(c, d); to != NoCell {
					if back, facing := b.Step(to, heading.Reverse()); back != c || facing != d.Reverse() {
						t.Fatalf("step %d %v does not undo", c, d)
					}
				}
			}
		}
	})
}
