package minpentai_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
)

func FuzzAction(f *testing.F) {
	for _, action := range []string{"T4,3 G4,0:NE", "S3,3 S2,2", "-", "resign", "T03,3", "G3,3", "X3,3", "?3,3", ""} {
		f.Add(action)
	}
	start := must(minpentai.NewPosition(game.Options{"rule": "diag"}, 0))
	view := start.View(minpentai.Cyan)
	sorted := func(action string) []string { return slices.Sorted(strings.SplitSeq(action, " ")) }
	f.Fuzz(func(t *testing.T, action string) {
		preview, refusal := view.Preview(action)
		if err := start.State().Apply(action); encode(err) != encode(refusal) {
			t.Fatalf("%q: the match says %v, and its preview %v", action, err, refusal)
		}
		if refusal == nil && !slices.Equal(sorted(preview.Action), sorted(action)) {
			t.Errorf("%q was read as %q", action, preview.Action)
		}
	})
}

func FuzzPosition(f *testing.F) {
	for _, v := range readVectors(f)[50:70] {
		f.Add(v.Expect.Position, false)
	}
	f.Add("rule=swerve step=7 C=T1,8;X2,2 R=G3,3:E;T9,9 seenC=L8,19@0", true)
	f.Fuzz(func(t *testing.T, line string, four bool) {
		options := game.Options{}
		if four {
			options["board"] = "four"
		}
		p, err := minpentai.ParsePosition(options, line)
		if err != nil {
			return
		}
		for range 2 {
			if again, err := minpentai.ParsePosition(options, p.String()); err != nil || again.String() != p.String() {
				t.Fatalf("%s is read back as %v: %v", p, again, err)
			}
			p.Watch(minpentai.Cyan, 5)
		}
	})
}

// A view may come back from a stranger's program, or from the page.
func FuzzView(f *testing.F) {
	f.Add(encode(parse("rule=wrap C=T1,2;G2,2:E A=T3,3 seenC=13,2@0").View(minpentai.Cyan)))
	f.Add(`{"seat":3,"board":"four","rule":"diag","build":"one","sight":["1"],"out":[9],"pieces":[{"kind":"glider"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		var v minpentai.View
		if json.Unmarshal([]byte(text), &v) != nil {
			return
		}
		for _, view := range []minpentai.View{v, v.AsAmber()} {
			if _, err := view.Preview(view.FromAmber("G1,1:E")); code(err) == "failed" {
				t.Errorf("%s is refused with no code: %v", text, err)
			}
		}
	})
}

func TestPositionsAreReadBack(t *testing.T) {
	for _, v := range readVectors(t) {
		// A line does not say who quit.
		want := strings.NewReplacer("=resign", "=-", "=forfeit", "=-").Replace(v.Expect.Position)
		if want != "" && parse(v.Expect.Position).String() != want {
			t.Errorf("%s: read as %s", v.Name, parse(v.Expect.Position))
		}
	}
}
