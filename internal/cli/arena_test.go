//go:build unix

package cli_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/players"
)

type arenaResult struct {
	Played, Planned     int
	Pairings, Standings []struct {
		Player, Opponent    string
		Wins, Draws, Losses int
	}
	Faults []struct{ Kind, Player, Message, Record, Stderr, Repeat string }
}

func decodeArena(t *testing.T, text string) (result arenaResult) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &result); err != nil {
		t.Fatalf("%v: %s", err, text)
	}
	return result
}

// quickBoard holds the flags for games whose usual board would take minutes.
var quickBoard = map[string]string{"go": " --surface torus --size 4 --option komi=0.5 --option scoring=agreed"}

// contests returns the games that have an opponent, and turns.
func contests() game.Catalogue {
	return slices.DeleteFunc(games.All(), func(d *game.Definition) bool { return d.Name == "tessera" || d.Style == game.Timed })
}

func TestArenaGivesOneTableForOneSeed(t *testing.T) {
	install(t)
	engine := "tabletope engine --protocol jsonlines --level 3"
	if testing.Short() { // its search is most of the time, and starts no goroutine
		engine = "tabletope engine --protocol jsonlines --level 1"
	}
	for _, definition := range contests() {
		play := func(parallel int) (table, records string) {
			file := fmt.Sprint(definition.Name, parallel)
			words := fmt.Sprintf("arena --game %s --parallel %d --save %s --games 2 --seed 5 --nodes 300 --timeout 1m --json", definition.Name, parallel, file)
			_, stdout, stderr := tabletope(t.Context(), words+quickBoard[definition.Name], engine)
			return stdout + stderr, readFile(t, file)
		}
		table, records := play(1)
		if again, recordsAgain := play(5); again != table || recordsAgain != records {
			t.Errorf("in series:\n%s%s\nin parallel:\n%s%s", table, records, again, recordsAgain)
		}
		result, levels := decodeArena(t, table), players.Levels(definition.Name)
		// On a tiny board, moving first is worth more than a level.
		beatsFirst := testing.Short() || result.Pairings[0].Wins == 2 || quickBoard[definition.Name] != "" && result.Pairings[0].Wins == 1
		if result.Played != 2*len(levels) || len(result.Faults) > 0 || len(result.Standings) != 1 ||
			result.Pairings[0].Opponent != levels[0] || !beatsFirst || strings.Count(records, "\n") != result.Played {
			t.Errorf("want level 3 to meet every level, and beat the first: %s", table)
		}
	}
}

func TestArenaTable(t *testing.T) {
	// Builder never loses to Rival, nor does Planner to either in Classic.
	const want = `minpentai (rule cost3, build free, board standard, draw four): 30 games, seed 1

Player   Against  Wins  Draws  Losses   Score   Elo   95% interval
rival    planner     0      0      10    0.0%  -529   -1022 to -36
rival    builder     0      0      10    0.0%  -529   -1022 to -36
planner  builder    10      0       0  100.0%  +529   +36 to +1022

planner  all        20      0       0  100.0%  +645  +158 to +1132
builder  all        10      0      10   50.0%    +0   -149 to +149
rival    all         0      0      20    0.0%  -645  -1132 to -158
`
	if _, stdout, stderr := tabletope(t.Context(), "arena --game minpentai --option rule=cost3 --games 10 --seed 1 1 planner builder"); stdout != want {
		t.Errorf("got\n%s%swant\n%s", stdout, stderr, want)
	}
	const rank = "\n\nRank: above rival, blocker; not yet told apart from builder; below opportunist, planner"
	if _, stdout, _ := tabletope(t.Context(), "arena --game minpentai --games 20 --seed 1 --nodes 100 builder"); !strings.Contains(stdout, rank) {
		t.Errorf("got\n%swant\n%s", stdout, rank)
	}
}

