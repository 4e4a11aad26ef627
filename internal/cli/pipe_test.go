//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A named pipe can be read only once: opening it again would wait for ever.
func TestPlayGoesOnFromANamedPipe(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "game")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	written := make(chan error, 1)
	go func() { written <- os.WriteFile(pipe, []byte(record("h8")), 0o600) }()
	if status, stdout, stderr := tabletope(t.Context(), "play --side both", pipe); status != 0 || !strings.Contains(stdout, "(X)") {
		t.Fatalf("status %d: %s%s", status, stdout, stderr)
	}
	if err := <-written; err != nil {
		t.Error(err)
	}
}
