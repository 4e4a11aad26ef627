package minpentai_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

// In a sandbox, a square saves a tower, and is cracked by doing so.
func ExampleParsePosition() {
	p, _ := minpentai.ParsePosition(nil, "rule=cost3 C=T1,0;G2,0:E A=T6,0")
	_ = p.Put(minpentai.Piece{Kind: minpentai.Square, Seat: minpentai.Amber, Point: minpentai.Point{X: 4}})
	for range 3 {
		p.Step()
	}
	fmt.Println(p)
	// Output: rule=cost3 step=3 end=- C=T1,0;G2,0:W A=X4,0;T6,0 seenC=- seenA=-
}

func TestEditing(t *testing.T) {
	p := parse("rule=cost3 step=4 C=T1,0;G5,0:E A=T3,0")
	for want, piece := range map[string]minpentai.Piece{
		"occupied":    glider(minpentai.Amber, 5, 0, surface.W),
		"off_board":   glider(minpentai.Cyan, 5, 10, surface.W),
		"bad_heading": glider(minpentai.Cyan, 5, 1, surface.NW),
		"bad_piece":   glider(minpentai.Rose, 5, 1, surface.W),
		"":            glider(minpentai.Cyan, 5, 0, surface.W), // friends may share a square
	} {
		if got := code(p.Put(piece)); got != want {
			t.Errorf("%s: code %q, want %q", encode(piece), got, want)
		}
	}
	if err := p.Remove(minpentai.Point{X: 1}); err != nil {
		t.Fatal(err)
	}
	p.Step()
	if want := "rule=cost3 step=5 end=wipe C=G4,0:W;G6,0:E A=T3,0 seenC=3,0@4 seenA=-"; p.String() != want {
		t.Errorf("without its tower:\n got %s\nwant %s", p, want)
	}
	if err := p.Put(minpentai.Piece{Kind: minpentai.Tower}); err != nil || p.State().Turn().Result != nil {
		t.Errorf("a new tower does not reopen %s: %v", p, err)
	}
}

func TestBadLines(t *testing.T) {
	for line, want := range map[string]string{
		"":                          "bad_position",
		"rule=drawn":                "bad_position",
		"rule=diag rule=diag":       "bad_position",
		"rule=diag R=T1,1":          "bad_position",
		"rule=diag step=97":         "bad_position",
		"rule=diag end=limit":       "bad_position",
		"rule=diag seenC=3,3@1":     "bad_position",
		"rule=diag C=T7,2":          "occupied",
		"rule=diag C=T1,1 A=G1,1:E": "occupied",
		"rule=diag C=" + strings.Repeat("G0,0:E;", 200): "too_many_gliders",
		"rule=diag" + strings.Repeat(" ", 1<<16):        "bad_position",
	} {
		if _, err := minpentai.ParsePosition(nil, line); code(err) != want {
			t.Errorf("%.40q: %v, want the code %s", line, err, want)
		}
	}
}

func TestPreview(t *testing.T) {
	// Cyan does not know of the square on 8,0, and remembers a tower on 9,0.
	v := must(minpentai.ParsePosition(game.Options{"build": "one"}, "rule=cost3 C=T1,2 A=S8,0;T13,2 seenC=9,0@0")).View(minpentai.Cyan)
	preview := must(v.Preview("S3,3 G4,0:E"))
	if preview.Action != "G4,0:E S3,3" || preview.PointsLeft != 4 || len(preview.Affordable) != 3 || len(preview.Placeable) != len(v.Placeable)-2 {
		t.Errorf("preview %s", encode(preview))
	}
	if path := preview.Paths[0]; len(path.Points) != 6 || !path.Drafted || encode(path.End) != `{"kind":"destroy","x":9,"y":0}` {
		t.Errorf("path %s", encode(path))
	}
	if got := encode(must(v.Preview("T3,3")).Affordable); got != `["glider","square"]` {
		t.Errorf("after the turn's one tower, %s are affordable", got)
	}
	if _, err := v.Preview("S8,0"); code(err) != "out_of_reach" {
		t.Errorf("a square in the dark: %v", err)
	}
}
