//go:build unix

package jsonlines_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
	"github.com/tabletope/tabletope/surface"
)

type view struct{ Free string }

func (v view) LegalActions() []string { return []string{v.Free} }

// twoCells is a board of two cells side by side, where going east from the second comes back to it heading west.
func twoCells(any) (jsonlines.Board, error) {
	return jsonlines.Board{
		Width: 2, Height: 1,
		Name: func(c surface.Cell) string { return "ab"[c : c+1] },
		Step: func(c surface.Cell, d surface.Dir) (surface.Cell, surface.Dir) {
			if d != surface.E {
				return surface.NoCell, d
			}
			return 1, []surface.Dir{surface.E, surface.W}[c]
		},
	}, nil
}

func launch(t *testing.T, script string, timeout, startup time.Duration) *jsonlines.Bot {
	t.Helper()
	program := jsonlines.Program{
		Command: child.Command{"sh", "-c", script}, Dialect: jsonlines.Dialect{Board: twoCells}, Timeout: timeout, Startup: startup,
	}
	bot, err := program.Launch(jsonlines.Start{Game: "pair", Options: game.Options{"size": 2}, Seat: 1, Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	return bot
}

func TestTranscript(t *testing.T) {
	// The bot copies what it hears to stderr, and answers untidily.
	bot := launch(t, `while read -r line; do
		echo "$line" >&2
		case $line in *'"turn"'*) printf '\r\n \n{"action":"a"}\r\n\n'; esac
	done`, time.Hour, 0)
	for _, limits := range []game.Limits{{}, {Time: time.Second}} {
		if action, err := bot.Act(t.Context(), view{"a"}, limits); action != "a" || err != nil {
			t.Errorf("got %q, %v", action, err)
		}
	}
	const want = `{"type":"start","protocol":1,"game":"pair","options":{"size":2},"seat":1,"seed":7,"board":{"width":2,"height":1,"cells":["a","b"],"neighbours":{"a":{"E":["b","E"]},"b":{"E":["b","W"]}}}}
{"type":"turn","timeMs":3600000,"view":{"Free":"a"},"legal":["a"]}
{"type":"turn","timeMs":1000,"view":{"Free":"a"},"legal":["a"]}
{"type":"end","outcome":"win","reason":"five"}
`
	if heard := bot.Leave(t.Context(), 0, &game.Result{Reason: "five", Winner: 0}); string(heard) != want {
		t.Errorf("the bot heard\n%swant\n%s", heard, want)
	}
}

func TestUsualMistakes(t *testing.T) {
	const crash, timeout, refused = "crash", "timeout", "refused"
	for _, tt := range []struct {
		name, script     string
		timeout, startup time.Duration
		kind, want       string
	}{
		{"no newline", `printf '{"action":"a"}'; exec sleep 600`, time.Millisecond, 0, timeout, "no answer in 1ms; end each answer with a newline, and flush"},
		{"endless blank lines", `exec yes ''`, 10 * time.Millisecond, 0, timeout, "no answer in 10ms"},
		{"slow after its start", `sleep 0.05; echo '{"action":"a"}'; exec sleep 600`, time.Millisecond, time.Hour, timeout, "no answer in 1ms"},
		{"debug print", `echo depth 3; echo '{"action":"a"}'`, time.Hour, 0, refused, `it wrote "depth 3"`},
		{"endless line", `exec cat /dev/zero`, time.Hour, 0, refused, "more than 64 KiB"},
		{"exit", `exit 3`, time.Hour, 0, crash, "it ended (exit status 3) before it answered"},
		{"one turn only", `echo '{"action":"a"}'`, time.Hour, 0, crash, "it ended (exit status 0) before it answered"},
	} {
		bot := launch(t, tt.script, tt.timeout, tt.startup)
		var err error
		for err == nil {
			_, err = bot.Act(t.Context(), view{"a"}, game.Limits{})
		}
		bot.Leave(t.Context(), 0, nil)
		kind := crash
		if errors.Is(err, context.DeadlineExceeded) {
			kind = timeout
		} else if game.AsRefusal(err).Code == "bad_answer" {
			kind = refused
		}
		if kind != tt.kind || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: got a %s, %v; want a %s, %s", tt.name, kind, err, tt.kind, tt.want)
		}
	}
}
