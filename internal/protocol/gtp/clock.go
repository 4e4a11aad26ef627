package gtp

import (
	"cmp"
	"time"

	"github.com/tabletope/tabletope/games/baduk"
)

const (
	// lag is kept back from each move for the pipes and the network, since overstepping loses.
	lag = 100 * time.Millisecond
	// movesAhead is the fewest moves that the main time is always made to last.
	movesAhead = 20
	// instant is the least thought given to a move.
	instant = time.Millisecond
)

// period is a time in which to play some stones or, if they are 0, the main time.
type period struct {
	time   time.Duration
	stones int
}

// clock keeps Canadian byo-yomi for both colours, so that a controller need not send time_left.
type clock struct {
	timed          bool
	main, overtime period
	left           [baduk.White + 1]period
}

func (c *clock) restart() { c.left[baduk.Black], c.left[baduk.White] = c.main, c.main }

// allowance returns the time for a move on a board with so many empty points, or 0 if there is no limit.
func (c *clock) allowance(mover baduk.Stone, empties int) time.Duration {
	if !c.timed {
		return 0
	}
	left := c.left[mover]
	allowed := left.time / time.Duration(cmp.Or(left.stones, max(movesAhead, empties/3)))
	if left.stones == 0 && c.overtime.stones > 0 {
		allowed += c.overtime.time / time.Duration(c.overtime.stones)
	}
	return max(allowed-allowed/20-lag, allowed/2, instant)
}

func (c *clock) spend(mover baduk.Stone, took time.Duration) {
	left := &c.left[mover]
	if left.time -= took; left.stones == 0 && left.time <= 0 {
		*left = period{max(0, c.overtime.time+left.time), c.overtime.stones}
	}
	if left.stones == 1 {
		*left = c.overtime
	} else if left.stones > 1 {
		left.stones--
	}
}

func parsePeriod(seconds, stones string) (period, error) {
	s, errSeconds := parseInt(seconds)
	n, errStones := parseInt(stones)
	return period{time.Duration(s) * time.Second, n}, cmp.Or(errSeconds, errStones)
}

func (s *session) timeSettings(args []string) (string, error) {
	main, errMain := parsePeriod(args[0], "0")
	overtime, err := parsePeriod(args[1], args[2])
	if err = cmp.Or(errMain, err); err != nil {
		return "", err
	}
	switch {
	case overtime.time == 0:
		s.clock = clock{timed: main.time > 0, main: main}
	case overtime.stones == 0: // the protocol's way to say that there is no limit
		s.clock = clock{}
	default:
		s.clock = clock{timed: true, main: main, overtime: overtime}
	}
	s.clock.restart()
	return "", nil
}

func (s *session) timeLeft(args []string) (string, error) {
	colour, errColour := parseColour(args[0])
	left, err := parsePeriod(args[1], args[2])
	if err = cmp.Or(errColour, err); err == nil {
		s.clock.left[colour] = left
	}
	return "", err
}
