package render

import (
	"math"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

func goban(t *testing.T, options game.Options, actions ...string) diagram.Diagram {
	t.Helper()
	p, err := game.Catalogue{baduk.Definition()}.Replay(game.Record{Game: baduk.Name, Options: options, Actions: actions})
	if err != nil {
		t.Fatal(err)
	}
	d, err := diagram.Of(p.View(game.NoSeat))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestTextOfALatticeHasItsLayersAbreast(t *testing.T) {
	const want = `
z = 0       z = 1
y\x 0  1    y\x 0  1
 0  .  X     0  .  .
 1  .  .     1 (O) .
`
	if got := "\n" + Text(goban(t, game.Options{"surface": surface.Cubic, "size": 2}, "1,0,0", "0,1,1"), false); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}

func TestSVGShowsAreasOnlyOncePlayHasStopped(t *testing.T) {
	options := game.Options{"size": 3, "scoring": baduk.ScoreAgreed}
	for _, tt := range []struct {
		actions                 []string
		stones, dead, territory int
	}{
		{[]string{"B2", "pass"}, 1, 0, 0},
		{[]string{"B2", "A1", "pass", "pass"}, 2, 0, 0},
		{[]string{"B2", "A1", "pass", "pass", "dead A1"}, 1, 1, 8},
	} {
		svg := string(SVG(goban(t, options, tt.actions...), Picture{}))
		for class, want := range map[string]int{"stone": tt.stones, "dead": tt.dead, "territory": tt.territory} {
			if got := strings.Count(svg, `class="`+class+`"`); got != want {
				t.Errorf("%v: %d of %s, want %d", tt.actions, got, class, want)
			}
		}
	}
}

func TestNoStoneOfALatticeHidesAnother(t *testing.T) {
	for name, bonds := range map[string]int{surface.Cubic: 300, surface.Diamond: 112, surface.Laves: 81} {
		d := goban(t, game.Options{"surface": name})
		if got := strings.Count(string(SVG(d, Picture{})), `class="bond"`); got != bonds {
			t.Errorf("%s has %d bonds drawn, want %d", name, got, bonds)
		}
		c := newCanvas(d)
		for a := range surface.Cell(len(d.Names)) {
			ax, ay := c.centre(a)
			if min(ax, ay, c.width-ax, c.height-ay) < stoneRadius {
				t.Errorf("%s: %s is off the picture", name, d.Names[a])
			}
			for b := range a {
				if bx, by := c.centre(b); math.Hypot(float64(ax-bx), float64(ay-by)) < 2*stoneRadius {
					t.Fatalf("%s: %s and %s overlap", name, d.Names[a], d.Names[b])
				}
			}
		}
	}
}
