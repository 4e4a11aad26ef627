package cli_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
)

func record(actions string) string {
	return `{"format":"tabletope/1","game":"gomoku","meta":{"names":["<b>\u001b"]},"actions":["` + strings.ReplaceAll(actions, " ", `","`) + "\"]}\n"
}

func TestCommands(t *testing.T) {
	const four = "a1 a9 b1 c9 c1 e9 d1 g9"
	t.Chdir(t.TempDir())
	// The cases run in order, and later ones read the game that play saves.
	for _, tt := range []struct {
		command, in string
		status      int
		want        string
	}{
		{"t games", "", 0, "5 to 20 (default 15)"},
		{"t version --json", "", 0, `{"version":`},
		{"t replay --json - ", record("h8 h8") + record("h8"), 1, `game 1, action at index 1: h8 is taken","index":1}}` + "\n" + `{"game":"gomoku"`},
		{"t replay missing -", record("h8"), 1, "<b>\ufffd: white to move"},
		{"t perft --depth 3 --json -", record("h8"), 0, `{"nodes":11089344,`}, // 224 × 223 × 222
		{"t analyze --nodes 999 --json -", record(four), 0, `{"action":"e1",`},
		{"t analyse --nodes 999 -", "1. f3 e5 2. g4 *", 0, "best    Qh4#\nscore   black wins in 1 ply\nline    Qh4#\n"},
		{"t play Chess", "", 1, "give --game chess"},
		{"t analyse -", record(four + " e1"), 1, "the game is over"},
		{"t analyse --review --nodes 200 -", "1. f3 e5 2. g4 Qh4# 0-1", 0, "ply 3, white: g4, blunder, "},
		{"t analyse --review --nodes 200 --json -", "1. f3 e5 2. g4 Qh4# 0-1", 0, `"turningPoint":{"turn":2,"seat":0,"played":"g2g4",`},
		{"t analyse --review --nodes 1 -", `{"format":"tabletope/1","game":"minpentai","actions":["resign"]}`, 0, "turning point: none"},
		{"t analyse --review --time 1s -", record("h8"), 1, "[review time]"},
		{"t analyse -", record("h8") + record("h8"), 1, "holds several games"},
		{"t render -", record("h8"), 0, "&lt;b&gt;\ufffd"},
		{"t render --ply 2 -", record("h8"), 1, "from 0 to 1"},
		{"t play --level 1 --seed 1 --save g.json", "h8\nundo\nnonsense\nC 3\nresign\n", 0, "White wins (resignation) after 2 plies"},
		{"t play --save g.json", "", 1, "already exists"},
		{"t play --side both g.json", "undo\nundo\nsave\nquit\n", 0, "Saved in g.json"},
		{"t replay --json g.json", "", 0, `"position":"c3;;w"`},
		{"t play --side both", "udno\n", 0, "or type help"},
		{"t play --side both --surface klein --size 5", "b2\n", 0, "  2  v . (X) .  .  . ^  2\n"},
		{"t play --game chess --side both", "f3\ne7e5\ng4\nhint\n", 0, "Try Qh4#."},
		{"t play --game shogi --side both", "P-76\n３四歩\n8h2b+\n", 0, "Sente holds B\n"},
		{"t perft --depth 2 --json -", `{"format":"tabletope/1","game":"shogi","actions":[]}`, 0, `{"nodes":900,`},
		{"t perft --depth 1001 -", record("h8"), 1, "from 0 to 1000"},
		{"t play --level Casual", "", 0, "against the computer at level 2"},
		{"t play --level 6", "", 1, "levels are 1 to 5"},
		{"t render --size 9 g.json", "", 1, "a record has its own"},
		{"t render g.json -o g.json", "", 1, "is the record itself"},
		{"t engine", "", 1, "needs a protocol"},
		{"t engine --protocol xboard", "", 1, `one of uci, usi, gtp, gomocup, jsonlines, not "xboard"`},
		{"t engine --protocol UCI --level club", "uci\n", 0, "Level type spin default 3 "},
		{"t engine --protocol usi --level 6", "", 1, "levels are 1 to 5"},
		{"bin/Tabletope-USI.exe", "usi\n", 0, "usiok"},
		{"tabletope-uci", "position fen k7/8/1K6/8/8/8/8/7R w\ngo depth 2\n", 0, "bestmove h1h8"},
		{"pbrain-tabletope", "START 15\n", 0, "OK"},
	} {
		var out strings.Builder
		status := cli.Run(t.Context(), games.All(), strings.Fields(tt.command), cli.Streams{In: strings.NewReader(tt.in), Out: &out, Err: &out})
		if status != tt.status || !strings.Contains(out.String(), tt.want) {
			t.Errorf("%s: want status %d and %q, got %d:\n%s", tt.command, tt.status, tt.want, status, &out)
		}
	}
}
