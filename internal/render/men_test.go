package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/diagram"
)

func men(t *testing.T, gameName, surfaceName, start string) diagram.Diagram {
	t.Helper()
	p, err := games.All().Replay(game.Record{Game: gameName, Options: game.Options{"surface": surfaceName, "start": start}})
	if err != nil {
		t.Fatal(err)
	}
	d, err := diagram.Of(p.View(game.NoSeat))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

const facingBothWays = "k7+Pv/s^7G/9/9/9/9/9/9/9/9/9/9/9/9/9/9/9/9 b B2Pl 1"

func TestTextShowsPromotionsFacingsAndHands(t *testing.T) {
	lines := strings.Split(Text(men(t, "shogi", "klein", facingBothWays), false), "\n")
	for _, want := range []string{
		"  a  v kv .  .  .  .  .  .  . +Pv  ^  a",
		"  b  v s^ .  .  .  .  .  .  .  G^  ^  b",
		"     Sente holds B Px2",
		"     Gote holds l",
	} {
		if !slices.Contains(lines, want) {
			t.Errorf("no line %q in\n%s", want, strings.Join(lines, "\n"))
		}
	}
}

func TestSVGTurnsShogiTilesAndDrawsACheckAcrossASeam(t *testing.T) {
	tiles := parse(t, SVG(men(t, "shogi", "klein", facingBothWays), Picture{})).describe("man", func(e element) string {
		_, turn, _ := strings.Cut(e.Transform, "rotate")
		return e.Children[1].Text + turn
	})
	slices.Sort(tiles)
	if want := []string{"と(180)", "歩(0)", "玉(180)", "角(0)", "金(0)", "銀(0)", "香(180)"}; !slices.Equal(tiles, want) {
		t.Errorf("got %q, want %q", tiles, want)
	}
	// The rook on h1 checks the king on a1 through the side, since the knight is in its other way.
	checks := parse(t, SVG(men(t, "chess", "cylinder", "4k3/8/8/8/8/8/8/KN5r w"), Picture{})).describe("check", func(e element) string { return e.Path })
	if want := []string{"M300 300l20 0M20 300l-20 0"}; !slices.Equal(checks, want) {
		t.Errorf("got %q, want %q", checks, want)
	}
}
