package cli_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/http/cookiejar"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
)

// serveFolder runs a server until the test ends, and returns the address of its API.
func serveFolder(t *testing.T, folder string, flags ...string) string {
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	status := make(chan int)
	go func() {
		args := append([]string{"tabletope", "serve", "--addr", "127.0.0.1:0", "--data", folder}, flags...)
		code := cli.Run(ctx, games.All(), args, cli.Streams{Out: out, Err: t.Output()})
		_ = out.Close()
		status <- code
	}()
	t.Cleanup(func() {
		stop()
		if code := <-status; code != 0 {
			t.Errorf("serve exited with %d", code)
		}
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(strings.TrimPrefix(line, "Tabletope is at")) + "/api/v1"
}

func TestBackupWhileServingRestores(t *testing.T) {
	jar, _ := cookiejar.New(nil)
	browser := &http.Client{Jar: jar}
	post := func(url, body string) string {
		response, err := browser.Post(url, "", strings.NewReader(body))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %s, %v", url, answer, err)
		}
		return string(answer)
	}
	const create = `{"id":"1","game":"gomoku"}`
	live, restored := t.TempDir(), t.TempDir()
	address := serveFolder(t, live)
	post(address+"/session", `{"name":"Ada"}`)
	table := post(address+"/matches", create)

	t.Setenv("TABLETOPE_DATA", live)
	backup := []string{"tabletope", "backup", filepath.Join(restored, "tabletope.db")}
	if code := cli.Run(t.Context(), games.All(), backup, cli.Streams{Out: t.Output(), Err: t.Output()}); code != 0 {
		t.Fatalf("backup exited with %d", code)
	}
	// The same answer takes the session, the match and the receipt.
	if again := post(serveFolder(t, restored)+"/matches", create); again != table {
		t.Errorf("restored %s\nwant %s", again, table)
	}
}

func TestServeRefusesBadSettings(t *testing.T) {
	for _, setting := range []string{
		"--takeover=0s", "--retention=soon", "--max-sockets=0", "--computer-level=6", "--heartbeat=1m", "--heartbeat=1ns",
		"--season-moves=100000", "--origin=games.example.org", "--trusted-proxy=nginx", "--database=games.db",
	} {
		var complaint strings.Builder
		code := cli.Run(t.Context(), games.All(), []string{"tabletope", "serve", setting}, cli.Streams{Out: io.Discard, Err: &complaint})
		if flag, _, _ := strings.Cut(setting, "="); code != 1 || !strings.Contains(complaint.String(), flag) {
			t.Errorf("%s: status %d, %s", setting, code, &complaint)
		}
	}
}
