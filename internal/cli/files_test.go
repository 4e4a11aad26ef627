package cli_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
)

func TestReplayingAndConvertingFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"club.pgn":     "1. e4 *\n1. e4 e5 2. Ke3 *\n[White \"\x1b[2J\"]\n1. f3 e5 2. g4 Qh4# 0-1\n",
		"sjis.kif":     "1 \x82\x56\x98\x5a\x95\xe0(77)\r\n", // ７六歩
		"cyrillic.pgn": "[White \"\xc1\xe5\xeb\xfb\xe5\"]\n1. d4 *",
		"kept.pgn":     "1. c4 *",
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	// The cases run in order, and later ones read what convert wrote.
	for _, tt := range []struct {
		command, in string
		status      int
		want        []string
	}{
		{"replay club.pgn", "", 1, []string{"club.pgn, game 2, move 2. Ke3: no such king can move to e3", "club.pgn, game 3:", "\ufffd[2J", "checkmate"}},
		{"replay --json club.pgn", "", 1, []string{`"plies":1,`, `{"error":{"code":"unreachable"`, `"index":2}}`, `"plies":4,"over":true,"winner":1`}},
		{"replay -", "1. e4 e\x1b[2J5 *", 1, []string{"standard input, game 1, move 1... e\ufffd:"}},
		{"replay -", "", 1, []string{"standard input: the file is empty"}},
		{"replay --encoding windows-1251 cyrillic.pgn", "", 0, []string{"Белые"}},
		{"replay --encoding cp932 sjis.kif", "", 0, []string{"shogi"}},
		{"replay --encoding utf-8 sjis.kif", "", 1, []string{"sjis.kif, game 1: line 1 cannot be read as UTF-8"}},
		{"replay --encoding morse sjis.kif", "", 1, []string{"name one such as utf-8"}},
		{"perft --depth 1 --json sjis.kif", "", 0, []string{`{"nodes":30,`}},

		{"convert sjis.kif", "", 0, []string{`"actions":["7g7f"]`}},
		{"convert - --to KIF", "PI\n+\n+2726FU\n", 0, []string{"   1 ２六歩(27)\n"}},
		{"convert club.pgn -o good.jsonl", "", 1, []string{"game 2, move 2. Ke3", "Wrote 2 games to good.jsonl."}},
		{"convert good.jsonl sjis.kif --to pgn", "", 1, []string{"1. e4 *\n", "2. g4 Qh4# 0-1\n", "sjis.kif, game 1: a game of shogi cannot be written as PGN"}},
		{"convert --json good.jsonl -o good.pgn", "", 0, []string{`{"output":"good.pgn","format":"pgn","games":2}`}},
		{"convert club.pgn -o kept.pgn", "", 1, []string{"kept.pgn is left as it was"}},
		{"convert kept.pgn -o kept.pgn", "", 1, []string{"is also being read"}},
		{"convert kept.pgn", "", 0, []string{`"actions":["c2c4"]`}},
		{"convert sjis.kif -o game.csa", "", 1, []string{`writes record, pgn, kif or sgf, not "csa"`}},
	} {
		var out strings.Builder
		status := cli.Run(t.Context(), games.All(), strings.Fields("tabletope "+tt.command), cli.Streams{In: strings.NewReader(tt.in), Out: &out, Err: &out})
		for _, want := range tt.want {
			if status != tt.status || !strings.Contains(out.String(), want) || strings.Contains(out.String(), "\x1b") {
				t.Errorf("%s: want status %d and %q, got %d:\n%s", tt.command, tt.status, want, status, &out)
			}
		}
	}
}

// A second name for the old file shows whether a command wrote into it, where a crash would leave it half-written.
func TestCommandsReplaceFilesWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	const old = `{"format":"tabletope/1","game":"gomoku","actions":["h8"]}`
	for file, command := range map[string]string{
		"game.json": "play game.json --side both --save game.json",
		"board.svg": "render -o board.svg",
	} {
		if err := errors.Join(os.WriteFile(file, []byte(old), 0o600), os.Link(file, "old-"+file)); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		status := cli.Run(t.Context(), games.All(), strings.Fields("tabletope "+command), cli.Streams{In: strings.NewReader("h9\n"), Out: &out, Err: &out})
		before, _ := os.ReadFile("old-" + file)
		if after, _ := os.ReadFile(file); status != 0 || string(before) != old || len(after) <= len(old) {
			t.Errorf("%s: status %d, with %.80q in the old file and %.80q in the new:\n%s", command, status, before, after, &out)
		}
	}
}
