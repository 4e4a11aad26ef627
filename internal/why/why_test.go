package why_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/why"
	"github.com/tabletope/tabletope/surface"
)

func explain(t *testing.T, p *game.Playthrough) (why.Explanation, diagram.Diagram) {
	t.Helper()
	view := p.View(game.NoSeat)
	e, err := why.Explain(view)
	if err != nil {
		t.Fatal(err)
	}
	d, err := diagram.Of(view)
	if err != nil {
		t.Fatal(err)
	}
	return e, d
}

// summary writes a finding as its kind, its man's cell, and each crossing's cells, sides and twist.
func summary(names []string, f why.Finding) string {
	text := fmt.Sprintf("%s %s", f.Kind, names[f.Man.Cell])
	if f.Count != nil {
		text = fmt.Sprintf("%s %d-%d", f.Kind, f.Count.Black, f.Count.White)
	}
	if f.Way > 0 {
		text += ">" + names[f.Target]
	}
	if len(f.Stones) > 0 {
		text += fmt.Sprintf(" of %d", len(f.Stones))
	}
	for _, man := range f.Taken {
		text += " x" + names[man.Cell]
	}
	for _, c := range f.Rook {
		text += " " + names[c]
	}
	if f.Becomes != nil {
		text += fmt.Sprintf(" =%s %v", f.Becomes.Role, surface.Dir(f.Becomes.Facing))
	}
	for _, c := range f.Crossings {
		text += fmt.Sprintf(" [%s %v, %s %v", names[c.Leaves.Cell], surface.Dir(c.Leaves.Side), names[c.Returns.Cell], surface.Dir(c.Returns.Side))
		if c.Mirrored {
			text += ", mirrored"
		} else if c.Turns > 0 {
			text += fmt.Sprintf(", %d turns", c.Turns)
		}
		text += "]"
	}
	return text
}

func TestFindings(t *testing.T) {
	for _, tt := range []struct {
		name, game, surface string
		size                int
		start, actions      string
		// want has an exclamation mark after the lead, if it is surprising.
		want string
	}{
		{"nothing before the first move", "gomoku", "torus", 9, "", "", ""},
		{"a lone stone", "gomoku", "torus", 9, "", "e5", "alone e5"},
		{"a five with no seam", "gomoku", "plane", 9, "", "c7 d5 d6 e6 e5 f5 f4 e4 g3", "five g3 of 5"},
		{"a five through a mirror", "gomoku", "mobius", 9, "", "g2 e5 h2 f5 i2 e4 a8 d6 b8", "five b8 of 5 [i2 E, a8 W, mirrored]!"},
		{"a line through a corner", "gomoku", "torus", 9, "", "i9 e5 a1", "line a1 of 2 [i9 SE, a1 NW]"},
		{"a quarter turn", "gomoku", "sphere", 9, "", "f1 e5 a6", "line a6 of 2 [a6 W, f1 N, 3 turns]"},
		{"a block longer than its line", "gomoku", "cylinder", 9, "", "h3 e8 i3 b4 a3 b3", "block b3 of 3 [i3 E, a3 W]; line b3 of 2"},
		{"charts that are drawn in a column", "gomoku", "custom:1s-2n", 5, "", "c5 a1 c6", "line c6 of 2 [c5 S, c6 N]"},

		{"a knight", "chess", "cylinder", 0, "4k3/4p3/8/8/8/8/8/4K1N1 w - -", "g1a2", "move g1>a2 [h1 E, a1 W]"},
		{"a mate both ways round", "chess", "cylinder", 0, "k7/pp5p/8/8/8/8/8/3RK3 w - -", "d1d8", "move d1>d8; mate d8>a8; mate d8>a8 [h8 E, a8 W]"},
		{
			"a flight guarded through the seam", "chess", "cylinder", 0, "", "e2e4 d7d5 d1g4 f7f5 g4a4",
			"move g4>a4 [h4 E, a4 W]!; mate a4>e8; mate a4>e8 [a4 W, h5 E]; guard a4>f7 [a4 W, h5 E]",
		},
		{
			"a flight guarded by a king beyond the seam", "chess", "cylinder", 0, "k7/1p6/7K/8/8/8/8/4R3 w - -", "e1e8",
			"move e1>e8; mate e8>a8; mate e8>a8 [h8 E, a8 W]; guard h6>a7 [h6 E, a7 W]!",
		},
		{"a check from nowhere", "chess", "cylinder", 0, "8/8/1k6/2p5/8/8/8/4K1B1 w - -", "g1f2", "move g1>f2; check f2>b6 [h4 E, a5 W]!"},
		{"castling", "chess", "plane", 0, "4k3/8/8/8/8/8/8/4K2R w K -", "e1g1", "castle e1>g1 h1 f1"},
		{"en passant across the seam", "chess", "cylinder", 0, "4k3/p7/8/7P/8/8/8/4K3 b - -", "a7a5 h5a6", "move h5>a6 xa5 [h5 E, a6 W]!"},
		{"a rook with two ways", "chess", "cylinder", 0, "4k3/8/8/8/1R6/8/8/4K3 w - -", "b4g4", "move b4>g4; move b4>g4 [a4 W, h4 E]"},
		{"promotion", "chess", "plane", 0, "8/P7/8/7k/8/8/8/4K3 w - -", "a7a8n", "move a7>a8 =knight N"},
		{"a silver turned round", "shogi", "klein", 0, "4k4/9/9/9/8S/9/9/9/9/9/9/9/9/9/9/9/4K4/9 b - 1", "1e9o", "move 1e>9o =silver S [1e E, 9o W, mirrored]"},
		{"a drop", "shogi", "plane", 0, "4k4/9/9/9/9/9/9/9/4K4 b G 1", "G*5b", "drop 5b; check 5b>5a"},

		{"a last liberty across the seam", "go", "klein", 9, "", "B3 A3 A4 E5 A2 E7 J7", "capture J7 of 1 xA3 [A3 W, J7 E, mirrored]!; chain J7 of 1 [J7 E, A3 W, mirrored]"},
		{"atari", "go", "cylinder", 9, "", "B3 A3 A4 E5 A2", "atari A2 of 1 [A3 W, J3 E]; chain A2 of 1 [A2 W, J2 E]"},
		{"a lattice", "go", "laves", 2, "", "3,4,5 4,4,4 4,5,3 2,2,2 5,3,4", "capture 5,3,4 of 1 x4,4,4; chain 5,3,4 of 1"},
		{"a pass", "go", "torus", 9, "", "E5 pass", ""},
		{"the count", "go", "cylinder", 3, "B1 B2 B3;;b", "pass pass", "score 9-0; territory 9-0 of 6 [A3 W, C3 E] [A2 W, C2 E] [A1 W, C1 E]"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			options := game.Options{"surface": tt.surface}
			if tt.size > 0 {
				options["size"] = tt.size
			}
			if tt.start != "" {
				options["start"] = tt.start
			}
			p, err := games.All().Replay(game.Record{Game: tt.game, Options: options, Actions: strings.Fields(tt.actions)})
			if err != nil {
				t.Fatal(err)
			}
			e, d := explain(t, p)
			var got []string
			for i, f := range e.Findings {
				if got = append(got, summary(d.Names, f)); e.Surprising && i == e.Lead {
					got[i] += "!"
				}
			}
			if got := strings.Join(got, "; "); got != tt.want {
				t.Errorf("got  %s\nwant %s", got, tt.want)
			}
		})
	}
}
