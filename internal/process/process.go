// Package process runs "tabletope serve" as a child, for measuring and testing it from outside.
package process

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
)

// announcement precedes the URL in the line that a server prints once it listens.
const announcement = "Tabletope is at "

// Server is a running child. Every one must be ended, by [Server.Kill] if nothing else.
type Server struct {
	// URL is where it listens.
	URL string

	cmd    *exec.Cmd
	log    tail
	exited chan struct{}
	exit   error // set before exited is closed
}

// Command prepares to run tabletope without the TABLETOPE_ variables of this
// process, which could point it at a real site's data.
func Command(ctx context.Context, executable string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, executable, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "TABLETOPE_") })
	cmd.SysProcAttr = dependent()
	return cmd
}

// Serve starts a server and waits until it listens, by default on a free port
// of 127.0.0.1. The context bounds only that wait.
func Serve(ctx context.Context, executable string, flags ...string) (*Server, error) {
	s := &Server{exited: make(chan struct{})}
	s.cmd = Command(context.WithoutCancel(ctx), executable, append([]string{"serve", "--addr=127.0.0.1:0"}, flags...)...)
	s.cmd.Stderr = &s.log
	stdout, err := s.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.cmd.Start(); err != nil {
		return nil, err
	}
	listening := make(chan string, 1)
	go func() {
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			if url, ok := strings.CutPrefix(lines.Text(), announcement); ok {
				listening <- url
				break
			}
		}
		_, _ = io.Copy(&s.log, stdout) // Wait reports how it ended
		s.exit = s.cmd.Wait()
		close(s.exited)
	}()
	select {
	case s.URL = <-listening:
		return s, nil
	case <-s.exited:
		return nil, fmt.Errorf("the server did not start (%s): %s", s.cmd.ProcessState, s.Log())
	case <-ctx.Done():
		s.Kill()
		return nil, fmt.Errorf("starting the server: %w", context.Cause(ctx))
	}
}

// Pid returns the server's process id.
func (s *Server) Pid() int { return s.cmd.Process.Pid }

// Kill ends the server with no warning, if it still runs, and waits until it is gone.
func (s *Server) Kill() {
	_ = s.cmd.Process.Kill() // it fails only if the process has ended
	<-s.exited
}

// Terminate asks the server to shut down, and returns nil if it did so cleanly.
// It kills one that outlasts the context.
func (s *Server) Terminate(ctx context.Context) error {
	defer s.Kill()
	if err := s.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	select {
	case <-s.exited:
		return s.exit
	case <-ctx.Done():
		return errors.Join(errors.New("the server did not shut down"), context.Cause(ctx))
	}
}

// Log returns the end of what the server has written.
func (s *Server) Log() string { return s.log.String() }

// tail keeps the last bytes written to it.
type tail struct {
	mu   sync.Mutex
	text []byte
}

const tailBytes = 16 << 10

func (t *tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, p...)
	t.text = t.text[max(0, len(t.text)-tailBytes):]
	return len(p), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.TrimSpace(string(t.text))
}
