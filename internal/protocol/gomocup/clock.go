package gomocup

import (
	"math"
	"time"

	"github.com/tabletope/tabletope/game"
)

const (
	// unlimited is the protocol's own value for a time with no limit.
	unlimited = math.MaxInt32 * time.Millisecond
	// lag is kept back from each move for the pipes and the scheduler, since overstepping loses.
	lag = 30 * time.Millisecond
	// movesAhead is how many more moves the time left is always made to last.
	movesAhead = 15
	// instant is the least thought given to a move.
	instant = time.Millisecond
)

// clock holds the manager's limits on thinking.
type clock struct {
	turn, match time.Duration
	left        time.Duration // as last reported, less what has been spent since
	spent       time.Duration // in this game
	nodes       int64
}

func newClock() clock { return clock{turn: unlimited, match: unlimited, left: unlimited} }

// set takes the value of an INFO key, and ignores one that is not about thinking.
func (c *clock) set(key string, value int64) {
	span := time.Duration(max(0, min(value, math.MaxInt32))) * time.Millisecond
	switch key {
	case "timeout_turn":
		c.turn = span
	case "timeout_match":
		if c.match = span; span == 0 {
			c.match = unlimited
		}
	case "time_left":
		c.left = span
	case "max_node":
		c.nodes = max(value, 0)
	}
}

// restart forgets the last game's time, but not a time_left sent ahead of the first.
func (c *clock) restart() {
	if c.spent > 0 {
		c.left, c.spent = unlimited, 0
	}
}

func (c *clock) spend(d time.Duration) {
	c.spent += d
	if c.left != unlimited {
		c.left -= d
	}
}

// limits returns the limits for the next move, which are zero if the manager set none.
func (c *clock) limits() game.Limits {
	allowed := c.turn
	if c.left != unlimited {
		allowed = min(allowed, c.left/movesAhead)
	} else if c.match != unlimited {
		allowed = min(allowed, (c.match-c.spent)/movesAhead)
	}
	if allowed == unlimited {
		return game.Limits{Nodes: c.nodes}
	}
	return game.Limits{Nodes: c.nodes, Time: max(allowed-allowed/20-lag, allowed/2, instant)}
}
