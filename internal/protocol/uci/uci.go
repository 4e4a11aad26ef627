// Package uci speaks the protocols by which boards and tournament managers drive
// an engine: UCI for chess, and its near copy USI for shogi.
package uci

import (
	"cmp"
	"context"
	"io"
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

	commands := lines.ReadAhead(serving, in, maxLine, backlog, func(line string) bool {
		quits := strings.EqualFold(strings.TrimSpace(line), "quit")
		if quits {
			hurry()
		}
		return quits
	})

	s := newSession(e, &voice{out: out})
	for s.voice.failure() == nil {
		select {
		case <-ctx.Done():
			s.search.stop()
			return ctx.Err()
		case line, open := <-commands.Lines:
			if !open {
				s.search.finish()
				return cmp.Or(ctx.Err(), commands.Err(), s.voice.failure())
			}
			if err := s.obey(unhurried, line); err != nil {
				s.voice.say("info string %v", err)
			}
		}
	}
	s.search.stop()
	return s.voice.failure()
}
