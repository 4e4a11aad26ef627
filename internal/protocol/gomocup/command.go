package gomocup

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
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
