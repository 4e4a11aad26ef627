package baduk

import (
	"cmp"
	"time"

	"github.com/tabletope/tabletope/game"
)

// Levels is the number of levels. The last is full strength.
const Levels = 5

// maxPlayouts keeps a search within what a float32 counts exactly.
const maxPlayouts = 8_000_000

// level is how hard a player thinks.
type level struct {
	playouts int64 // 0 for no limit
	time     time.Duration
	// impulsive is set if the move is drawn from the policy. The playouts then only tell when to pass.
	impulsive bool
}

var levels = [Levels]level{
	{40, 250 * time.Millisecond, true},
	{100, 500 * time.Millisecond, false},
	{500, 750 * time.Millisecond, false},
	{2_500, time.Second, false},
	{0, 1500 * time.Millisecond, false},
}

// fit returns limits within the level's own, in which Nodes is never 0. A limit on nodes
// alone asks for the same answer on every machine, so it puts the level's clock aside.
func (l level) fit(asked game.Limits) game.Limits {
	fitted := asked
	if asked.Nodes == 0 {
		fitted.Time = cmp.Or(asked.Time, l.time)
	}
	fitted.Nodes = min(cmp.Or(asked.Nodes, maxPlayouts), maxPlayouts)
	if l.playouts > 0 {
		fitted.Nodes, fitted.Time, fitted.Threads = min(fitted.Nodes, l.playouts), min(fitted.Time, l.time), 1
	}
	return fitted
}
