package cli_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
)

func TestTesseraCommands(t *testing.T) {
	const run = `{"format":"tabletope/1","game":"tessera","seed":1,"actions":["F68","L","R","F2"]}`
	t.Chdir(t.TempDir())
	for _, tt := range []struct {
		command, in string
		status      int
		want        string
	}{
		{"t games", "", 0, "tessera: snake, alone\n  mode     whole, front (default whole)"},
		{"t replay -", run, 0, "tessera (mode whole): alive at tick 72, with 0 points, 4 cells at its longest and 1 cut"},
		{"t replay --json -", run, 0, `food=213 body=150,149,148 pellets=122@149"`},
		{"t replay -", strings.Replace(run, "F2", "F99999", 1), 1, "F99999 runs past the end"},
		{"t render --ply 3 -", run, 0, `<path d="M3.5 6.5l-0.5 -0.5M2.5 5.5l0.5 0.5" stroke="#e8362c"`},
		{"t render --side white -", run, 1, `--side must be snake, not "white"`},
		{"t play --game tessera --seed 1 --save g.json", "f60\nf8\nleft\nl\n", 0, "Tick 69, score 0, heading NE. In 3 ticks: square, which cuts"},
		{"t play g.json", "resign\n", 0, "Stopped (resignation) at tick 69"},
		{"t replay --json g.json", "", 0, `"plies":2,`},
		{"t play --game tessera --seed 1", "hint\n", 0, "  .  .  .  o  o  o  @  ."},
		{"t perft --depth 2 -", run, 1, "tessera has no perft"},
		{"t analyse -", run, 1, "tessera has no analysis"},
		{"t arena --game tessera", "", 1, "tessera is played alone"},
	} {
		var out strings.Builder
		status := cli.Run(t.Context(), games.All(), strings.Fields(tt.command), cli.Streams{In: strings.NewReader(tt.in), Out: &out, Err: &out})
		if status != tt.status || !strings.Contains(out.String(), tt.want) {
			t.Errorf("%s: want status %d and %q, got %d:\n%s", tt.command, tt.status, tt.want, status, &out)
		}
	}
}
