// Package outside drives other people's engines over UCI, USI, GTP and Gomocup.
// It knows no rules: a move is text, which the caller must check.
package outside

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/tabletope/tabletope/internal/child"
)

// The protocols.
const (
	UCI     = "uci"
	USI     = "usi"
	GTP     = "gtp"
	Gomocup = "gomocup"
)

// Resign is the move of an engine that gives up.
const Resign = "resign"

// exitTime is how long an engine has to obey the command to quit.
const exitTime = 2 * time.Second

// Option is a setting of an engine's own.
type Option struct{ Name, Value string }

// Identity is what an engine calls itself.
type Identity struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

// Position is a game so far, in the protocol's notation.
type Position struct {
	Surface string
	Size    int
	Komi    float64
	// Start is the game's option of that name.
	Start string
	Moves []string
}

// Clock is a time for the whole game, which gains Increment with each move. The zero value is none.
type Clock struct{ Main, Increment time.Duration }

// Limits bound the thought given to a move. Each may be zero.
type Limits struct {
	Time  time.Duration
	Nodes int64
	Clock Clock
	// Left is what remains on the clock.
	Left time.Duration
}

// client is our side of a protocol, for one game.
type client interface {
	// begin greets the engine and sets up the board, but plays no move.
	begin(ctx context.Context, p Program, at Position) (Identity, error)
	move(ctx context.Context, at Position, limits Limits) (string, error)
	farewell() string
}

// Program is a way to run an engine.
type Program struct {
	Command  child.Command
	Protocol string
	Options  []Option
	// Threads is left to the engine if it is 0.
	Threads int
	// Timeout is the time for an answer beyond its limits, and Startup what the greeting has besides.
	Timeout, Startup time.Duration
	// Echo, if set, is given each line of the engine's standard error.
	Echo func(line string)
}

// Find returns the path of an installed program, or "".
func Find(program string) string {
	for _, name := range []string{program, filepath.Join("/usr/games", program)} { // Debian keeps games off root's PATH
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// Engine is a running program that plays one game. It must be told to [Engine.Quit].
type Engine struct {
	program Program
	process *child.Process
	client  client
	begun   bool
}

// Launch runs the program.
func (p Program) Launch() (*Engine, error) {
	process, err := child.Start(p.Command, p.Echo)
	if err != nil {
		return nil, err
	}
	return &Engine{program: p, process: process, client: newClient(process, p.Protocol)}, nil
}

func newClient(w wire, protocol string) client {
	switch protocol {
	case GTP:
		return &GTPClient{conversation: conversation{w}}
	case Gomocup:
		return &gomocupClient{conversation: conversation{w}}
	}
	return &UCIClient{conversation: conversation{w}, protocol: protocol}
}

// Identify runs the program only to learn who it is, and that it takes its options and the board.
func (p Program) Identify(ctx context.Context, at Position) (Identity, error) {
	p.Echo = nil
	e, err := p.Launch()
	if err != nil {
		return Identity{}, err
	}
	who, err := e.begin(ctx, at)
	if stderr := strings.TrimSpace(string(e.Quit(ctx, err == nil))); err != nil && stderr != "" {
		err = fmt.Errorf("%w; it last wrote %.200q", err, stderr[strings.LastIndex(stderr, "\n")+1:])
	}
	return who, err
}

func (e *Engine) begin(ctx context.Context, at Position) (Identity, error) {
	e.begun = true
	return within(ctx, e.program.Timeout+e.program.Startup, e.program.Protocol+" greeting", func(ctx context.Context) (Identity, error) {
		return e.client.begin(ctx, e.program, at)
	})
}

// Move asks for a move, or [Resign]. Each position must follow from the last
// and the answer to it. After an error, the engine can only quit.
func (e *Engine) Move(ctx context.Context, at Position, limits Limits) (string, error) {
	if !e.begun {
		if _, err := e.begin(ctx, at); err != nil {
			return "", err
		}
	}
	return within(ctx, e.program.Timeout+max(limits.Time, limits.Left), "move", func(ctx context.Context) (string, error) {
		return e.client.move(ctx, at, limits)
	})
}

// Quit ends the program, at once unless it is done politely, and returns the end of its standard error.
func (e *Engine) Quit(ctx context.Context, politely bool) (stderr []byte) {
	ctx, cancel := context.WithTimeout(ctx, exitTime)
	defer cancel()
	if !politely || (conversation{e.process}).say(ctx, e.client.farewell()) != nil {
		cancel()
	}
	return e.process.Stop(ctx)
}

func within[T any](ctx context.Context, allowed time.Duration, awaited string, ask func(context.Context) (T, error)) (T, error) {
	timed, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	answer, err := ask(timed)
	if ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded) {
		err = Late(fmt.Sprintf("it gave no %s in %v", awaited, allowed))
	}
	return answer, err
}

// Late is a [context.DeadlineExceeded] that says what was late.
type Late string

func (l Late) Error() string { return string(l) }
func (Late) Unwrap() error   { return context.DeadlineExceeded }
