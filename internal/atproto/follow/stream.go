package follow

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store"
)

// maxMessage is the most bytes in an event: twice the largest record that the protocol allows.
const maxMessage = 2 << 20

// stream follows Jetstream until ctx ends, through any number of connections.
func (f *Follower) stream(ctx context.Context) {
	for failures := 0; ; failures++ {
		start := time.Now()
		err := f.listen(ctx)
		if ctx.Err() != nil {
			return
		}
		if time.Since(start) > f.config.Retry<<serviceDoublings {
			failures = 0
		}
		wait := backOff(f.config.Retry, failures, serviceDoublings)
		f.config.Log.Warn("no connection to Jetstream", "error", err, "retry", wait.Round(time.Millisecond))
		sleep(ctx, wait, nil)
	}
}

// listen applies the events of one connection, and returns why it ended.
func (f *Follower) listen(ctx context.Context) error {
	cursor, gap := f.progress.resume(f.now())
	if gap {
		f.gap.send()
	}
	query := url.Values{"wantedCollections": {scores.Collection}, "cursor": {strconv.FormatInt(cursor, 10)}}
	//nolint:bodyclose // the socket owns the body
	conn, _, err := websocket.Dial(ctx, f.network.Jetstream+"/subscribe?"+query.Encode(), &websocket.DialOptions{HTTPClient: f.services})
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }() // a closing handshake would wait on the network
	conn.SetReadLimit(-1)
	f.setConnected(true)
	defer f.setConnected(false)

	ctx, hangUp := context.WithCancelCause(ctx)
	var pings sync.WaitGroup
	defer pings.Wait()
	defer hangUp(nil)
	var heard atomic.Bool
	pings.Go(func() { hangUp(f.ping(ctx, conn, &heard)) })
	for {
		message, err := readMessage(ctx, conn)
		if err == nil {
			heard.Store(true)
			err = f.handle(ctx, message)
		}
		if err != nil {
			hangUp(err)
			return context.Cause(ctx)
		}
	}
}

func (f *Follower) setConnected(connected bool) {
	f.progress.update(func(p *store.Progress) { p.Connected = connected })
	f.online.Store(connected)
	f.changed.send()
}

// ping returns when the other end has stopped answering, or ctx has ended. It
// asks only after a silence, since an answer would queue behind a backlog of events.
func (f *Follower) ping(ctx context.Context, conn *websocket.Conn, heard *atomic.Bool) error {
	for sleep(ctx, f.config.PingEvery, nil) {
		if heard.Swap(false) {
			continue
		}
		waiting, cancel := context.WithTimeout(ctx, f.network.Timeout)
		err := conn.Ping(waiting)
		cancel()
		if err != nil {
			return fmt.Errorf("no answer to a ping: %w", err)
		}
	}
	return nil
}

// readMessage returns the next message, or nothing if it is too long. To hang up
// instead would only bring the same message again.
func readMessage(ctx context.Context, conn *websocket.Conn) ([]byte, error) {
	_, reader, err := conn.Reader(ctx)
	if err != nil {
		return nil, err
	}
	message, err := io.ReadAll(io.LimitReader(reader, maxMessage+1))
	if len(message) > maxMessage {
		_, err = io.Copy(io.Discard, reader)
		return nil, err
	}
	return message, err
}
