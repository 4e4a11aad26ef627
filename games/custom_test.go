package games_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
)

const eightCharts = "custom:1e-2w.2e-3w.3e-4w.4e-5w.5e-6w.6e-7w.7e-8w"

func TestGamesOnCustomBoards(t *testing.T) {
	for _, tt := range []struct {
		why, game, surface string
		size               int
		actions, position  string
		won                bool
	}{
		{"a row runs on in the next chart", "gomoku", "custom:1e-2w", 5, "d1 a3 e1 b3 a6 c3 b6 a5 c6", "", true},
		{"a column does not", "gomoku", "custom:1e-2w", 5, "c3 a1 c4 b1 c5 a2 c6 b2 c7", "", false},
		{"columns go past z", "gomoku", "custom:1e-1w", 32, "ad32 z1 ae32 aa1 af32 ab1 a32 ac1 b32", "", true},
		{"rows go to 88", "gomoku", eightCharts, 11, "k88", "k88;;w", false},
		{"a corner at the foot of a chart has two liberties", "go", "custom:1e-2w", 3, "A5 A4 B4", "A5 B4;;w", false},
		{"a seam gives a liberty", "go", "custom:1e-2w", 3, "C5 C6 B6", "B6 C5;C6;w", false},
		{"which can be filled", "go", "custom:1e-2w", 3, "C5 C6 B6 pass A3", "B6 C5 A3;;w", false},
		{"columns go past Z", "go", "custom:1", 32, "AG1 Z32 AA32", "AA32 AG1;Z32;w", false},
	} {
		options := game.Options{"surface": tt.surface, "size": tt.size}
		p, err := games.All().Replay(game.Record{Game: tt.game, Options: options, Actions: strings.Fields(tt.actions)})
		if err != nil {
			t.Fatalf("%s: %v", tt.why, err)
		}
		if (p.Turn().Result != nil) != tt.won || tt.position != "" && p.Position() != tt.position {
			t.Errorf("%s: %s, with result %v", tt.why, p.Position(), p.Turn().Result)
		}
	}
}

func TestRecordsHoldTheCanonicalGluing(t *testing.T) {
	for _, name := range []string{"gomoku", "go"} {
		p, err := games.All().Replay(game.Record{Game: name, Options: game.Options{"surface": " Custom：1W x 1E, 1s-1n"}})
		if err != nil || p.Record().Options["surface"] != "custom:1n-1s.1ex1w" || p.Record().Options["size"] != 9 {
			t.Fatalf("%s: %v", name, err)
		}
		for surface, code := range map[string]string{
			"custom:1e-1e": "gluing_itself", "custom:1.2": "gluing_apart", eightCharts: "gluing_too_large", "costume:1": "bad_option",
		} {
			_, err := games.All().Replay(game.Record{Game: name, Options: game.Options{"surface": surface, "size": 12}})
			if err == nil || game.AsRefusal(err).Code != code {
				t.Errorf("%s on %s: %v, want %s", name, surface, err, code)
			}
		}
	}
	if _, err := games.All().Replay(game.Record{Game: "chess", Options: game.Options{"surface": "custom:1"}}); err == nil {
		t.Error("chess took a custom board")
	}
}
