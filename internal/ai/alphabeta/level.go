package alphabeta

import (
	"time"

	"github.com/tabletope/tabletope/game"
)

// Levels is the number of levels. The last is full strength.
const Levels = 5

// level is how hard a player thinks and how it errs.
type level struct {
	depth int
	nodes int64 // 0 for no limit
	time  time.Duration
	// How far below the best a move may score and still be played, in the opening and after it.
	openingWhim, whim int
	oversight
	// guesses is whether it plays by the policy alone, and searches only when it has none.
	guesses bool
}

var levels = [Levels]level{
	{1, 1_000, 250 * time.Millisecond, 90, 90, oversight{anywhere: 55, acrossSeams: 85}, true},
	{2, 1_500, 500 * time.Millisecond, 40, 30, oversight{anywhere: 12, acrossSeams: 45}, false},
	{3, 2_000, 750 * time.Millisecond, 20, 8, oversight{}, false},
	{7, 30_000, time.Second, 16, 4, oversight{}, false},
	{MaxDepth, 0, 1500 * time.Millisecond, 14, 0, oversight{}, false},
}

// openingPlies is the length of the opening, in which seeds should part ways.
const openingPlies = 10

func (l level) whimAt(plies int) int {
	if plies < openingPlies {
		return l.openingWhim
	}
	return l.whim
}

// fit returns a request within the level's limits. A limit on nodes alone asks
// for the same answer on every machine, so it puts the level's clock aside.
func (l level) fit(r Request) Request {
	unlimited := r.Time == 0 && r.Nodes == 0 && r.Depth == 0 && !r.Infinite
	if unlimited || l.nodes > 0 && (r.Time != 0 || r.Nodes == 0) {
		r.Time = tighter(r.Time, l.time)
	}
	if l.nodes > 0 {
		r.Nodes, r.Threads = tighter(r.Nodes, l.nodes), 1
	}
	r.Depth = tighter(r.Depth, l.depth)
	return r
}

// tighter returns the lesser of two limits, of which the first may be 0 for none.
func tighter[T ~int | ~int64](asked, own T) T {
	if asked == 0 {
		return own
	}
	return min(asked, own)
}

// maxTableBytes is the most that a table takes, unless [Player.SetHash] says otherwise.
const maxTableBytes = 16 << 20

// tableBytes returns as much as a search could fill. A short one would
// otherwise spend its time clearing the table.
func tableBytes(limits game.Limits) int64 {
	const bytesPerNode, nodesPerMicrosecond = bucketBytes / 2, 2
	nodes := tighter(limits.Nodes, maxTableBytes/bytesPerNode)
	return tighter(limits.Time.Microseconds()*nodesPerMicrosecond, nodes) * bytesPerNode
}
