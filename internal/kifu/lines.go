package kifu

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

const maxLineBytes = 1 << 20

// lineReader ends a line at LF, CRLF or CR. Unlike a [bufio.Scanner], it goes on after one that is too long.
type lineReader struct {
	in      *bufio.Reader
	line    []byte
	afterCR bool
}

// next returns at most [maxLineBytes] of a line and whether it had more, or [io.EOF] after the last.
func (r *lineReader) next() (line string, cut bool, err error) {
	r.line = r.line[:0]
	for ended := false; !ended; {
		if _, err := r.in.Peek(1); errors.Is(err, io.EOF) && len(r.line) > 0 {
			break
		} else if err != nil {
			return "", false, err
		}
		var part []byte
		part, ended = r.take()
		room := maxLineBytes - len(r.line)
		r.line, cut = append(r.line, part[:min(len(part), room)]...), cut || len(part) > room
	}
	return string(r.line), cut, nil
}

// take consumes as much of a line as is buffered. Neither call on the buffer can fail.
func (r *lineReader) take() (part []byte, ended bool) {
	part, _ = r.in.Peek(r.in.Buffered())
	end := bytes.IndexAny(part, "\r\n")
	if end < 0 {
		_, _ = r.in.Discard(len(part))
		r.afterCR = false
		return part, false
	}
	_, _ = r.in.Discard(end + 1)
	ended = !r.afterCR || part[0] != '\n'
	r.afterCR = part[end] == '\r'
	return part[:end], ended
}
