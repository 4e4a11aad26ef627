//go:build unix

package cli_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/internal/peer"
)

// playAndReplay wants two games with no fault, saved in a file that holds a mark and can be read again.
func playAndReplay(t *testing.T, flags, engine, file, mark string) string {
	t.Helper()
	status, stdout, stderr := tabletope(t.Context(), "arena --games 2 --seed 1 --timeout 1m --save "+file+" "+flags+" 2", engine)
	if status != 0 || stderr != "" || !strings.Contains(readFile(t, file), mark) {
		t.Fatalf("%s: status %d: %s%s", engine, status, stdout, stderr)
	}
	if status, replayed, _ := tabletope(t.Context(), "replay --json", file); status != 0 || strings.Count(replayed, `"reason"`) != 2 {
		t.Errorf("%s replays as %s", file, replayed)
	}
	return stdout
}

func TestArenaDrivesOurEngineOverEachProtocol(t *testing.T) {
	install(t)
	for protocol, tt := range map[string]struct{ flags, file, mark string }{
		"uci":           {"--game chess --surface klein --turns 10 --openings none", "a.pgn", `[Black "Ours"]`},
		"usi":           {"--game shogi --surface torus --turns 10 --openings none", "a.kifu", "先手：Ours"},
		"gtp --level 1": {"--game go --surface torus --size 5 --handicap 2 --openings none", "a.sgf", "PB[Ours]"},
		"gomocup":       {"--size 9", "b.sgf", "GM[4]"},
	} {
		engine := "name=Ours protocol=" + strings.Fields(protocol)[0] + " tabletope engine --protocol " + protocol
		if table := playAndReplay(t, "--nodes 200 "+tt.flags, engine, tt.file, tt.mark); !strings.Contains(table, "\nOurs is Tabletope") ||
			strings.Contains(table, "balanced openings") != (protocol == "gomocup") {
			t.Error(table)
		}
	}
}

func TestArenaDrivesThePeers(t *testing.T) {
	t.Chdir(t.TempDir())
	const brief = " --nodes 100 --turns 8 --openings none"
	playAndReplay(t, "--game chess"+brief, "protocol=uci option.UCI_Elo=2400 "+peer.Path(t, "stockfish"), "a.pgn", "4. ")
	playAndReplay(t, "--game shogi"+brief, "protocol=usi time=5ms "+peer.Path(t, "fairy-stockfish"), "a.kif", "   8 ")
	playAndReplay(t, "--game go --size 5"+brief, "protocol=gtp option.level=1 "+peer.Path(t, "gnugo")+" --mode gtp --seed 1", "a.sgf", ";W[")
}

func TestAResumedArenaEndsAsAnUnbrokenOne(t *testing.T) {
	t.Chdir(t.TempDir())
	const match = "arena --size 7 --nodes 100 1 2 "
	_, want, _ := tabletope(t.Context(), match+"--games 6 --seed 3 --save whole.sgf")
	tabletope(t.Context(), match+"--games 3 --seed 3 --save parts.sgf --resume journal")
	if _, got, stderr := tabletope(t.Context(), match+"--games 6 --save parts.sgf --resume journal"); got != want ||
		readFile(t, "parts.sgf") != readFile(t, "whole.sgf") || strings.Count(readFile(t, "journal"), "\n") != 7 {
		t.Errorf("got\n%s%swant\n%s", got, stderr, want)
	}
	for flags, want := range map[string]string{
		"--save whole.sgf": "whole.sgf already exists", "--turns 9": "holds games whose command is", "3": "holds games whose",
		"--save ./journal": "a file each",
	} {
		if status, _, stderr := tabletope(t.Context(), match+"--resume journal "+flags); status != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: want %q, got %s", flags, want, stderr)
		}
	}
}

func TestSPRTEndsTheRunAtItsVerdict(t *testing.T) {
	for players, want := range map[string]string{"3 1": ": passed.", "1 3": ": failed.", "3 1 --games 2": ": undecided."} {
		const match = "arena --size 9 --nodes 300 --seed 1 --sprt 0,200 "
		status, table, stderr := tabletope(t.Context(), match+"--parallel 1 "+players)
		if _, again, _ := tabletope(t.Context(), match+"--parallel 3 "+players); status != 0 || again != table || !strings.Contains(table, want) {
			t.Errorf("%s: want %q, got\n%s%s%s", players, want, table, stderr, again)
		}
	}
}

func TestArenaReportsTheFirstPlayer(t *testing.T) {
	for flags, want := range map[string]string{
		"--option komi=-100":              "black scored 100.0% (33 to 100), and 0.0% of",
		"--option komi=-100 --handicap 2": "white scored 0.0% (0 to 67), and 0.0% of",
		"--turns 1":                       "black scored 50.0% (31 to 69), and 100.0% of",
	} {
		if _, table, stderr := tabletope(t.Context(), "arena --game go --size 7 --games 4 --seed 1 --nodes 1 1 1 "+flags); !strings.Contains(table, want) {
			t.Errorf("%s: want %q, got\n%s%s", flags, want, table, stderr)
		}
	}
}

