//go:build unix

package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestTrainAndVerifyAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	run := func(words string, wantStatus int, want string) {
		t.Helper()
		if status, stdout, stderr := tabletope(t.Context(), "train "+words); status != wantStatus || !strings.Contains(stdout+stderr, want) {
			t.Errorf("train %s: status %d, want %d and %q:\n%s%s", words, status, wantStatus, want, stdout, stderr)
		}
	}
	run("--verify --game shogi --surface torus", 0, "shogi-torus.policy: ok\n")
	run("--verify --evaluation --game shogi --surface torus", 0, "shogi-torus.weights: ok\n")
	run("--verify --dir policies", 1, "policies has no such policy")

	const command = "--game chess --surface mobius --seed 7 --positions 10"
	run(command+" --json", 0, `"command":"tabletope train `+command+`"`)
	run("--verify --dir policies --json", 0, `{"file":"chess-mobius.policy","ok":true}`)
	if err := os.Truncate("policies/chess-mobius.policy", 100); err != nil {
		t.Fatal(err)
	}
	run("--verify --dir policies", 1, "chess-mobius.policy: FAILED: its hash")
	run("--verify --dir policies --json", 1, `"code":"file_changed"`)

	if err := os.WriteFile("manifest.json", []byte(`{"name":"mine"}`), 0o666); err != nil {
		t.Fatal(err)
	}
	run(command+" --dir .", 1, "not a manifest of weights")
	run("--game gomoku", 1, "the games are shogi, chess")
	run("--game shogi --surface mobius", 1, "the surfaces are plane, torus, klein, genus2")
	run("--evaluation --game go", 1, "no such game or surface has a fitted evaluation")
	run("--evaluation --game chess --surface klein", 1, "fitted together")
	run("--positions 0", 1, "--positions must be from 1")
	run("--verify --seed 2", 1, "trains nothing")
}

func TestArenaSeatsTheSearchWithoutItsPolicy(t *testing.T) {
	t.Chdir(t.TempDir())
	// With one node the top level plays its policy's first choice, and the unaided search hardly looks.
	_, stdout, _ := tabletope(t.Context(), "arena --game shogi --surface torus --nodes 1 --games 2 --seed 1 --json 5 unaided")
	if row := decodeArena(t, stdout).Pairings[0]; row.Opponent != "unaided" || row.Wins != 2 {
		t.Errorf("want the policy to win: %s", stdout)
	}
	_, stdout, _ = tabletope(t.Context(), "arena --game chess --time 1ms --turns 3 --games 2 --json 5 unaided")
	if row := decodeArena(t, stdout).Pairings[0]; row.Draws != 2 {
		t.Errorf("want both games cut short: %s", stdout)
	}
}
