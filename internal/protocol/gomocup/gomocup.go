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

	// Reading runs ahead of the replies, so that END is seen during a search.
	commands := make(chan command, backlog)
	var readErr error
	go func() {
		defer close(commands)
		readErr = lines.Read(in, maxLine, func(line string) bool {
			c := parseCommand(line)
			if c.word == "END" {
				hurry()
				time.AfterFunc(farewell, stop)
				return false
			}
			select {
			case commands <- c:
				return true
			case <-serving.Done():
				return false
			}
		})
	}()

	b := brain{version: version, clock: newClock()}
	for {
		select {
		case <-serving.Done():
			return ctx.Err()
		case c, open := <-commands:
			if !open {
				return readErr
			}
			reply := b.answer(unhurried, c)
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
