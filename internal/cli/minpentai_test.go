package cli_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
)

func TestCommandsOnMinpentai(t *testing.T) {
	const (
		match   = `{"format":"tabletope/1","game":"minpentai","seed":1,"actions":["T4,3 G4,0:E","S12,2 G10,0:W"]}`
		newGame = "t play --game minpentai --seed 1 "
	)
	t.Chdir(t.TempDir())
	for _, tt := range []struct {
		command, in  string
		status       int
		want, secret string
	}{
		{"t games", "", 0, "5 planner, 6 seer", ""},
		{"t replay --json -", match, 0, `"position":"rule=cost3 step=12 end=- C=T1,2;T4,3;T1,7 A=S12,2;`, ""},
		{"t render -", match, 0, `class="square"`, `class="dark"`},
		{"t render --side cyan -", match, 0, `class="seen"`, `class="square"`},
		{"t render --side rose -", match, 1, "must be cyan or amber", ""},
		{"t render --game minpentai --option board=four", "", 0, "board four", ""},
		{"t analyse -", match, 1, "minpentai has no analysis", ""},
		{"t perft --depth 1 -", match, 1, "minpentai has no perft", ""},
		{newGame + "--side amber", "", 0, "Last seen: 1,2 at step 0; 1,7 at step 0.", "[C]"},
		{newGame + "--side amber", "pass\n", 0, "Step 12 of 96. The rule is cost3", "Cyan plays"},
		{newGame + "--side both", "t4,3 g4,0:e\ng10,0:w\n", 0, "Step 3: gliders clash on 7,0.", ""},
		{newGame, "s9,9\nhelp\n", 0, "9,9 is not within 3 of a tower", "gomoku"},
		{newGame + "--option rule=sight2 --save m.json", "hint\nresign\n", 0, "Amber wins (resign) after 1 ply. You may save or quit.", ""},
		{"t replay --json m.json", "", 0, `"rule":"sight2"`, ""},
		{newGame + "--option board=four --level 2", "resign\n", 0, "(limit) after 48 plies", ""},
		{newGame + "--option board", "", 1, "takes name=value", ""},
		{newGame + "--level 7", "", 1, "levels are 1 to 6", ""},
	} {
		var out strings.Builder
		status := cli.Run(t.Context(), games.All(), strings.Fields(tt.command), cli.Streams{In: strings.NewReader(tt.in), Out: &out, Err: &out})
		if status != tt.status || !strings.Contains(out.String(), tt.want) || tt.secret != "" && strings.Contains(out.String(), tt.secret) {
			t.Errorf("%s: want status %d and %q without %q, got %d:\n%s", tt.command, tt.status, tt.want, tt.secret, status, &out)
		}
	}
}
