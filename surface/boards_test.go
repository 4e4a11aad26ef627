package surface

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// notated is a board with a game's names for its squares.
type notated struct {
	*Board
	name func(x, y int) string
}

func glue(t *testing.T, g Gluing, name func(x, y int) string) notated {
	t.Helper()
	b, err := New(g)
	if err != nil {
		t.Fatal(err)
	}
	return notated{b, name}
}

// chessBoard has 14 ranks, numbered from the bottom.
func chessBoard(t *testing.T, seams ...Seam) notated {
	t.Helper()
	return glue(t, Gluing{8, 14, seams}, func(x, y int) string { return fmt.Sprintf("%c%d", 'a'+x, 14-y) })
}

// shogiBoard has files numbered from the right, and 18 ranks lettered from the top.
func shogiBoard(t *testing.T, seams ...Seam) notated {
	t.Helper()
	return glue(t, Gluing{9, 18, seams}, func(x, y int) string { return fmt.Sprintf("%d%c", 9-x, 'a'+y) })
}

func (b notated) cell(name string) Cell {
	for c := range b.Cells() {
		if b.name(b.XY(c)) == name {
			return c
		}
	}
	return NoCell
}

// line names the next three squares from one, or as many as there are.
func (b notated) line(from string, d Dir) string {
	var names []string
	for c := b.cell(from); len(names) < 3; names = append(names, b.name(b.XY(c))) {
		if c, d = b.Step(c, d); c == NoCell {
			break
		}
	}
	return strings.Join(names, " ")
}

// sides glues rows of the right side to rows of the left.
func sides(right, left, rows int) Seam {
	return Seam{A: Stretch{E, right, rows}, B: Stretch{W, left, rows}}
}

func ends(width int) Seam { return Seam{A: Stretch{N, 0, width}, B: Stretch{S, 0, width}} }

func reversed(s Seam) Seam { return Seam{A: s.A, B: s.B, Reversed: true} }

var (
	chessKlein  = []Seam{reversed(ends(8)), sides(0, 0, 14)}
	chessGenus2 = GenusTwo(8, 7, 2, 2).Seams
	shogiKlein  = []Seam{ends(9), reversed(sides(0, 0, 18))}
	shogiGenus2 = GenusTwo(9, 9, 3, 3).Seams
)

func TestLinesOnChessAndShogiBoards(t *testing.T) {
	boards := map[string]notated{
		"chess mobius": chessBoard(t, reversed(ends(8))),
		"chess klein":  chessBoard(t, chessKlein...),
		"chess genus2": chessBoard(t, chessGenus2...),
		"shogi torus":  shogiBoard(t, ends(9), sides(0, 0, 18)),
		"shogi klein":  shogiBoard(t, shogiKlein...),
		"shogi genus2": shogiBoard(t, shogiGenus2...),
	}
	for _, tt := range []struct {
		board, from string
		heading     Dir
		want        string
	}{
		{"chess mobius", "b13", NE, "c14 e1 d2"},
		{"chess klein", "b13", NE, "c14 e1 d2"},
		{"chess klein", "g3", NE, "h4 a5 b6"},
		{"chess genus2", "b13", NE, "c14 d1 e2"},
		{"chess genus2", "g3", NE, "h4 a12 b13"},
		{"chess genus2", "g4", E, "h4 a11 b11"},
		{"chess genus2", "g11", E, "h11 a4 b4"},
		{"chess genus2", "h5", NE, ""}, // aimed at a cone point
		{"shogi torus", "2e", E, "1e 9e 8e"},
		{"shogi torus", "2f", NE, "1e 9d 8c"},
		{"shogi klein", "2e", E, "1e 9n 8n"},
		{"shogi klein", "2f", NE, "1e 9o 8p"},
		{"shogi genus2", "2e", E, "1e 9n 8n"},
		{"shogi genus2", "2f", NE, "1e 9m 8l"},
		{"shogi genus2", "5a", N, "5r 5q 5p"},
		{"shogi genus2", "1d", NE, ""},
	} {
		if got := boards[tt.board].line(tt.from, tt.heading); got != tt.want {
			t.Errorf("%s, %v from %s: got %q, want %q", tt.board, tt.heading, tt.from, got, tt.want)
		}
	}
}

func TestGenusTwoLacksOnlyTheDiagonalsAimedAtItsTwoCones(t *testing.T) {
	for name, b := range map[string]notated{"chess": chessBoard(t, chessGenus2...), "shogi": shogiBoard(t, shogiGenus2...)} {
		cones := b.Cones()
		if len(cones) != 2 || len(cones[0].Corners) != 8 || len(cones[1].Corners) != 8 {
			t.Fatalf("%s: cones = %v, want two of eight corners", name, cones)
		}
		atCones := slices.Concat(cones[0].Corners, cones[1].Corners)
		for c := range b.Cells() {
			for d := range Dirs {
				if to, _ := b.Step(c, d); (to == NoCell) != slices.Contains(atCones, Corner{c, d}) {
					t.Errorf("%s: %v from %s leads to cell %d", name, d, b.name(b.XY(c)), to)
				}
			}
		}
	}
}

func TestKleinSeamsTurnAShogiPieceButNotAChessPawn(t *testing.T) {
	shogi, chess := shogiBoard(t, shogiKlein...), chessBoard(t, chessKlein...)
	if facing := shogi.Twist(shogi.cell("1e"), E).Apply(N); facing != S {
		t.Errorf("across shogi's side seam, up becomes %v", facing)
	}
	if twist := chess.Twist(chess.cell("c14"), N); twist.Apply(N) != N || twist.Apply(E) != W {
		t.Errorf("across chess's end seam, up becomes %v and right %v", twist.Apply(N), twist.Apply(E))
	}
}

func TestTransposingMovesTheMirrorFromTheSidesToTheEnds(t *testing.T) {
	lying, err := Named(Klein, 14, 8)
	if err != nil {
		t.Fatal(err)
	}
	got, want := glue(t, lying.Transposed(), nil), chessBoard(t, chessKlein...)
	if got.Width() != 8 || !slices.Equal(got.steps, want.steps) {
		t.Errorf("transposed, the gluing is %v", lying.Transposed())
	}
}

func TestKnightJumps(t *testing.T) {
	klein, genus2, strip := shogiBoard(t, shogiKlein...), chessBoard(t, chessGenus2...), chessBoard(t, reversed(ends(8)))
	for _, tt := range []struct {
		board       notated
		from        string
		long, short Dir
		to          string
		up          Dir
	}{
		{klein, "5e", N, E, "4c", N},
		{klein, "1e", N, E, "9p", S}, // from 1c, through the mirror
		{strip, "b14", N, E, "f2", N},
		{strip, "h4", N, E, "", N},
		{genus2, "g4", E, N, "a12", N},
		{genus2, "h4", N, E, "", N}, // one order passes below a cone point, and another above
		{genus2, "g5", E, N, "", N},
	} {
		to, twist := tt.board.Jump(tt.board.cell(tt.from), tt.long, tt.short)
		if to != tt.board.cell(tt.to) || twist.Apply(N) != tt.up {
			t.Errorf("%v then %v from %s: cell %d with up %v, want %q with up %v", tt.long, tt.short, tt.from, to, twist.Apply(N), tt.to, tt.up)
		}
	}
}

func TestARouteTurnsWithTheSeam(t *testing.T) {
	b := shogiBoard(t, shogiKlein...)
	if got := b.Trace(b.cell("2f"), NE, NE, NE, N).Steps; !slices.Equal(got, []Dir{NE, NE, SE, S}) {
		t.Errorf("steps = %v", got)
	}
}
