package server

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/match"
)

// liveness is how a socket finds out that its peer has gone without a word.
type liveness struct {
	timer *time.Timer
	// every is the time between probes, as a [time.Duration].
	every atomic.Int64
	// heard is the service time of the last message or pong.
	heard atomic.Int64
	// unanswered is set from a ping until its pong.
	unanswered atomic.Bool
}

func (sk *socket) startProbing() {
	sk.noteLife()
	sk.liveness.every.Store(int64(sk.server.config.PingEvery))
	sk.liveness.timer = time.AfterFunc(time.Hour, sk.probe) // assigned before a probe can use it
	sk.liveness.timer.Reset(sk.server.config.PingEvery)
}

// probeFor probes a player often enough to notice its silence by the time that its game should pause.
func (sk *socket) probeFor(watched *match.State) {
	config := &sk.server.config
	every := config.PingEvery
	if watched.Patience != nil && watched.SeatOf(sk.guest.ID) != game.NoSeat {
		pause := time.Duration(watched.Patience.PauseMs) * time.Millisecond
		every = min(every, max(pause-config.SocketTimeout, time.Second))
	}
	if before := sk.liveness.every.Swap(int64(every)); int64(every) < before {
		sk.liveness.timer.Reset(every)
	}
}

// stopProbing returns the service time at which the peer was last known to be there.
func (sk *socket) stopProbing() int64 {
	sk.liveness.timer.Stop()
	if !sk.liveness.unanswered.Load() {
		sk.noteLife() // it hung up itself
	}
	return sk.liveness.heard.Load()
}

func (sk *socket) noteLife() { sk.liveness.heard.Store(sk.server.node.Now().Service) }

// probe closes the socket if its peer or its session has gone, and otherwise sets the next probe.
func (sk *socket) probe() {
	ctx, cancel := context.WithTimeout(context.Background(), sk.server.config.SocketTimeout)
	defer cancel()
	sk.liveness.unanswered.Store(true)
	if err := sk.conn.Ping(ctx); err != nil {
		_ = sk.conn.CloseNow()
		return
	}
	sk.liveness.unanswered.Store(false)
	sk.noteLife()
	if guest, err := sk.currentGuest(ctx, false); err == nil && guest.ID != sk.guest.ID {
		_ = sk.conn.Close(websocket.StatusPolicyViolation, "the session has expired")
		return
	}
	sk.liveness.timer.Reset(time.Duration(sk.liveness.every.Load()))
}
