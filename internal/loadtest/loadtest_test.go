package loadtest_test

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
	"github.com/tabletope/tabletope/internal/loadtest"
	"github.com/tabletope/tabletope/internal/process"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// A load test starts its own executable as the server, which here is this one.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		os.Exit(cli.Run(context.Background(), games.All(), os.Args, cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}
	m.Run()
}

// runTiny runs the command at a tiny scale.
func runTiny(t *testing.T, args ...string) (status int, stdout *bytes.Buffer, stderr string) {
	var out, complaints bytes.Buffer
	tiny := strings.Fields("tabletope loadtest --tables 2 --sockets 6 --rate 100 --duration 200ms --stored 2")
	status = cli.Run(t.Context(), games.All(), append(tiny, args...), cli.Streams{Out: &out, Err: &complaints})
	return status, &out, complaints.String()
}

func TestEveryPartDoesAllItsWork(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		args, database := []string{"--json"}, "sqlite"
		if store.IsPostgres(location) {
			args, database = append(args, "--database", location), "postgres"
		}
		status, stdout, stderr := runTiny(t, args...)
		if status != 0 {
			t.Fatal(stderr)
		}
		var moves loadtest.MovesReport
		var sockets loadtest.SocketsReport
		var lobby loadtest.LobbyReport
		lines := json.NewDecoder(stdout)
		for _, report := range []any{&moves, &sockets, &lobby} {
			if err := lines.Decode(report); err != nil {
				t.Fatal(err)
			}
		}
		if moves.Database != database || moves.Moves != 2*199 || moves.BareCommits != moves.Moves {
			t.Errorf("want 398 moves and bare commits on %s, got\n%v", database, moves)
		}
		if sockets.Sockets != 6 || sockets.Moves != 20 || runtime.GOOS == "linux" && sockets.PeakBytes == 0 {
			t.Errorf("want 20 moves on 6 sockets, and the memory, got\n%v", sockets)
		}
		if lobby.Listed != 25 || lobby.FewGames != 2 || lobby.ManyGames != 20 {
			t.Errorf("want 25 tables listed beside 2 and 20 games, got\n%v", lobby)
		}
	})
}

func TestRunningServerIsUsedAndLeftRunning(t *testing.T) {
	executable, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	server, err := process.Serve(t.Context(), executable, append(loadtest.NoLimits(), "--data", t.TempDir())...)
	if err != nil {
		t.Fatal(err)
	}
	defer server.Kill()
	for range 2 {
		status, stdout, stderr := runTiny(t, "sockets", "--server", server.URL)
		if text := stdout.String(); status != 0 || !strings.HasPrefix(text, "sockets: 20 moves") || !strings.Contains(text, "not in the server's /metrics") {
			t.Fatalf("status %d\n%s%s", status, text, stderr)
		}
	}
}

func TestOverdueRunLeavesNothingBehind(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	status, _, stderr := runTiny(t, "sockets", "--rate", "1", "--duration", "1m", "--timeout", "1s")
	if status != 1 || !strings.Contains(stderr, "not done within --timeout 1s") {
		t.Errorf("status %d: %s", status, stderr)
	}
	if left, err := os.ReadDir(temporary); len(left) > 0 || err != nil {
		t.Errorf("left %v, %v", left, err)
	}
}
