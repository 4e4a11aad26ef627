// Package uci speaks the protocols by which boards and tournament managers drive
// an engine: UCI for chess, and its near copy USI for shogi.
package uci

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/internal/protocol/lines"
)

const (
	// maxLine is the most bytes in a line: a game of some 200,000 plies.
	maxLine = 1 << 20
	// backlog is the most commands read ahead.
	backlog = 64
)

// Engine is what a board is told about the program, and how it plays.
type Engine struct {
	Dialect *Dialect
	Version string
	// Level is the one to play at until an option changes it.
	Level int
	// Seed varies the games of the levels that err.
	Seed uint64
}

// Serve answers the commands read from in until quit, the end of the input, or
// the end of ctx. At the end of the input a search that has a limit runs to it.
// If ctx ends first, a read of in may still be waiting when Serve returns.
func (e Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	serving, stop := context.WithCancel(ctx)
	defer stop()
	unhurried, hurry := context.WithCancel(serving)
	defer hurry()

	// Reading runs ahead, so that quit is seen while a command waits for a search.
	commands := make(chan string, backlog)
	var readErr error
	go func() {
		defer close(commands)
		readErr = lines.Read(in, maxLine, func(line string) bool {
			if slices.Equal(strings.Fields(strings.ToLower(line)), []string{"quit"}) {
				hurry()
				return false
			}
			select {
			case commands <- line:
				return true
			case <-serving.Done():
				return false
			}
		})
	}()

	s := newSession(e, &voice{out: out})
	for s.voice.failure() == nil {
		select {
		case <-ctx.Done():
			s.search.stop()
			return ctx.Err()
		case line, open := <-commands:
			if !open {
				s.search.finish()
				return cmp.Or(ctx.Err(), readErr, s.voice.failure())
			}
			if err := s.obey(unhurried, line); err != nil {
				s.voice.say("info string %v", err)
			}
		}
	}
	s.search.stop()
	return s.voice.failure()
}
