package gomocup

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// maxLine is the most bytes in a line. A longer one is refused, and never held whole.
	maxLine = 4096
	// backlog is the most commands read ahead: several full boards' worth.
	backlog = 4096
)

var errTooLong = fmt.Errorf("a line may be at most %d bytes", maxLine)

// command is one line from the manager.
type command struct {
	word    string // the first, in capitals
	rest    string
	tooLong bool
}

func parseCommand(line string) command {
	word, rest := firstWord(line)
	return command{word: strings.ToUpper(word), rest: rest, tooLong: len(line) > maxLine}
}

func firstWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// readCommands yields each line that is not blank, whichever way lines end and
// with or without a byte order mark, until yield returns false.
func readCommands(in io.Reader, yield func(command) bool) error {
	text := bufio.NewReader(transform.NewReader(in, encoding.BOMOverride(transform.Nop)))
	var line []byte
	for {
		b, err := text.ReadByte()
		ended := errors.Is(err, io.EOF)
		if err != nil && !ended {
			return err
		}
		if !ended && b != '\n' && b != '\r' {
			if len(line) <= maxLine {
				line = append(line, b)
			}
			continue
		}
		if c := parseCommand(string(line)); c.word != "" && !yield(c) || ended {
			return nil
		}
		line = line[:0]
	}
}

// numbers reads text as whole numbers parted by commas, as many as form has parts.
func numbers(text, form string) ([]int, error) {
	var values []int
	for field := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil {
			values = nil
			break
		}
		values = append(values, n)
	}
	if len(values) != strings.Count(form, ",")+1 {
		return nil, fmt.Errorf("expected %s, not %.40q", form, text)
	}
	return values, nil
}
