// Package gomocup speaks the Gomocup (Piskvork) protocol, by which tournament
// managers and desktop boards drive a gomoku engine. The protocol knows only the
// plane.
package gomocup

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/tabletope/tabletope/internal/protocol/lines"
)

// farewell is how long the commands that came before an END may still take.
const farewell = 500 * time.Millisecond

// Serve answers the commands read from in, with one write to out for each
// reply, until END, the end of the input, or the end of ctx.
//
// At the end of the input, the commands already received take their full time.
// END cuts their thinking short, so that Serve returns within a second.
// If ctx ends first, a read of in may still be waiting when Serve returns.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string) error {
	serving, stop := context.WithCancel(ctx)
	defer stop()
	unhurried, hurry := context.WithCancel(serving)
	defer hurry()

	commands := lines.ReadAhead(serving, in, maxLine, backlog, func(line string) bool {
		ends := parseCommand(line).word == "END"
		if ends {
			hurry()
			time.AfterFunc(farewell, stop)
		}
		return ends
	})

	b := brain{version: version, clock: newClock()}
	for {
		select {
		case <-serving.Done():
			return ctx.Err()
		case line, open := <-commands.Lines:
			if !open {
				return commands.Err()
			}
			reply := b.answer(unhurried, parseCommand(line))
			if serving.Err() != nil {
				return ctx.Err()
			}
			if reply == "" {
				continue
			}
			if _, err := fmt.Fprintln(out, reply); err != nil {
				return err
			}
		}
	}
}
