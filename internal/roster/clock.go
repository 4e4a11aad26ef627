package roster

import (
	"context"
	"fmt"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/outside"
)

const (
	// grace is how far a move may overstep the clock, for the pipes and the scheduler.
	grace = 50 * time.Millisecond
	// movesAhead is how many more moves a clock is made to last.
	movesAhead = 30
)

// limited holds a player to its limits for one game, and keeps its clock. That
// starts after the first action, whose time may go on starting a program.
type limited struct {
	think   func(ctx context.Context, view any, limits outside.Limits) (string, error)
	limits  outside.Limits
	running bool
}

// Act ignores the host's limits, whatever time there is.
func (l *limited) Act(ctx context.Context, view any, _ game.Limits) (string, error) {
	clock := l.limits.Clock
	if clock.Main == 0 || !l.running {
		l.limits.Left, l.running = clock.Main, true
		return l.think(ctx, view, l.limits)
	}
	left, began := l.limits.Left, time.Now()
	timed, cancel := context.WithTimeout(ctx, left+grace)
	defer cancel()
	action, err := l.think(timed, view, l.limits)
	took := time.Since(began)
	if ctx.Err() == nil && took >= left+grace {
		return "", outside.Late(fmt.Sprintf("its clock ran out; it had %v for the move", left.Round(time.Millisecond)))
	}
	l.limits.Left = max(left-took, 0) + clock.Increment
	return action, err
}

// limit is for a player that knows nothing of clocks, and so is given a share of its own for each action.
func limit(player game.Player, limits outside.Limits, threads int) game.Player {
	return &limited{limits: limits, think: func(ctx context.Context, view any, now outside.Limits) (string, error) {
		allowed := now.Time
		if now.Clock.Main > 0 {
			share := max(min(now.Left/movesAhead+now.Clock.Increment*3/4, now.Left/2), time.Millisecond)
			if allowed == 0 || share < allowed {
				allowed = share
			}
		}
		return player.Act(ctx, view, game.Limits{Time: allowed, Nodes: now.Nodes, Threads: threads})
	}}
}