func TestEachFaultLeavesItsRecordStderrAndCommand(t *testing.T) {
	install(t)
	// It passes once, which shows that it has started, and then does as its argument says.
	const script = "it's a $(bot)"
	if err := os.WriteFile(script, []byte("#!/bin/sh\nprintf 'why\\033[2J\\n' >&2\necho '{\"action\":\"-\"}'\neval \"$1\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	for kind, tt := range map[string]struct{ then, timeout, message string }{
		"crash":   {"exit 3", "1m", "exit status 3"},
		"timeout": {"sleep 600", "20ms", "no answer in 20ms"},
		"refused": {`echo '{"action":"T0,0"}'`, "1m", "0,0 is not within"},
	} {
		run := exec.Command("tabletope", "arena", "--game=minpentai", "--option=build=one", "--games=3", "--seed=1", "--json",
			"--timeout", tt.timeout, "--faults", "my faults", "planner", "--", "./"+script, tt.then)
		var announced strings.Builder
		run.Stderr = &announced
		stdout, err := run.Output()
		result := decodeArena(t, string(stdout))
		if err != nil || len(result.Faults) != 3 || result.Pairings[0].Losses != 3 {
			t.Fatalf("%s: %v: %s%s", kind, err, stdout, &announced)
		}
		if text := announced.String(); strings.Count(text, "  | why\ufffd[2J\n") != 1 || !strings.Contains(text, result.Faults[0].Repeat) {
			t.Errorf("%s: want the first fault announced in printable text, got\n%q", kind, text)
		}
		for _, fault := range result.Faults[1:] {
			if fault.Kind != kind || !strings.Contains(fault.Message, tt.message) || readFile(t, fault.Stderr) != "why\x1b[2J\n" {
				t.Errorf("%s: got %+v", kind, fault)
			}
			if status, replayed, _ := tabletope(t.Context(), "replay --json", fault.Record); status != 0 || !strings.Contains(replayed, `"reason":"forfeit"`) {
				t.Errorf("%s: the record replays as %s", kind, replayed)
			}
			folder := filepath.Dir(fault.Record)
			record, repeat := readFile(t, fault.Record), readFile(t, filepath.Join(folder, "repeat.txt"))
			if err := os.RemoveAll(folder); err != nil {
				t.Fatal(err)
			}
			if out, err := exec.Command("sh", "-c", repeat).CombinedOutput(); err != nil || readFile(t, fault.Record) != record {
				t.Errorf("%s played another game: %v\n%s", repeat, err, out)
			}
		}
	}
}

func TestInterruptedArenaEndsItsBotsAndPrintsTheRest(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := syscall.Mkfifo("pipe", 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		pipe, err := os.Open("pipe")
		interrupt()
		if err == nil {
			defer pipe.Close()
			_, err = io.ReadAll(pipe)
		}
		ended <- err
	}()
	// It resigns its first game. In its second, a child of its own holds the pipe open.
	bot := child.Command{"sh", "-c", `if mkdir played; then echo '{"action":"resign"}'; else sleep 3600 >pipe; exit; fi`}
	status, stdout, stderr := tabletope(ctx, "arena --game minpentai --parallel 1 --timeout 1h rival", bot.String())
	if status != 130 || !strings.Contains(stdout, "stopped after 1 of 40 games") || stderr != "" || <-ended != nil {
		t.Errorf("status %d:\n%s%s", status, stdout, stderr)
	}
}

func TestBotCommandsRefuseBadInput(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("bot.py", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for words, want := range map[string]string{
		"arena sh bot.py":                     `quote it with its interpreter, as in "python3 bot.py"`,
		"arena ./bot.py":                      "not executable",
		"arena planner":                       `there is no program "planner", and gomoku has no level "planner"; its levels are 1 to 5, or beginner,`,
		"arena 0":                             `no level "0"`,
		"arena --games 0":                     "--games must be from 1 to 1000000, not 0",
		"arena --parallel 257":                "--parallel must be from 1 to 256",
		"arena --nodes 0":                     "--nodes must be from 1",
		"arena --timeout 0s":                  "--timeout must be from 1ms to 1h",
		"arena --seed 9007199254740992":       "not below 2^53",
		"arena --option size=99":              "from 5 to 20",
		"arena --save bot.py 1 2":             "bot.py already exists",
		"arena --faults bot.py 1 false":       "choose another folder with --faults",
		"arena" + strings.Repeat(" 1", 33):    "at most 32 players",
		"bot 3":                               "takes a link and one player",
		"bot room/1 3":                        "neither a table's link",
		"engine --protocol gomocup --level 1": "gomocup takes no --level",
	} {
		if status, _, stderr := tabletope(t.Context(), words); status != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: want %q, got status %d: %s", words, want, status, stderr)
		}
	}
}
