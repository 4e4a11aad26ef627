package loadtest

import (
	"bytes"
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
)

// player is a guest with a socket, which it reads all the time, as a browser does.
type player struct {
	guest  *client.Client
	socket *client.Socket
	news   chan struct{} // holds one signal that known has changed

	mu    sync.Mutex
	known knowledge
}

// knowledge is what a player has been told so far.
type knowledge struct {
	outline
	// turnAt is when the news of the turn arrived.
	turnAt time.Time
	// answered is the id of the last command accepted.
	answered string
	err      error
}

// outline is the start of a snapshot.
type outline struct {
	Revision int64     `json:"revision"`
	Turn     int       `json:"turn"`
	Phase    string    `json:"phase"`
	Seat     game.Seat `json:"seat"`
}

// gist is as much of a server's message as a player needs.
type gist struct {
	Type     string       `json:"type"`
	ID       string       `json:"id"`
	Snapshot outline      `json:"snapshot"`
	Error    *api.Problem `json:"error"`
}

// skim decodes a message up to its snapshot's view, and overwrites the rest. The
// view is most of the message, and decoding it would take the server's processor.
// It relies on the order of the fields in package api, to which a test holds it.
func skim(message []byte) (g gist, err error) {
	if view := bytes.Index(message, []byte(`,"view":`)); view >= 0 {
		message = append(message[:view], "}}"...)
	}
	err = json.Unmarshal(message, &g)
	return g, err
}

func (r *run) newPlayer(ctx context.Context) (*player, error) {
	guest, err := r.newGuest(ctx)
	if err != nil {
		return nil, err
	}
	socket, err := guest.Dial(ctx)
	if err != nil {
		return nil, err
	}
	p := &player{guest: guest, socket: socket, news: make(chan struct{}, 1)}
	go p.read()
	return p, nil
}

// read ends when the socket is closed.
func (p *player) read() {
	var buffer bytes.Buffer
	for {
		var heard gist
		err := p.socket.ReceiveJSON(context.Background(), &buffer)
		if err == nil {
			heard, err = skim(buffer.Bytes())
		}
		if heard.Error != nil {
			err = &client.Error{Problem: *heard.Error}
		}
		p.learn(heard, err)
		if err != nil {
			return
		}
	}
}

func (p *player) learn(heard gist, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.known.err = err
	if heard.Type == api.PushAnswer {
		p.known.answered = heard.ID
	}
	if heard.Snapshot.Turn > p.known.Turn {
		p.known.turnAt = time.Now()
	}
	if heard.Snapshot.Revision > p.known.Revision {
		p.known.outline = heard.Snapshot
	}
	select {
	case p.news <- struct{}{}:
	default:
	}
}

func (p *player) knowledge() knowledge {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.known
}

// await returns what the player knows once that is enough. Only one goroutine may wait.
func (p *player) await(ctx context.Context, enough func(knowledge) bool) (knowledge, error) {
	for {
		if known := p.knowledge(); known.err != nil || enough(known) {
			return known, known.err
		}
		select {
		case <-p.news:
		case <-ctx.Done():
			return knowledge{}, ctx.Err()
		}
	}
}
