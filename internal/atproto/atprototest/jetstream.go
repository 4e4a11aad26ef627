package atprototest

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/coder/websocket"
)

const (
	// retention is how long Jetstream keeps an event. It skips ahead of an older cursor without a word.
	retention = 36 * time.Hour
	// reorderSpan is the most time between two events that change places.
	reorderSpan = 5 * time.Second
)

type stream struct {
	events       []event // in order of time
	held, losing bool
	news         chan struct{} // closed when there may be more to send
	cursors      []time.Time
}

type event struct {
	time       int64
	collection string // empty for what every subscriber gets
	message    []byte
}

func (n *Network) announce(did, kind, collection string, body object) {
	now := n.tick()
	message, err := json.Marshal(object{"did": did, "time_us": now, "kind": kind, kind: body})
	if err != nil {
		n.t.Error(err)
	}
	n.stream.add(event{now, collection, message})
}

func (s *stream) add(e event) {
	if !s.losing {
		s.events = append(s.events, e)
		s.wake()
	}
}

func (s *stream) wake() {
	close(s.news)
	s.news = make(chan struct{})
}

// Send has Jetstream send any text as an event.
func (n *Network) Send(message string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.stream.add(event{time: n.tick(), message: []byte(message)})
}

// Burst holds back the events of some changes and then sends them together, so that they can be reordered.
func (n *Network) Burst(changes func()) { n.while(&n.stream.held, changes) }

// Lose makes changes that Jetstream never announces.
func (n *Network) Lose(changes func()) { n.while(&n.stream.losing, changes) }

func (n *Network) while(state *bool, changes func()) {
	set := func(on bool) {
		n.mu.Lock()
		defer n.mu.Unlock()
		*state = on
		n.stream.wake()
	}
	set(true)
	defer set(false)
	changes()
}

// Cursors returns the time from which each connection to Jetstream asked to start.
func (n *Network) Cursors() []time.Time {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Clone(n.stream.cursors)
}

func (n *Network) subscribe(w http.ResponseWriter, r *http.Request) {
	from := n.start(r.FormValue("cursor"))
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{OnPingReceived: n.answersPing})
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }()
	ctx := conn.CloseRead(r.Context())
	wanted := r.URL.Query()["wantedCollections"]
	for {
		health, changed := n.Jetstream.state()
		if health != Up {
			return
		}
		batch, cut, news := n.pending(&from)
		for _, e := range batch {
			if e.collection != "" && len(wanted) > 0 && !slices.Contains(wanted, e.collection) {
				continue
			}
			if conn.Write(ctx, websocket.MessageText, e.message) != nil {
				return
			}
		}
		if cut {
			return
		}
		select {
		case <-news:
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}

func (n *Network) answersPing(context.Context, []byte) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return !n.faults.Deaf
}

// start returns the index of a new subscriber's first event. Without a cursor that is the next to happen.
func (n *Network) start(text string) int {
	n.mu.Lock()
	defer n.mu.Unlock()
	cursor, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		cursor = n.tick()
	}
	n.stream.cursors = append(n.stream.cursors, time.UnixMicro(cursor))
	cursor = max(cursor, n.tick()-retention.Microseconds())
	if i := slices.IndexFunc(n.stream.events, func(e event) bool { return e.time >= cursor }); i >= 0 {
		return i
	}
	return len(n.stream.events)
}

// pending takes the events from an index on and applies the faults to them.
// It reports whether the connection is to be cut after those that remain.
func (n *Network) pending(from *int) (batch []event, cut bool, news <-chan struct{}) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.stream.held {
		return nil, false, n.stream.news
	}
	for _, e := range n.stream.events[*from:] {
		batch = append(batch, e)
		if n.faults.Repeat && n.random.IntN(3) == 0 {
			batch = append(batch, e)
		}
	}
	*from = len(n.stream.events)
	for rest := batch; n.faults.Reorder && len(rest) > 0; {
		near := 1
		for near < len(rest) && rest[near].time-rest[0].time <= reorderSpan.Microseconds() {
			near++
		}
		n.random.Shuffle(near, func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
		rest = rest[near:]
	}
	if cut = n.faults.Drops > 0 && len(batch) > 0; cut {
		n.faults.Drops--
		batch = batch[:n.random.IntN(len(batch))]
	}
	return batch, cut, n.stream.news
}
