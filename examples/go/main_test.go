package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/cli"
)

// The arena runs this executable as the bot.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "-bot" {
		main()
		return
	}
	m.Run()
}

func TestSeededMatch(t *testing.T) {
	var first, second strings.Builder
	for _, out := range []*strings.Builder{&first, &second} {
		if err := playMatch(t.Context(), 1, out); err != nil {
			t.Fatal(err)
		}
	}
	var record game.Record
	if err := json.Unmarshal([]byte(first.String()), &record); err != nil || first.String() != second.String() {
		t.Fatalf("%v: one seed gave\n%s%s", err, &first, &second)
	}
	match, err := games.All().Replay(record)
	if err != nil {
		t.Fatal(err)
	}
	// Amber's home column, turned to Cyan's side, is column 0.
	if result := match.Turn().Result; result == nil || result.Winner != minpentai.Cyan || strings.Count(record.Actions[0], "T0,") != 2 {
		t.Errorf("want a win for Cyan that opens with two towers at home, got %+v from %s", result, &first)
	}
}

func TestInTheArena(t *testing.T) {
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	var out strings.Builder
	args := strings.Fields("tabletope arena --game minpentai --games 2 --seed 1 --timeout 1m --json rival --faults")
	cli.Run(t.Context(), games.All(), append(args, t.TempDir(), "--", os.Args[0], "-bot"), cli.Streams{Out: &out, Err: &out})
	if !strings.Contains(out.String(), `"opponent":"rival","wins":2,`) {
		t.Errorf("want two wins, got %s", &out)
	}
}
