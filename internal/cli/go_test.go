package cli_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
)

func TestCommandsOnGo(t *testing.T) {
	// Each side has two eyes or more, and White's chain of two is dead.
	//
	//	O O . X O .
	//	X X X X O O
	//	. . . X O .
	//	X X X X O O
	//	. X . X O .
	//	X X . X O .
	const settled = "(;SZ[6]KM[0.5]TTSCORING[agreed]AB[da:df][ab:cb][ad:cd][be][af:bf]AW[ea:ef][fb][fd][aa:ba])"
	t.Chdir(t.TempDir())
	// The cases run in order, and later ones read the files that earlier ones write.
	for _, tt := range []struct {
		command, in string
		status      int
		want        string
	}{
		{"t games", "", 0, "3 to 13 (default 9) on genus2"},
		{"t convert - -o settled.sgf", settled, 0, "Wrote 1 game to settled.sgf."},
		{"t play --side both settled.sgf", "pass\npass\ndead b6\n", 0, "  6  | o  o  .  X  O  . |  6\n"},
		{"t play --side both settled.sgf", "pass\npass\ndead B6, C6\n", 0, "there is no stone on C6"},
		{"t play --side both settled.sgf", "pass\npass\n", 0, "the computer's guess: dead stones on A6 B6."},
		{"t play --side both settled.sgf --save over.json", "pass\npass\naccept\naccept\n", 0, "Black has 24 and White 12, with a komi of 0.5.\nBlack wins (score) after 4 plies."},
		{"t convert over.json --to sgf", "", 0, "RE[B+11.5]"},
		{"t render over.json", "", 0, `class="dead"`},
		{"t play --side white --level 2 --seed 1 settled.sgf", "pass\nresume\n", 0, "Black proposes dead stones on A6 B6."},
		{"t play --game go --size 3 --side both --option scoring=board", "b2\npass\n", 0, "Black has 9 and White 0, with a komi of 7.5.\nAnother pass ends the game"},
		{"t play --game go --surface diamond --size 1 --side both", "1 1 1\n", 0, "\n 1                    1    (X) "},
		{"t play --game go --size 9 --handicap 2 --side both --save given.json", "", 0, "  7  | .  .  +  .  .  .  X  .  . |  7\n"},
		{"t replay --json given.json", "", 0, `"komi":0.5,"scoring":"agreed","size":9,"start":"G7 C3;;w"`},
		{"t play --game go --size 2 --handicap 2", "", 1, "too small for a handicap"},
		{"t play --game go --option komi=nan", "", 1, `from -1000 to 1000, not "nan"`},
		{"t play --game chess --handicap 2", "", 1, "--handicap is for Go"},
		{"t perft --depth 2 --json -", "(;SZ[3])", 0, `{"nodes":91,`}, // 9 × (8 + a pass), and after a pass 9 + a pass
		{"t analyse --nodes 300 --json -", "(;SZ[5]KM[0.5]AB[bb:bd][ca][db:dd]AW[cb:cd][be][de])", 0, `{"action":"C1",`},
		{"t replay -", "(;B[aa];W[aa])", 1, "standard input, game 1, move 2 W[aa]: A19 is taken"},
		{"t replay --encoding sjis -", "(;PB[\x95\\]PW[B];B[aa])", 0, "表 v B"},
		{"t convert --to pgn settled.sgf", "", 1, "a game of go cannot be written as PGN"},
		{"t engine --protocol gtp --surface klein", "tabletope-surface\nloadsgf .\nloadsgf settled.sgf\nfinal_score\n", 0,
			"= klein\n\n? cannot load file: . is not a regular file\n\n= \n\n= B+11.5\n\n"},
		{"t play --game go --surface CUSTOM:2w-1e,1nx2s --size 3 --side both --save glued.json", "a6\nc1\n", 0,
			"     + >A >A >A+\n  6  | X  .  . vB 6\n  5  | .  .  . vB 5\n  4  | .  .  . vB 4\n     +---------+\n       A  B  C\n     +---------+\n  3 vB .  .  . |  3\n"},
		{"t convert glued.json -o glued.sgf", "", 0, "Wrote 1 game"},
		{"t replay --json glued.sgf", "", 0, `"surface":"custom:1nx2s.1e-2w"},"plies":2`},
		{"t render glued.json", "", 0, `<rect class="board" x="240" y="0" width="120" height="120"`},
		{"t replay --json -", "(;GM[4]SZ[32]TTSURFACE[custom:1];TTACTION[af32])", 0, `"position":"af32;;w"`},
		{"t play --game go --surface custom:1e-1w.1e-1n", "", 1, "edge 1e is glued twice: to 1w and to 1n"},
		{"t engine --protocol gtp --surface custom:1", "tabletope-surface custom:1W-1E\nboardsize 30\nplay b ae30\ntabletope-surface\n", 0, "= \n\n= \n\n= \n\n= custom:1e-1w\n"},
		{"t engine --protocol gtp --surface teapot", "", 1, "surface must be one of plane"},
		{"t engine --protocol gtp --threads 0", "", 1, "--threads must be from 1"},
		{"t engine --protocol uci --surface klein", "", 1, "are for --protocol gtp"},
		{"tabletope-gtp", "1 name\n", 0, "=1 Tabletope\n\n"},
	} {
		var out strings.Builder
		status := cli.Run(t.Context(), games.All(), strings.Fields(tt.command), cli.Streams{In: strings.NewReader(tt.in), Out: &out, Err: &out})
		if status != tt.status || !strings.Contains(out.String(), tt.want) {
			t.Errorf("%s: want status %d and %q, got %d:\n%s", tt.command, tt.status, tt.want, status, &out)
		}
	}
}
