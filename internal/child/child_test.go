//go:build unix

package child_test

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/tabletope/tabletope/internal/child"
)

func start(t *testing.T, script string, args ...string) *child.Process {
	t.Helper()
	p, err := child.Start(append(child.Command{"sh", "-c", script, "sh"}, args...), nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func expired(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

func TestLastLinesComeBeforeTheExitStatus(t *testing.T) {
	p := start(t, `read word; printf '%s\r\nlast' "$word"; echo why >&2; exit 3`)
	if err := p.Send(t.Context(), []byte("first\n")); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"first", "last"} {
		if line, err := p.Receive(t.Context()); string(line) != want || err != nil {
			t.Errorf("got %q, %v, want %q", line, err, want)
		}
	}
	if _, err := p.Receive(t.Context()); err == nil || !strings.Contains(err.Error(), "exit status 3") {
		t.Errorf("after the last line: %v", err)
	}
	if stderr := p.Stop(t.Context()); string(stderr) != "why\n" {
		t.Errorf("stderr = %q", stderr)
	}
}

func TestOutputIsBounded(t *testing.T) {
	p := start(t, `head -c 1000000 /dev/zero >&2; printf end >&2; head -c 65536 /dev/zero; echo; cat /dev/zero`)
	if line, err := p.Receive(t.Context()); len(line) != child.MaxLine || err != nil {
		t.Errorf("the longest line: %d bytes, %v", len(line), err)
	}
	if _, err := p.Receive(t.Context()); !errors.Is(err, child.ErrLongLine) {
		t.Errorf("an endless line: %v", err)
	}
	if stderr := p.Stop(expired(t)); len(stderr) != child.MaxStderr || !strings.HasSuffix(string(stderr), "end") {
		t.Errorf("kept %d bytes of stderr, or not its end", len(stderr))
	}
}

func TestProgramThatNeverReadsHoldsUpNobody(t *testing.T) {
	p := start(t, `exec sleep 600`)
	defer p.Stop(expired(t))
	overflow := make([]byte, 1<<20)
	for range 2 { // one fills the pipe, and one the queue
		if err := p.Send(t.Context(), overflow); err != nil {
			t.Fatal(err)
		}
	}
	if err := p.Send(expired(t), overflow); !errors.Is(err, context.Canceled) {
		t.Errorf("Send: %v", err)
	}
	if _, err := p.Receive(expired(t)); !errors.Is(err, context.Canceled) {
		t.Errorf("Receive: %v", err)
	}
}

func TestDescendantsAreEnded(t *testing.T) {
	for name, then := range map[string]string{"parent stays": "wait", "parent exits": "exit"} {
		t.Run(name, func(t *testing.T) {
			// The grandchild holds a named pipe, whose end of file proves its death.
			path := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(path, 0o600); err != nil {
				t.Fatal(err)
			}
			p := start(t, `exec 3>"$1"; sleep 3600 & echo started; `+then, path)
			pipe, err := os.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			defer pipe.Close()
			if _, err := p.Receive(t.Context()); err != nil {
				t.Fatal(err)
			}
			p.Stop(expired(t))
			if _, err := pipe.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
				t.Errorf("the grandchild's pipe: %v", err)
			}
		})
	}
}

func TestFailureToStartSaysWhatToDo(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, tt := range []struct {
		program, text string
		mode          os.FileMode
		want          string
	}{
		{"./plain.py", "#!/bin/sh\n", 0o644, "chmod +x"},
		{"here.py", "#!/bin/sh\n", 0o755, "write ./here.py"},
		{"./bare.py", "print()\n", 0o755, "must begin with a line such as #!"},
		{"./dos.py", "#!/bin/sh\r\n", 0o755, "CRLF"},
		{"./missing", "", 0, `there is no program "./missing"`},
		{"./", "", 0, "is a folder"},
	} {
		if tt.text != "" {
			if err := os.WriteFile(tt.program, []byte(tt.text), tt.mode); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := child.Start(child.Command{tt.program}, nil); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: got %v, want %q", tt.program, err, tt.want)
		}
	}
}

func TestParseRefusesWhatNeedsAShell(t *testing.T) {
	for line, want := range map[string]string{
		"bot | tee log":           "needs a shell",
		"bot 2>log":               "needs a shell",
		"bot 'x":                  "unclosed quote",
		"  ":                      "empty",
		"''":                      "empty",
		"bot \x1b[2J":             "cannot be printed",
		strings.Repeat("x", 4097): "at most 4096 bytes",
	} {
		if _, err := child.Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", line, err, want)
		}
	}
}

var awkward = child.Command{"my bot", "it's", `"`, `a\n`, "$HOME", "$(true)", "`true`", "*", "~", "", "a;b", "#", "棋"}

func TestShellReadsAQuotedCommandAsItsWords(t *testing.T) {
	out, err := exec.Command("sh", "-c", `printf '%s\n' `+awkward.String()).Output()
	if want := strings.Join(awkward, "\n") + "\n"; string(out) != want || err != nil {
		t.Errorf("got %q, %v, want %q", out, err, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(awkward.String())
	f.Add(`python3 "my bot.py" --depth=3`)
	f.Fuzz(func(t *testing.T, line string) {
		command, err := child.Parse(line)
		if err != nil {
			return
		}
		// Quoting can make a line too long, and an escape can stand for a tab.
		if again, err := child.Parse(command.String()); err == nil && !slices.Equal(again, command) {
			t.Errorf("%q became %q", command, again)
		}
	})
}

func TestParseUndoesString(t *testing.T) {
	if got, err := child.Parse(awkward.String()); !slices.Equal(got, awkward) {
		t.Errorf("got %q, %v", got, err)
	}
}
