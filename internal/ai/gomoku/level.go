package gomoku

import (
	"time"

	"github.com/tabletope/tabletope/game"
)

// Levels is the number of levels. The last is full strength.
const Levels = 5

// level is how hard a player thinks and how it errs.
type level struct {
	// depth is in moves. At 0 the player does not search, but goes by a glance.
	depth int
	fours int
	nodes int64
	// How far below the best a move may score and still be played, in the opening and after it.
	openingWhim, whim int
	// The chances, in percent of moves, of taking the board for a plane and of
	// attending only to one's own plans.
	seamBlind, absorbed int
	// missesFours lets a blind spot hide even a four.
	missesFours bool
}

var levels = [Levels]level{
	{seamBlind: 80, absorbed: 80, missesFours: true},
	{seamBlind: 35, absorbed: 10},
	{depth: 1, fours: 1, nodes: 2_000, openingWhim: 600, whim: 300, seamBlind: 15},
	{depth: 3, fours: 3, nodes: 10_000, openingWhim: 600, whim: 300},
	{depth: maxDepth / fullMove, fours: maxFours, openingWhim: 450, whim: 200},
}

// openingStones is the length of the opening, in which seeds should part ways
// while few moves are forced.
const openingStones = 12

// defaultTime is how long full strength thinks when it is given no limit.
const defaultTime = 1500 * time.Millisecond

// plan fits the given limits to the level: they cap its nodes, if it has a
// number of its own, and otherwise are all that bounds it.
func (l level) plan(limits game.Limits) plan {
	switch {
	case l.nodes > 0:
		limits.Threads = 1 // so that it plays the same everywhere
		if limits.Nodes == 0 || limits.Nodes > l.nodes {
			limits.Nodes = l.nodes
		}
	case limits.Nodes == 0 && limits.Time == 0:
		limits.Time = defaultTime
	}
	return plan{Limits: limits, model: builtIn(), depth: l.depth, fours: l.fours}
}

// whimAt returns the level's whim with so many stones on the board.
func (l level) whimAt(stones int) int {
	if stones < openingStones {
		return l.openingWhim
	}
	return l.whim
}
