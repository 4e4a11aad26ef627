package uci

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// order is what follows "go".
type order struct {
	numbers                     map[string]int64
	only                        []string
	infinite, ponder, seeksMate bool
}

var numbered = []string{"wtime", "btime", "winc", "binc", "byoyomi", "movestogo", "movetime", "depth", "nodes", "mate"}

// parseOrder returns all that it could read, beside any error.
func parseOrder(words []string) (o order, err error) {
	o.numbers = map[string]int64{}
	keyword := ""
	for _, word := range words {
		switch lower := strings.ToLower(word); {
		case lower == "infinite":
			o.infinite, keyword = true, ""
		case lower == "ponder":
			o.ponder, keyword = true, ""
		case lower == "searchmoves" || slices.Contains(numbered, lower):
			keyword = lower
			o.seeksMate = o.seeksMate || lower == "mate"
		case keyword == "searchmoves":
			o.only = append(o.only, word)
		case keyword == "":
			err = fmt.Errorf("go does not take %.40q", word)
		default:
			if n, notNumber := strconv.ParseInt(word, 10, 64); notNumber == nil {
				o.numbers[keyword] = n
			} else {
				err = fmt.Errorf("%s takes a whole number, not %.40q", keyword, word)
			}
			keyword = ""
		}
	}
	return o, err
}

// count returns a number that must be at least 1, or 0 if it was not given.
func (o order) count(keyword string, most int64) int64 {
	n, given := o.numbers[keyword]
	if !given {
		return 0
	}
	return max(1, min(n, most))
}

// span returns a time. One that has run out may come as less than nothing.
func (o order) span(keyword string) (span time.Duration, given bool) {
	n, given := o.numbers[keyword]
	return time.Duration(max(0, min(n, math.MaxInt32))) * time.Millisecond, given
}

// allowance is the time for a move: none if hard is 0. No iteration starts after soft, unless that is 0.
type allowance struct{ soft, hard time.Duration }

const (
	// movesAhead is how many more moves a clock is made to last, unless it is due to be refilled sooner.
	movesAhead = 30
	instant    = time.Millisecond
)

// allowance shares out the clock of the side with the given letter.
func (o order) allowance(colour string, overhead time.Duration) allowance {
	safely := func(d time.Duration) time.Duration { return max(d-overhead, d/4, instant) }
	left, clocked := o.span(colour + "time")
	byoyomi, counted := o.span("byoyomi")
	fixed, isFixed := o.span("movetime")
	if !clocked && !counted {
		if isFixed { // no flag falls, so nothing is kept back
			return allowance{hard: max(fixed, instant)}
		}
		return allowance{}
	}
	moves := time.Duration(cmp.Or(o.count("movestogo", movesAhead), movesAhead))
	// Boards differ on whether the increment comes before the move, so it is never spent in advance.
	increment, _ := o.span(colour + "inc")
	share := left/moves + increment*3/4
	a := allowance{hard: safely(min(3*share, left*3/4) + byoyomi)}
	if isFixed {
		a.hard = min(a.hard, max(fixed, instant))
	}
	if left > 0 { // byoyomi cannot be saved
		a.soft = min(share*2/3+byoyomi, a.hard)
	}
	return a
}
