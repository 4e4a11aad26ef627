package custom_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/surface"
)

const cube = "custom:1n-5s.1e-2w.1s-6n.1w-4e.2n-5e.2e-3w.2s-6e.3n-5n.3e-4w.3s-6s.4n-5w.4s-6w"

func TestSpellings(t *testing.T) {
	for typed, want := range map[string]string{
		"custom:1n-1s.1ex1w":               "custom:1n-1s.1ex1w",
		"\tCUSTOM : 1W x 1E, 1S - 1N.\r\n": "custom:1n-1s.1ex1w",
		"custom:1e×1w 1n–1s":               "custom:1n-1s.1ex1w",
		"ｃｕｓｔｏｍ：１ｅｘ１ｗ，１ｎ－１ｓ":               "custom:1n-1s.1ex1w",
		"custom:1":         "custom:1",
		"custom:3 1 2w-1e": "custom:1e-2w.3",
		"custom:1e-3w":     "custom:1e-3w.2",
		cube:               cube,
	} {
		if got, err := custom.Canonical(typed); got != want {
			t.Errorf("%q is spelt %q (%v), want %q", typed, got, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for _, tt := range []struct {
		name       string
		size       int
		code, says string
	}{
		{"torus", 9, "gluing_syntax", "custom:"},
		{"custom:", 9, "gluing_syntax", "pairs of edges"},
		{"custom:1e", 9, "gluing_syntax", `"1e"`},
		{"custom:1n-1s.1e-1", 9, "gluing_syntax", `"1e-1"`},
		{"custom:0e-1w", 9, "gluing_syntax", `"0e-1w"`},
		{"custom:1" + strings.Repeat(" ", 2000), 9, "gluing_syntax", "1024 bytes"},
		{"custom:1e-9w", 9, "gluing_charts", "not 9"},
		{"custom:1e-99999999999w", 9, "gluing_charts", "1 to 8"},
		{"custom:1ex1e", 9, "gluing_itself", "edge 1e"},
		{"custom:1e-1w.2n-1e", 9, "gluing_twice", "edge 1e is glued twice: to 1w and to 2n"},
		{"custom:1e-3w.2e-4w", 9, "gluing_apart", "chart 2 or 4"},
		{"custom:1", 2, "gluing_too_small", "not 2"},
		{"custom:1", 33, "gluing_too_large", "up to 32"},
		{cube, 14, "gluing_too_large", "up to 13"},
		{cube, 1 << 62, "gluing_too_large", "up to 13"},
	} {
		_, err := custom.NewBoard(tt.name, tt.size)
		if fault, ok := errors.AsType[*custom.Fault](err); !ok || fault.Code != tt.code || !strings.Contains(fault.Message, tt.says) {
			t.Errorf("%.40q at %d: %v, want %s with %q", tt.name, tt.size, err, tt.code, tt.says)
		}
	}
}

func sameSteps(a, b *surface.Board) bool {
	for c := range a.Cells() {
		for d := range surface.Dirs {
			here, _ := a.Step(c, d)
			if there, _ := b.Step(c, d); here != there || a.Twist(c, d) != b.Twist(c, d) {
				return false
			}
		}
	}
	return a.Len() == b.Len()
}

func TestBoardsHaveTheNamedTables(t *testing.T) {
	for name, typed := range map[string]string{
		surface.Plane:      "custom:1",
		surface.Cylinder:   "custom:1e-1w",
		surface.Torus:      "custom:1n-1s.1e-1w",
		surface.Mobius:     "custom:1ex1w",
		surface.Klein:      "custom:1n-1s.1ex1w",
		surface.Projective: "custom:1nx1s.1ex1w",
		surface.Sphere:     "custom:1n-1w.1e-1s",
	} {
		gluing, _ := surface.Named(name, 6, 6)
		named, _ := surface.New(gluing)
		if glued, err := custom.NewBoard(typed, 6); err != nil || !sameSteps(named, glued) {
			t.Errorf("%s is not the %s: %v", typed, name, err)
		}
	}
}

func TestStackedChartsTouchOnlyByTheirSeams(t *testing.T) {
	beside, _ := custom.NewBoard("custom:1e-2w", 4)
	for x := range 4 {
		for _, d := range []surface.Dir{surface.SW, surface.S} {
			down, _ := beside.Step(beside.At(x, 3), d)
			if up, _ := beside.Step(beside.At(x, 4), d.Reverse()); down != surface.NoCell || up != surface.NoCell {
				t.Errorf("column %d leads %v from one chart to the other", x, d)
			}
		}
	}
	below, _ := custom.NewBoard("custom:1s-2n", 4)
	if tall, _ := surface.New(surface.Gluing{Width: 4, Height: 8}); !sameSteps(below, tall) {
		t.Error("two charts, one glued below the other, are not a tall plane")
	}
}

func TestLinesGoRoundTheCube(t *testing.T) {
	b, _ := custom.NewBoard(cube, 5)
	for c := range b.Cells() {
		for d := surface.N; d < surface.Dirs; d += 2 {
			length := 1
			for range b.Slide(c, d) {
				length++
			}
			if length != 4*5 {
				t.Fatalf("the line from %d to the %v has %d points", c, d, length)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{cube, "custom:1", " Custom: 2W x 1e, 3", "custom:1e-1e", "custom:1e-1w.1e-1n"} {
		f.Add(seed)
	}
	safe := regexp.MustCompile(`^custom:[1-8nesw.x-]{1,95}$`)
	f.Fuzz(func(t *testing.T, typed string) {
		c, err := custom.Parse(typed)
		if err != nil {
			if _, coded := errors.AsType[*custom.Fault](err); !coded {
				t.Fatalf("%v has no code", err)
			}
			return
		}
		again, err := custom.Parse(c.String())
		if err != nil || !safe.MatchString(c.String()) || again.Charts != c.Charts || !slices.Equal(again.Pairs, c.Pairs) {
			t.Fatalf("%q became %q, and then %v (%v)", typed, c, again, err)
		}
		if _, err := custom.NewBoard(typed, 3); err != nil && !strings.Contains(err.Error(), "in pieces") {
			t.Fatalf("%q: %v", c, err)
		}
	})
}
