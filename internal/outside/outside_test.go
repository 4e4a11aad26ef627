//go:build unix

package outside_test

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/outside"
)

var plane = outside.Position{Surface: "plane", Size: 9}

func TestNoGreetingIsAwaitedForEver(t *testing.T) {
	for _, protocol := range []string{outside.UCI, outside.USI, outside.GTP, outside.Gomocup} {
		for _, command := range []child.Command{{"sleep", "3600"}, {"yes", "MESSAGE"}} {
			_, err := outside.Program{Command: command, Protocol: protocol, Timeout: 10 * time.Millisecond}.Identify(t.Context(), plane)
			if !errors.Is(err, context.DeadlineExceeded) || err.Error() != "it gave no "+protocol+" greeting in 10ms" {
				t.Errorf("%s over %s: %v", command, protocol, err)
			}
		}
	}
}

func TestAFailureToStartQuotesTheEngine(t *testing.T) {
	program := outside.Program{Command: child.Command{"sh", "-c", "echo no weights >&2; exit 3"}, Protocol: outside.UCI, Timeout: time.Hour}
	if _, err := program.Identify(t.Context(), plane); err == nil || !strings.HasSuffix(err.Error(), `it last wrote "no weights"`) {
		t.Error(err)
	}
}

func TestASilentEngineTimesOutAndIsEndedWithItsChildren(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := syscall.Mkfifo("pipe", 0o600); err != nil {
		t.Fatal(err)
	}
	engine, err := outside.Program{
		Command:  child.Command{"sh", "-c", `printf 'uciok\nreadyok\nreadyok\n'; sleep 3600 >pipe; exit`},
		Protocol: outside.UCI, Timeout: 10 * time.Millisecond, Startup: time.Hour,
	}.Launch()
	if err != nil {
		t.Fatal(err)
	}
	pipe, err := os.Open("pipe")
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()
	if _, err := engine.Move(t.Context(), plane, outside.Limits{Time: 5 * time.Millisecond}); err == nil || err.Error() != "it gave no move in 15ms" {
		t.Error(err)
	}
	engine.Quit(t.Context(), false)
	if _, err := io.ReadAll(pipe); err != nil { // it ends only when the child has
		t.Error(err)
	}
}
