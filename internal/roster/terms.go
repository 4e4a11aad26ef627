package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabletope/tabletope/internal/outside"
)

// The bounds of a player's limits.
const (
	MaxNodes   = 1_000_000_000
	MaxTime    = time.Hour
	MaxThreads = 256
)

const (
	jsonLines    = "jsonlines"
	optionPrefix = "option."
)

var (
	termNames = []string{"protocol", "time", "nodes", "clock", "threads", "name"}
	protocols = []string{outside.UCI, outside.USI, outside.GTP, outside.Gomocup, jsonLines}
)

// terms are the words such as "time=100ms" that may come before a level or a command.
type terms struct {
	protocol, alias string
	limits          outside.Limits
	threads         int
	options         []outside.Option
}

// readTerms returns the terms with which words begin, and the words after them.
func readTerms(words []string) (t terms, rest []string, err error) {
	for ; len(words) > 0; words = words[1:] {
		name, value, found := strings.Cut(words[0], "=")
		lower := strings.ToLower(name)
		switch {
		case found && strings.HasPrefix(lower, optionPrefix) && lower != optionPrefix:
			t.options = append(t.options, outside.Option{Name: name[len(optionPrefix):], Value: value})
		case found && slices.Contains(termNames, lower):
			if err := t.set(lower, value); err != nil {
				return t, nil, fmt.Errorf("%s= %w", lower, err)
			}
		default:
			return t, words, nil
		}
	}
	return t, nil, nil
}

func (t *terms) set(name, value string) (err error) {
	switch name {
	case "name":
		t.alias = value
	case "protocol":
		if t.protocol = strings.ToLower(value); !slices.Contains(protocols, t.protocol) {
			err = fmt.Errorf("must be one of %s, not %.40q", strings.Join(protocols, ", "), value)
		}
	case "time":
		if t.limits.Time, err = time.ParseDuration(value); err != nil || t.limits.Time < time.Millisecond || t.limits.Time > MaxTime {
			err = fmt.Errorf("must be from 1ms to 1h, not %.40q", value)
		}
	case "clock":
		t.limits.Clock, err = ParseClock(value)
	case "nodes":
		t.limits.Nodes, err = parseCount[int64](value, MaxNodes)
	case "threads":
		t.threads, err = parseCount(value, MaxThreads)
	}
	return err
}

func parseCount[N int | int64](text string, most N) (N, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 1 || n > int64(most) {
		return 0, fmt.Errorf("must be from 1 to %d, not %.40q", most, text)
	}
	return N(n), nil
}

// ParseClock reads a time and, after a plus, its increment. Its error lacks a subject.
func ParseClock(text string) (outside.Clock, error) {
	mainText, incrementText, _ := strings.Cut(text, "+")
	main, errMain := time.ParseDuration(mainText)
	increment, errIncrement := time.ParseDuration(cmp.Or(incrementText, "0"))
	if errMain != nil || errIncrement != nil || main < time.Millisecond || increment < 0 || max(main, increment) > MaxTime {
		return outside.Clock{}, fmt.Errorf("must be a time from 1ms to 1h and any increment, as in 10s or 1m+500ms, not %.40q", text)
	}
	return outside.Clock{Main: main, Increment: increment}, nil
}
