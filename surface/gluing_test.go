package surface

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

func TestLinesOnChessBoards(t *testing.T) {
	// Fourteen ranks, numbered from the bottom.
	ends := Seam{A: Stretch{N, 0, 8}, B: Stretch{S, 0, 8}}
	mobius := []Seam{{A: ends.A, B: ends.B, Reversed: true}}
	genus2 := []Seam{ends}
	for _, s := range [][3]int{{0, 0, 2}, {2, 9, 2}, {4, 4, 5}, {9, 2, 2}, {11, 11, 3}} {
		genus2 = append(genus2, Seam{A: Stretch{E, s[0], s[2]}, B: Stretch{W, s[1], s[2]}})
	}
	for _, tt := range []struct {
		seams      []Seam
		file, rank int
		heading    Dir
		want       string
	}{
		{mobius, 1, 13, NE, " c14 e1 d2"},
		{genus2, 1, 13, NE, " c14 d1 e2"},
		{genus2, 6, 3, NE, " h4 a12 b13"},
		{genus2, 6, 4, E, " h4 a11 b11"},
		{genus2, 7, 5, NE, ""}, // aimed at a cone point
	} {
		b, err := New(Gluing{8, 14, tt.seams})
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for i, c, d := 0, b.At(tt.file, 14-tt.rank), tt.heading; i < 3; i++ {
			if c, d = b.Step(c, d); c == NoCell {
				break
			}
			x, y := b.XY(c)
			got += fmt.Sprintf(" %c%d", 'a'+x, 14-y)
		}
		if got != tt.want {
			t.Errorf("line = %q, want %q", got, tt.want)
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
