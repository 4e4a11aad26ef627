//go:build unix

package cli_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
)

// arenaFlags names a variable whose words are added to each arena's flags, to scale it down.
const arenaFlags = "TEST_ARENA_FLAGS"

// Under the name tabletope, this executable is the command.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) != "tabletope" {
		m.Run()
		return
	}
	args := os.Args
	if len(args) > 1 && args[1] == "arena" {
		end := slices.Index(args, "--")
		if end < 0 {
			end = len(args)
		}
		args = slices.Insert(args, end, strings.Fields(os.Getenv(arenaFlags))...)
	}
	os.Exit(cli.Run(context.Background(), games.All(), args, cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// install puts tabletope on the PATH, and moves to an empty folder.
func install(t *testing.T) {
	executable, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.Symlink(executable, filepath.Join(folder, "tabletope")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	t.Chdir(t.TempDir())
}

// tabletope runs a command in this process. The first words are split at spaces, and the rest are not.
func tabletope(ctx context.Context, words string, more ...string) (status int, stdout, stderr string) {
	var out, complaints strings.Builder
	args := append(strings.Fields("tabletope "+words), more...)
	status = cli.Run(ctx, games.All(), args, cli.Streams{In: strings.NewReader(""), Out: &out, Err: &complaints})
	return status, out.String(), complaints.String()
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
