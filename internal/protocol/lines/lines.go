// Package lines reads the commands of the engine protocols.
package lines

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read yields each line that is not blank, whichever way lines end and with or
// without a byte order mark, until yield returns false. A line of over limit
// bytes is never held whole: it is cut to one byte more than that.
func Read(in io.Reader, limit int, yield func(line string) bool) error {
	text := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	var line []byte
	for {
		b, err := text.ReadByte()
		ended := errors.Is(err, io.EOF)
		if err != nil && !ended {
			return err
		}
		if !ended && b != '\n' && b != '\r' {
			if len(line) <= limit {
				line = append(line, b)
			}
			continue
		}
		if whole := string(line); strings.TrimSpace(whole) != "" && !yield(whole) || ended {
			return nil
		}
		line = line[:0]
	}
}
