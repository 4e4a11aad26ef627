package node

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/match"
)

// clockShare is the number of moves over which the computer spreads its clock.
const clockShare = 30

var (
	errWatchdog   = errors.New("the search overran its time")
	errSuperseded = errors.New("the match has moved on")
)

// question is what a search is asked.
type question struct {
	task   match.Task
	game   string
	level  int
	view   any
	limits game.Limits
}

// playTurn searches and commits the result like any command, so stale work
// loses. After a failure the lease stays, and its end brings another attempt.
func (n *Node) playTurn(ctx context.Context, id string, j *job) error {
	// A search may be cancelled, but not a commit, whose outcome would then be unknown.
	steady, cancel := context.WithTimeout(context.WithoutCancel(ctx), n.config.Think+n.config.Watchdog+leaseTime)
	defer cancel()
	var q question
	var committed, asked bool
	table, err := n.hold(id, func(s *slot) (err error) {
		if committed, err = n.advance(steady, s); err != nil || committed {
			return err
		}
		if q.task, asked = s.match.Task(); !asked {
			return n.store.Reschedule(steady, s.table.Version, &s.table.State)
		}
		q.game, q.level, q.limits = s.match.Game, s.match.Level(), n.limits(&s.match.State, q.task.Seat)
		return n.inGame(id, func() error {
			q.view = s.match.View(q.task.Seat)
			return nil
		})
	})
	if err != nil {
		return err
	} else if !asked {
		return errSuperseded
	}
	n.computers.begin(j, table.Version)
	action, err := n.search(ctx, id, q)
	if err != nil {
		return err
	}
	_, err = n.hold(id, func(s *slot) error {
		return n.apply(steady, s, step{cause: "computer", take: func(m *match.Match, w match.World) (*match.Match, error) {
			return m.Complete(w, q.task, action)
		}})
	})
	if isRefusal(err) && game.AsRefusal(err).Code == "stale_revision" {
		n.refresh(steady, id) // its clock may have run out
		return errSuperseded
	}
	return err
}

func (n *Node) limits(s *match.State, seat game.Seat) game.Limits {
	think := n.config.Think
	if s.Clock != nil {
		think = min(think, time.Duration(s.Remaining(seat, n.Now())/clockShare+1)*time.Millisecond)
	}
	return game.Limits{Time: think}
}

// search asks a player, and stops waiting for one that ignores its context.
func (n *Node) search(ctx context.Context, id string, q question) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, n.config.Think+n.config.Watchdog, errWatchdog)
	defer cancel()
	var action string
	var failure error
	done := make(chan struct{})
	go func() {
		defer close(done)
		failure = n.inGame(id, func() error {
			player, err := n.config.Computer(q.game, q.level, n.config.Luck())
			if err == nil {
				action, err = player.Act(ctx, q.view, q.limits)
			}
			if ctx.Err() != nil {
				err = nil // whatever it says, it was told to stop
			}
			return err
		})
	}()
	select {
	case <-done:
		if failure != nil {
			return "", fmt.Errorf("the computer found no move: %w", failure)
		}
		return action, context.Cause(ctx)
	case <-ctx.Done():
		n.computers.countStray(+1)
		go func() {
			<-done
			n.computers.countStray(-1)
		}()
		return "", context.Cause(ctx)
	}
}

func (n *Node) report(id string, err error) {
	outcome := "failed"
	switch {
	case err == nil:
		outcome = "played"
	case errors.Is(err, errSuperseded) || errors.Is(err, context.Canceled):
		outcome = "discarded"
	case errors.Is(err, errWatchdog):
		outcome = "overran"
		fallthrough
	default:
		n.log.Warn("the computer's turn will be tried again", "match", id, "error", err)
	}
	n.metrics.searches.WithLabelValues(outcome).Inc()
}