func TestCompareTabulatesThePeersThatItHas(t *testing.T) {
	t.Chdir(t.TempDir())
	const quitter = `while read -r line; do echo "$line" >>heard; case $line in
usi) printf 'id name Meek|Fish 1.2\noption name UCI_Elo type spin default 1 min 1 max 3000\nusiok\n';;
isready) echo readyok;; go*) echo bestmove resign;; esac; done`
	if err := os.WriteFile("quitter", []byte(quitter), 0o600); err != nil {
		t.Fatal(err)
	}
	const want = "| Game | Peer | Version | Its limits | Ours | Games | Won-drawn-lost | Score (95% interval) | Target |\n|---|---|---|---|---|---|---|---|---|\n" +
		"| Shogi | Meek\\|Fish | 1.2 | `UCI_Elo` 2200, 0.1 s a move | 0.1 s a move | 2 | 2-0-0 | 100.0% (16 to 100) | 50% |\n" +
		"| Shogi | Meek\\|Fish | 1.2 | Full strength, 0.1 s a move | 0.1 s a move | 2 | 2-0-0 | 100.0% (16 to 100) | 35% |\n"
	for range 2 { // the second time, every game is in the folder
		if _, stdout, stderr := tabletope(t.Context(), "compare --only Shogi --games 2 --dir kept --peer", "fairy-stockfish=sh quitter"); stdout != want {
			t.Errorf("got\n%s%swant\n%s", stdout, stderr, want)
		}
		if heard := readFile(t, "heard"); strings.Count(heard, "\ngo ") != 4 || !strings.Contains(heard, "UCI_Elo value 2200") ||
			strings.Count(readFile(t, "kept/shogi-full.kifu"), "投了") != 2 {
			t.Error(heard)
		}
	}
}

func TestCompareNamesFaultsAndDoesNotResumeARebuiltPeer(t *testing.T) {
	t.Chdir(t.TempDir())
	const script = `#!/bin/sh
while read -r line; do case $line in usi) echo usiok;; isready) echo readyok;; go*) echo bestmove %s;; esac; done`
	for _, tt := range []struct{ move, want string }{{"win", "| 1, 1 won by its fault | 1-0-0 |"}, {"resign", "holds games whose set of builds is"}} {
		if err := os.WriteFile("fish", fmt.Appendf(nil, script, tt.move), 0o700); err != nil {
			t.Fatal(err)
		}
		if _, stdout, stderr := tabletope(t.Context(), "compare --only shogi-full --games 1 --dir kept --peer fairy-stockfish=./fish"); !strings.Contains(stdout+stderr, tt.want) {
			t.Errorf("want %q, got\n%s%s", tt.want, stdout, stderr)
		}
	}
}

func TestEngineTermsRefuseBadInput(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, tt := range []struct{ words, last, want string }{
		{"arena", "protocol=uci sh", "gomoku is played over gomocup, not uci"},
		{"arena", "protocol=xboard sh", "protocol= must be one of uci,"},
		{"arena", "protocol=gomocup false", `cannot play: it ended (exit status 1) before it answered "START 15"`},
		{"arena", "depth=3 5", "nor such a term"},
		{"arena", "time=1s", "has only terms"},
		{"arena", "time=100 5", "time= must be from 1ms to 1h"},
		{"arena", "threads=257 5", "threads= must be from 1 to 256"},
		{"arena", "nodes=5 sh", "a bot cannot be told nodes="},
		{"arena", "option.Hash=1 5", "is for an engine"},
		{"arena --game go", "protocol=gtp time=250ms sh", "whole seconds"},
		{"arena --game go", "protocol=gtp nodes=1 sh", "cannot set nodes"},
		{"arena --game go --option scoring=agreed", "protocol=gtp sh", "scoring=board"},
		{"arena --game minpentai --openings", "balanced", "minpentai has no openings"},
		{"arena --openings", "book", "must be balanced or none"},
		{"arena --clock", "10+1", "--clock must be a time"},
		{"arena 1 2 --sprt", "5,0", "--sprt takes a lower and a higher Elo"},
		{"arena 1 2 --sprt", "NaN,1", "--sprt takes a lower"},
		{"arena 1 2 --sprt", "0,1,0.05,0.5", "--sprt takes a lower"},
		{"arena 1 --sprt", "0,5", "takes two players"},
		{"arena --save", "a.pgn", "gomoku cannot be written as PGN"},
		{"arena --resume", ".", "not a regular file"},
		{"compare --only", "tessera", "the rows are gomoku-nodes,"},
		{"compare --peer", "sh", "--peer takes name=command"},
		{"compare --only gomoku --peer", "rapfi=./missing", `there is no program "./missing"`},
		{"engine --protocol uci --nodes", "1", "are for --protocol jsonlines"},
	} {
		if status, _, stderr := tabletope(t.Context(), tt.words, tt.last); status != 1 || !strings.Contains(stderr, tt.want) {
			t.Errorf("%s %q: want %q, got status %d: %s", tt.words, tt.last, tt.want, status, stderr)
		}
	}
}
