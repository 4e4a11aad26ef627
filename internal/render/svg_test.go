package render

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// after returns the diagram of a game of gomoku on 5 by 5. In its picture the
// board is 200 wide, and the points lie at 20, 60, 100, 140 and 180.
func after(t *testing.T, surfaceName, moves string) diagram.Diagram {
	t.Helper()
	p, err := game.Catalogue{gomoku.Definition()}.Replay(game.Record{
		Game: gomoku.Name, Options: game.Options{"surface": surfaceName, "size": 5}, Actions: strings.Fields(moves),
	})
	if err != nil {
		t.Fatal(err)
	}
	d, err := diagram.Of(p.View(game.NoSeat))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

type element struct {
	Class     string    `xml:"class,attr"`
	X         string    `xml:"cx,attr"`
	Y         string    `xml:"cy,attr"`
	Fill      string    `xml:"fill,attr"`
	Path      string    `xml:"d,attr"`
	Transform string    `xml:"transform,attr"`
	Text      string    `xml:",chardata"`
	Children  []element `xml:",any"`
}

func parse(t *testing.T, svg []byte) (root element) {
	t.Helper()
	if err := xml.Unmarshal(svg, &root); err != nil {
		t.Fatalf("%v in\n%s", err, svg)
	}
	return root
}

// describe says something of each element of a class, in the order drawn.
func (e element) describe(class string, say func(element) string) (said []string) {
	if e.Class == class {
		said = append(said, say(e))
	}
	for _, child := range e.Children {
		said = append(said, child.describe(class, say)...)
	}
	return said
}

func TestSVGGeometry(t *testing.T) {
	var (
		place     = func(e element) string { return e.X + "," + e.Y }
		stone     = func(e element) string { return place(e) + " " + e.Fill }
		path      = func(e element) string { return e.Path }
		start     = func(e element) string { return strings.Split(e.Path, "m")[0] }
		transform = func(e element) string { return e.Transform }
		text      = func(e element) string { return e.Text }
	)
	for _, tt := range []struct {
		why, surface, moves, class string
		say                        func(element) string
		want                       []string
	}{
		{"stones stand on their points", surface.Plane, "b1 e4", "stone", stone, []string{"60,20 url(#stone0)", "180,140 url(#stone1)"}},
		{"the last move is marked", surface.Plane, "b1 e4", "last", place, []string{"180,140"}},
		{"numbers follow the play", surface.Plane, "e4 b1", "number", text, []string{"1", "2"}},
		{"a plane has no arrows", surface.Plane, "", "head", transform, nil},
		{"arrows point down the left side and up the right", surface.Mobius, "", "head", transform, []string{
			"matrix(0 1 -1 0 -5 50)", "matrix(0 1 -1 0 -5 150)", "matrix(0 -1 1 0 205 150)", "matrix(0 -1 1 0 205 50)",
		}},
		{"each corner is a cone point", surface.Sphere, "", "cone", start, []string{"M0 0", "M200 0", "M0 200", "M200 200"}},
		{"a line ends at its stones", surface.Plane, "a1 a2 b1 b2 c1 c2 d1 d2 e1", "line", path, []string{
			"M20 20L60 20L100 20L140 20L180 20",
		}},
		{"a line leaves by row 2 and returns by row 4", surface.Mobius, "d2 a1 e2 b1 a4 c1 b4 d1 c4", "line", path, []string{
			"M140 60L180 60L214 60M-14 140L20 140L60 140L100 140",
		}},
		{"a ring closes", surface.Cylinder, "b1 a2 c1 b2 d1 c2 e1 d2 a1", "line", path, []string{
			"M60 20L100 20L140 20L180 20L214 20M-14 20L20 20L60 20",
		}},
	} {
		picture := parse(t, SVG(after(t, tt.surface, tt.moves), Picture{Numbers: true}))
		if got := picture.describe(tt.class, tt.say); !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %q, want %q", tt.why, got, tt.want)
		}
	}
}

func TestAnyTitleStaysText(t *testing.T) {
	picture := parse(t, SVG(after(t, surface.Plane, ""), Picture{Title: "</title>&\x00\xff月"}))
	if got := picture.Children[0].Text; got != "</title>&\ufffd\ufffd月" {
		t.Errorf("title = %q", got)
	}
}
