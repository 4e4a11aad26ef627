// Package gtp speaks version 2 of the Go Text Protocol, by which boards, servers
// and tournament managers drive an engine of Go.
package gtp

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/tabletope/tabletope/internal/protocol/lines"
	"github.com/tabletope/tabletope/internal/render"
)

// maxLine is the most bytes in a command: twice what it takes to name every point of any board.
const maxLine = 16 << 10

// Engine is what a controller is told about the program, and how it plays.
type Engine struct {
	Version string
	// Surface is the board to play on until a command changes it.
	Surface        string
	Level, Threads int
	Seed           uint64
	// Open gives loadsgf its files.
	Open func(name string) (io.ReadCloser, error)
}

// Serve answers the commands read from in, with one write to out for each, until
// quit or the end of the input. The end of ctx stops a search, but not a read of in.
func (e Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	s, err := newSession(ctx, e)
	if err != nil {
		return err
	}
	readErr := lines.Read(in, maxLine, func(line string) bool {
		response := s.respond(line)
		if err = ctx.Err(); err == nil && response != "" {
			_, err = io.WriteString(out, response)
		}
		return err == nil && !s.quitting
	})
	return cmp.Or(err, readErr)
}

// respond returns nothing for a line with no command.
func (s *session) respond(line string) string {
	line, _, _ = strings.Cut(line, "#")
	words := strings.Fields(strings.Map(dropControl, line))
	if len(words) == 0 {
		return ""
	}
	id := ""
	if strings.Trim(words[0], "0123456789") == "" {
		id, words = words[0], words[1:]
	}
	var answer string
	err := fmt.Errorf("a command may be at most %d KiB", maxLine>>10)
	if len(line) <= maxLine {
		answer, err = s.obey(words)
	}
	if err != nil {
		return "?" + id + " " + render.Printable(err.Error()) + "\n\n"
	}
	return "=" + id + " " + answer + "\n\n"
}

func dropControl(r rune) rune {
	if r != '\t' && unicode.IsControl(r) {
		return -1
	}
	return r
}
