package render

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/diagram"
)

// cyanSees has Amber's tower on 9,0 in the dark, and a glider of Cyan's there too.
func cyanSees(t *testing.T) diagram.Diagram {
	t.Helper()
	p, err := minpentai.ParsePosition(nil, "rule=wrap step=9 C=T1,1;X2,1;G11,0:E A=T9,0;G4,1:W;S3,9 seenC=13,2@7")
	if err != nil {
		t.Fatal(err)
	}
	d, err := diagram.Of(p.View(minpentai.Cyan))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestTextOfAFieldInFog(t *testing.T) {
	const want = `
       0  1  2  3  4  5  6  7  8  9  10 11 12 13 14
     + >  >  >  >  >  >  >  >  >  >  >  >  >  >  > +
  0  | .  .  .  .  .                               |  0
  1  | . [C]/c/ . aW                               |  1
  2  | .  .  .  .  .       @@@               (A)   |  2
  3  | .  .  .  .  .                               |  3
  4  | .  .  .  .  . @@@         @@@               |  4
  5  |               @@@         @@@               |  5
  6  |                                             |  6
  7  |                     @@@                     |  7
  8  | .  .  .  .  .                               |  8
  9  | .  .  . #a# .                               |  9
     + >  >  >  >  >  >  >  >  >  >  >  >  >  >  > +
       0  1  2  3  4  5  6  7  8  9  10 11 12 13 14
`
	if got := "\n" + Text(cyanSees(t), false); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}

func TestPictureOfAFieldInFog(t *testing.T) {
	svg := SVG(cyanSees(t), Picture{})
	parse(t, svg)
	for class, want := range map[string]int{"lit": 35, "dark": 115, "rock": 6, "tower": 2, "seen": 1, "cracked": 1, "square": 1, "glider": 1, "seam": 1} {
		if got := strings.Count(string(svg), `class="`+class+`"`); got != want {
			t.Errorf("%d of class %s, want %d", got, class, want)
		}
	}
	if !strings.Contains(string(svg), "rotate(270)") {
		t.Error("the glider does not head west")
	}
}
