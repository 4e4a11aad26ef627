package minpentai_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
)

func TestRefusalsNameTheBrokenRule(t *testing.T) {
	start := must(minpentai.ParsePosition(game.Options{"build": "one"}, "rule=cost3 C=T1,2;S2,2 A=G0,0:S;T5,0;T13,2")).State()
	for action, want := range map[string]string{
		"T4,3 G4,0:E S3,3":           "",
		"T4;3":                       "bad_action",
		"S15,0":                      "off_board",
		"G3,3:NE":                    "bad_heading",
		"S5,1":                       "out_of_reach",
		"S5,0":                       "out_of_reach", // not "occupied": that tower is in the dark
		"S2,2":                       "occupied",
		"S0,0":                       "occupied",
		"S3,3 G3,3:E":                "same_square",
		"G3,0:E G3,1:E G3,3:E":       "over_budget",
		"T3,3 T3,4":                  "too_many_towers",
		strings.Repeat("S3,3 ", 1e5): "over_budget",
	} {
		if got := code(start.Check(minpentai.Cyan, action)); got != want {
			t.Errorf("%.30q: code %q, want %q", action, got, want)
		}
	}
}

func TestAPendingTurnIsSealed(t *testing.T) {
	for board, actions := range map[string][]string{"standard": {"-", "T4,3 G4,0:E"}, "four": {"-", "T4,8", "resign"}} {
		var received []string
		for _, action := range actions {
			match := play(must(minpentai.Definition().New(game.Options{"board": board}, 1)), action)
			received = append(received, encode([]any{
				match.Turn(), match.Position(), match.View(game.NoSeat), match.View(minpentai.Amber), match.Check(minpentai.Amber, "S4,3"),
			}))
			if err := match.Check(minpentai.Cyan, action); err != nil {
				t.Errorf("%s: %q is refused once it is pending: %v", board, action, err)
			}
		}
		if len(slices.Compact(received)) != 1 {
			t.Errorf("%s: the others can tell %q apart", board, actions)
		}
	}
}

func TestClocks(t *testing.T) {
	match := must(minpentai.Definition().New(nil, 0))
	if setup, later := match.Turn().LimitMs, play(match, "-", "-").Turn().LimitMs; setup != 90_000 || later != 45_000 {
		t.Errorf("%d ms for the setup and %d ms later", setup, later)
	}
}

func TestTidy(t *testing.T) {
	for typed, want := range map[string]string{"t4, 3;  g4,0:e": "T4,3 G4,0:E", "Pass": "-", "RESIGN": "resign"} {
		if got := minpentai.Definition().Tidy(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func TestDrawOfSix(t *testing.T) {
	names := []string{"diag", "cost3", "sight2", "every8", "wrap", "swerve"}
	for seed := range uint64(40) {
		drawn := func(board string) string {
			return must(minpentai.NewPosition(game.Options{"draw": "six", "board": board}, seed)).Board().Rules().Rule
		}
		want := names[new(game.SplitMix64(seed)).Uint64()%6]
		if two, four := drawn("standard"), drawn("four"); two != want || four == "wrap" || want != "wrap" && four != want {
			t.Errorf("seed %d draws %s for two and %s for four, want %s", seed, two, four, want)
		}
	}
	if _, err := minpentai.NewPosition(game.Options{"rule": "wrap", "board": "four"}, 0); code(err) != "bad_option" {
		t.Errorf("wrap for four: %v", err)
	}
}
