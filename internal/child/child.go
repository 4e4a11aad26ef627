// Package child talks in lines with another program, which it trusts with
// nothing: every wait ends with a context, every buffer has a limit, and the
// program is ended together with all that it started.
package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// MaxLine is the most bytes in a line of a program's output.
const MaxLine = 64 << 10

// drainTime bounds the wait for the last output of a program that has ended.
// Only a descendant that left the process group can hold a pipe open so long.
const drainTime = 2 * time.Second

// ErrLongLine is the error of a line of more than [MaxLine] bytes.
var ErrLongLine = fmt.Errorf("it wrote a line of more than %d KiB", MaxLine>>10)

// Process is a running program, for use by one goroutine. Each must be stopped.
type Process struct {
	cmd                   *exec.Cmd
	stdin, stdout, stderr *os.File
	log                   tail

	input   chan []byte
	lines   chan []byte
	readErr error // set before lines is closed

	stopping, exited, logged chan struct{}
	killGroup                func()
}

// Start runs a command. If echo is not nil, it is called from another
// goroutine with each line of the program's standard error.
func Start(command Command, echo func(line string)) (*Process, error) {
	p := &Process{
		cmd:   exec.Command(command[0], command[1:]...),
		input: make(chan []byte, 1), lines: make(chan []byte),
		stopping: make(chan struct{}), exited: make(chan struct{}), logged: make(chan struct{}),
	}
	if err := p.start(); err != nil {
		p.closePipes()
		return nil, command.explain(err)
	}
	go p.write()
	go p.read()
	go func() {
		defer close(p.logged)
		p.log.follow(p.stderr, echo)
	}()
	go func() {
		defer close(p.exited)
		_ = p.cmd.Wait() // ProcessState says how it ended
		p.killGroup()
	}()
	return p, nil
}

// start makes the pipes itself, since with those of package exec, Wait would
// either drop the last output or wait for every descendant.
func (p *Process) start() error {
	var stdin, stdout, stderr *os.File
	var errs [3]error
	stdin, p.stdin, errs[0] = os.Pipe()
	p.stdout, stdout, errs[1] = os.Pipe()
	p.stderr, stderr, errs[2] = os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = stdin, stdout, stderr
	kill, err := startGroup(p.cmd)
	if err != nil {
		return err
	}
	p.killGroup = sync.OnceFunc(kill)
	return nil
}

// write drops its errors: a program that has stopped reading shows it by not answering.
func (p *Process) write() {
	defer closeAll(p.stdin)
	for text := range p.input {
		_, _ = p.stdin.Write(text)
	}
}

func (p *Process) read() {
	defer close(p.lines)
	scanner := bufio.NewScanner(p.stdout)
	scanner.Buffer(nil, MaxLine+len("\n"))
	for scanner.Scan() {
		select {
		case p.lines <- append([]byte(nil), scanner.Bytes()...):
		case <-p.stopping:
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		p.readErr = ErrLongLine
	}
}

// Send queues text for the program's standard input. It waits only if the
// program has left earlier text unread.
func (p *Process) Send(ctx context.Context, text []byte) error {
	select {
	case p.input <- text:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Receive returns the next line of standard output, without its LF or CRLF.
// After the last, its error says how the program ended.
func (p *Process) Receive(ctx context.Context) ([]byte, error) {
	select {
	case line, open := <-p.lines:
		if open {
			return line, nil
		}
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if p.readErr != nil {
		return nil, p.readErr
	}
	if !closesWithin(ctx, p.exited, drainTime) {
		return nil, errors.New("it closed its standard output")
	}
	return nil, fmt.Errorf("it ended (%s)", p.cmd.ProcessState)
}

// Stop closes the program's standard input, lets it exit until ctx ends, and
// then kills whatever is left. It returns the last [MaxStderr] bytes of the
// program's standard error.
func (p *Process) Stop(ctx context.Context) (stderr []byte) {
	close(p.stopping)
	close(p.input)
	select {
	case <-p.exited:
	case <-ctx.Done():
		p.killGroup()
		_ = p.cmd.Process.Kill() // in case it has left its group
		<-p.exited
	}
	closesWithin(context.WithoutCancel(ctx), p.logged, drainTime)
	p.closePipes()
	<-p.logged
	return p.log.bytes()
}

func (p *Process) closePipes() { closeAll(p.stdin, p.stdout, p.stderr) }

func closeAll(pipes ...io.Closer) {
	for _, pipe := range pipes {
		_ = pipe.Close() // it may be closed already, or never have been made
	}
}

func closesWithin(ctx context.Context, signal <-chan struct{}, limit time.Duration) bool {
	select {
	case <-signal:
		return true
	case <-ctx.Done():
	case <-time.After(limit):
	}
	return false
}
