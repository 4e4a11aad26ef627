package minpentai_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
)

// The vectors cover the standard game. These answers are worked from the rules.
func TestStepsOfTheVariants(t *testing.T) {
	for _, tt := range []struct{ why, board, before, after string }{
		{"a glider crosses the seam", "standard",
			"rule=wrap C=G3,0:N;T1,2 A=T13,2", "C=T1,2;G3,9:N A=T13,2"},
		{"gliders swap across the seam", "standard",
			"rule=wrap C=G7,0:N;T1,2 A=T13,2;G7,9:S", "C=T1,2 A=T13,2"},
		{"the short sides are still edges", "standard",
			"rule=wrap C=G0,0:W;T1,2 A=T13,2", "C=G0,0:E;T1,2 A=T13,2"},
		{"a tower sees across the seam", "standard",
			"rule=wrap C=T7,1 A=T7,8", "seenC=7,8@1 seenA=7,1@1"},
		{"a rock swerves a glider, and its own tower reverses it", "standard",
			"rule=swerve C=T1,2;G2,2:W;G6,2:E A=T13,2", "C=T1,2;G2,2:E;G6,2:S A=T13,2"},
		{"the large board has a rock on 10,10 and ends at 144", "large",
			"rule=diag step=143 C=T1,3;G9,10:E A=T19,3;T19,10", "step=144 end=limit C=T1,3;G9,10:W A=T19,3;T19,10"},
		{"a seat's pieces vanish with its last tower", "four",
			"rule=diag C=T1,8;G11,1:E A=T12,1;S12,2;G15,3:S R=T19,12 L=T8,19", "end=- C=T1,8 A=- R=T19,12 L=T8,19"},
		{"two attackers of one tower clash on it", "four",
			"rule=diag C=T1,8;G11,1:E A=T12,1 R=G13,1:W;T19,12 L=T8,19", "C=T1,8 A=T12,1 R=T19,12 L=T8,19"},
		{"the last seat left wins", "four",
			"rule=diag C=T1,8;G11,1:E A=T12,1", "end=wipe C=T1,8 A=-"},
		{"marks name their owners", "four",
			"rule=diag C=T1,8 A=T3,8 R=T19,12 seenC=R19,12@0", "seenC=A3,8@1;R19,12@0 seenA=C1,8@1"},
	} {
		p := must(minpentai.ParsePosition(game.Options{"board": tt.board}, tt.before))
		if p.Step(); !strings.Contains(p.String(), tt.after+" ") && !strings.HasSuffix(p.String(), tt.after) {
			t.Errorf("%s:\n got %s\nwant %s", tt.why, p, tt.after)
		}
	}
}

func TestQuittingAmongFour(t *testing.T) {
	match := must(minpentai.Definition().New(game.Options{"board": "four", "rule": "cost3"}, 0))
	play(match, "resign", "T12,4", "-", "-")
	if want := "step=12 end=- C=- A=T8,1;T12,1;T12,4 R=T19,8;T19,12 L=T8,19;T12,19 "; !strings.Contains(match.Position(), want) {
		t.Errorf("after one resignation: %s", match.Position())
	}
	if got := code(match.Check(minpentai.Cyan, "resign")); got != "seat_out" || encode(viewOf(match, game.NoSeat).Out) != "[0]" {
		t.Errorf("the seat that is out: code %q, out %v", got, viewOf(match, game.NoSeat).Out)
	}
	// The match ends as soon as one seat is left, before that seat has acted.
	play(match, "-", "forfeit", "resign")
	if result := match.Turn().Result; result == nil || *result != (game.Result{Reason: "resign", Winner: minpentai.Lime}) {
		t.Errorf("result %v", result)
	}
}

func TestASharedTopIsADraw(t *testing.T) {
	for pieces, want := range map[string]game.Seat{
		"C=T1,8 A=T8,1;T12,1 R=T19,8;T19,12 L=T8,19": game.NoSeat,
		"C=T1,8 A=T8,1 R=T19,8;T19,12 L=T8,19":       minpentai.Rose,
	} {
		p := must(minpentai.ParsePosition(game.Options{"board": "four"}, "rule=diag step=143 "+pieces))
		p.Step()
		if result, over := p.Result(); !over || result.Winner != want {
			t.Errorf("%s: %v, want winner %d", pieces, result, want)
		}
	}
}

// The rocks are placed so that a newcomer cannot lose a tower to the setup
// before having a turn to answer. Only bank shots get round them, and the
// large board is too long for those.
func TestOnlyDiagonalsHitFromTheSetup(t *testing.T) {
	for options := range variants() {
		start := must(minpentai.NewPosition(options, 0))
		view, hits := start.View(minpentai.Cyan), 0
		for c := range start.Room(minpentai.Cyan).All() {
			for _, heading := range view.Headings {
				p := *start
				p.Make([]minpentai.Placement{{Kind: minpentai.Glider, Cell: c, Heading: heading}})
				if p.Run(); p.Towers(game.NoSeat) != start.Towers(game.NoSeat) {
					hits++
				}
			}
		}
		if banks := view.Rule == "diag" && view.Board != "large"; (hits > 0) != banks {
			t.Errorf("%v: %d opening shots destroy a tower", options, hits)
		}
	}
}
