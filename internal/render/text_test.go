package render

import (
	"regexp"
	"testing"

	"github.com/tabletope/tabletope/surface"
)

func TestTextIsTheSameWithAndWithoutColour(t *testing.T) {
	const want = `
       a  b  c  d  e
     * >> >> >> >> >>*
  1  v O  O  O  O  . ^  1
  2  v .  .  . [X][X]^  2
  3  v .  .  .  .  . ^  3
  4  v[X][X](X) .  . ^  4
  5  v .  .  .  .  . ^  5
     * << << << << <<*
       a  b  c  d  e
`
	d := after(t, surface.Projective, "d2 a1 e2 b1 a4 c1 b4 d1 c4")
	if got := "\n" + Text(d, false); got != want {
		t.Errorf("got%swant%s", got, want)
	}
	coloured := "\n" + Text(d, true)
	if plain := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured, ""); plain != want || coloured == want {
		t.Errorf("in colour: %q", coloured)
	}
}
