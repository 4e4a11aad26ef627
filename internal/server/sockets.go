package server

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"strings"
	"sync"

	"github.com/coder/websocket"

	"github.com/tabletope/tabletope/game"
)

var errShuttingDown = errors.New("the server is shutting down")

// sockets counts the node's open sockets, and closes them at the end.
type sockets struct {
	serving sync.WaitGroup

	mu      sync.Mutex
	open    map[*socket]struct{}
	total   int            // with those still being opened
	byOwner map[string]int // by guest, or else by address
	closing bool
}

// openSocket returns as soon as the socket is open, which frees the request's memory.
func (s *Server) openSocket(c *call) (any, error) {
	if !strings.EqualFold(c.r.Header.Get("Upgrade"), "websocket") {
		c.w.Header().Set("Upgrade", "websocket")
		return nil, game.Refuse("not_a_socket", "%s is a WebSocket", livePath)
	}
	if err := s.sockets.reserve(c.caller, s.config); err != nil {
		return nil, err
	}
	// The library's own check of the origin stays on, behind ours.
	var options websocket.AcceptOptions
	if s.config.Origin != "" {
		options.OriginPatterns = []string{strings.ReplaceAll(s.config.Origin, "[", `\[`)}
	}
	conn, err := websocket.Accept(frugal{c.w}, c.r, &options)
	if err != nil {
		s.sockets.release(c.caller, nil)
		return nil, nil //nolint:nilerr // Accept has answered
	}
	conn.SetReadLimit(int64(s.config.MaxBody))
	go (&socket{server: s, conn: conn, caller: c.caller}).serve()
	return nil, nil
}

// readBuffer holds a usual message from a client. A longer one takes more reads.
const readBuffer = 256

// frugal hands a connection over without net/http's 4 KiB buffer for reading,
// which would be a quarter of what an idle socket keeps on the heap.
type frugal struct{ http.ResponseWriter }

func (f frugal) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(f.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers.Reader = bufio.NewReaderSize(conn, readBuffer)
	}
	return conn, buffers, err
}

func (c caller) key() string { return cmp.Or(c.guest.ID, c.address) }

func (ss *sockets) reserve(c caller, config Config) error {
	limit := config.SocketsPerAddress
	if c.guest.ID != "" {
		limit = config.SocketsPerGuest
	}
	ss.mu.Lock()
	defer ss.mu.Unlock()
	switch {
	case ss.closing:
		return errShuttingDown
	case ss.total >= config.MaxSockets:
		return game.Refuse("too_many_sockets", "the server has all the %d sockets that it allows", config.MaxSockets)
	case ss.byOwner[c.key()] >= limit:
		return game.Refuse("too_many_sockets", "you have %d sockets open: close a tab", limit)
	}
	ss.total++
	ss.byOwner[c.key()]++
	ss.serving.Add(1)
	return nil
}

// add fills a reservation, and reports whether the socket may stay.
func (ss *sockets) add(sk *socket) bool {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	ss.open[sk] = struct{}{}
	return !ss.closing
}

// release ends a reservation, whether or not a socket filled it.
func (ss *sockets) release(c caller, sk *socket) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	delete(ss.open, sk)
	ss.total--
	if ss.byOwner[c.key()]--; ss.byOwner[c.key()] == 0 {
		delete(ss.byOwner, c.key())
	}
	ss.serving.Done()
}

func (ss *sockets) count() int {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	return ss.total
}

func (ss *sockets) isClosing() bool {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	return ss.closing
}

// closeAll says goodbye to every socket, and waits for them until ctx ends.
func (ss *sockets) closeAll(ctx context.Context) {
	ss.mu.Lock()
	ss.closing = true
	for sk := range ss.open {
		go sk.sayGoodbye()
	}
	ss.mu.Unlock()

	done := make(chan struct{})
	go func() {
		ss.serving.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-ctx.Done():
	}
}
