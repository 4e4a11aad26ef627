package uci

import (
	"cmp"
	"context"
	"math"
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
)

// search is one "go", running beside the session. Its methods accept nil.
type search struct {
	cancel context.CancelFunc
	done   chan struct{}
	// released is closed once the search may answer without being stopped.
	released chan struct{}
	// afterHit is how long to go on when the move that was pondered is played; 0 for no limit.
	afterHit  time.Duration
	pondering bool
}

func (s *session) begin(ctx context.Context, o order) *search {
	ctx, cancel := context.WithCancel(ctx)
	r, allowed := s.request(o)
	started := &search{
		cancel: cancel, done: make(chan struct{}), released: make(chan struct{}),
		afterHit: cmp.Or(allowed.soft, allowed.hard), pondering: o.ponder && !o.infinite,
	}
	if !o.ponder && !o.infinite {
		close(started.released)
	}
	player, from, began := s.player, s.position, time.Now()
	r.Report = func(a game.Analysis) { s.inform(a, time.Since(began)) }
	go func() {
		defer close(started.done)
		defer cancel()
		answer := s.Dialect.noMove
		if a, err := player.Think(ctx, from.rules, r); err == nil {
			r.Report(a)
			if answer = a.Action; len(a.Line) > 1 {
				answer += " ponder " + a.Line[1]
			}
		}
		select {
		case <-started.released:
		case <-ctx.Done():
		}
		s.voice.say("bestmove %s", answer)
	}()
	return started
}

func (s *session) request(o order) (alphabeta.Request, allowance) {
	r := alphabeta.Request{
		Limits: game.Limits{Nodes: o.count("nodes", math.MaxInt64), Threads: s.settings.threads},
		Depth:  int(o.count("depth", alphabeta.MaxDepth)),
		Only:   o.only,
		InPlay: s.settings.level < alphabeta.Levels,
	}
	if moves := int(o.count("mate", alphabeta.MaxDepth)); moves > 0 && r.Depth == 0 {
		const reduced = 8 // the plies that pruning may take from the line of a sacrifice
		r.Depth = 2*moves + reduced
	}
	allowed := o.allowance(s.Dialect.colours[s.position.toMove], time.Duration(s.settings.overhead)*time.Millisecond)
	if allowed.soft > 0 && s.position.moves == 1 {
		allowed.soft = instant
	}
	if r.Infinite = o.infinite || o.ponder; !r.Infinite {
		r.Time, r.SoftTime = allowed.hard, allowed.soft
	}
	return r, allowed
}

func (s *session) inform(a game.Analysis, took time.Duration) {
	s.voice.say("info depth %d score %s nodes %d nps %.0f time %d pv %s",
		a.Depth, s.Dialect.score(a), a.Nodes, float64(a.Nodes)/max(took, instant).Seconds(), took.Milliseconds(), strings.Join(a.Line, " "))
}

// stop has the search answer now.
func (s *search) stop() {
	if s != nil {
		s.cancel()
		<-s.done
	}
}

// finish waits for a search that will answer by itself, and stops any other.
func (s *search) finish() {
	if s == nil {
		return
	}
	select {
	case <-s.released:
		<-s.done
	default:
		s.stop()
	}
}

// hit turns pondering into a search on the engine's own time.
func (s *search) hit() {
	if s == nil || !s.pondering {
		return
	}
	s.pondering = false
	close(s.released)
	if s.afterHit > 0 {
		time.AfterFunc(s.afterHit, s.cancel)
	}
}
