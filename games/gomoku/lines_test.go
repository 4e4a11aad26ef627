package gomoku

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/surface"
)

// Each picture is the top of a board as wide as its rows. Black plays * last.
func TestWinningLines(t *testing.T) {
	for _, tt := range []struct {
		why, surface, picture string
		visits                []int // the length of each winning line
	}{
		{"an overline wins whole", surface.Plane, `
			X X * X X X`, []int{6}},
		{"a ring is drawn once", surface.Cylinder, `
			X X * X X`, []int{5}},
		{"one stone completes two lines", surface.Plane, `
			* X X X X
			X . . . .
			X . . . .
			X . . . .
			X . . . .`, []int{5, 5}},
		{"the reversed seam leads from the second row to the fourth", surface.Klein, `
			. . . . .
			. . X X X
			. . . . .
			X * . . .`, []int{5}},
		{"b2 is met twice and counts once", surface.Sphere, `
			. X . . . .
			X * X . . .`, nil},
		{"a fifth point wins, and the line passes b2 twice", surface.Sphere, `
			. X . . . .
			X * X . . .
			. X . . . .`, []int{6}},
	} {
		rows := strings.Split(strings.TrimSpace(tt.picture), "\n")
		board, err := NewBoard(tt.surface, len(strings.Fields(rows[0])))
		if err != nil {
			t.Fatal(err)
		}
		p, marks := NewPosition(board), strings.Fields(tt.picture)
		for c, mark := range marks {
			if mark == "X" {
				p.stones[c] = Black
			}
		}
		p.Make(surface.Cell(slices.Index(marks, "*")))
		var got []int
		for _, line := range p.winningLines() {
			got = append(got, len(line))
		}
		if !slices.Equal(got, tt.visits) || (p.Winner() == Black) != (tt.visits != nil) {
			t.Errorf("%s: winner %v with lines of %v, want %v%s", tt.why, p.Winner(), got, tt.visits, tt.picture)
		}
	}
}
