package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/coder/websocket"

	"github.com/tabletope/tabletope/internal/api"
)

// Message is an [api.ServerMessage] whose snapshot keeps its view undecoded.
type Message struct {
	api.ServerMessage
	Snapshot *Snapshot `json:"snapshot"`
}

// Err returns the [*Error] that the message reports, if it does.
func (m *Message) Err() error {
	if m.Error == nil {
		return nil
	}
	return &Error{Problem: *m.Error}
}

// Socket is a live connection. Any number of goroutines may send while one
// receives. It does not reconnect, and a context that ends during a call closes it.
type Socket struct {
	// Guest is whom the server greeted, or nil for a spectator.
	Guest *api.Guest
	conn  *websocket.Conn
}

// Dial opens a socket, in one attempt, and waits for the server's greeting.
func (c *Client) Dial(ctx context.Context) (*Socket, error) {
	//nolint:bodyclose // the library closes the handshake's body
	conn, response, err := websocket.Dial(ctx, c.endpoint("/live"), &websocket.DialOptions{HTTPClient: c.HTTP, HTTPHeader: c.header()})
	if err != nil {
		if response != nil && response.StatusCode >= http.StatusBadRequest {
			return nil, failure(response)
		}
		return nil, err
	}
	conn.SetReadLimit(maxAnswer)
	s := &Socket{conn: conn}
	hello, err := s.Receive(ctx)
	if err == nil && hello.Session == nil {
		err = fmt.Errorf("the server began with %q, not a greeting", hello.Type)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	s.Guest = hello.Session.Guest
	return s, nil
}

// Send sends any message.
func (s *Socket) Send(ctx context.Context, message api.ClientMessage) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return s.conn.Write(ctx, websocket.MessageText, data)
}

// Watch asks for a match's snapshot, now and after every change.
func (s *Socket) Watch(ctx context.Context, match string) error {
	return s.Send(ctx, api.ClientMessage{Type: api.SendWatchMatch, Match: match})
}

// Command sends a command, whose answer will be a message with the same id.
func (s *Socket) Command(ctx context.Context, match string, command api.Command) error {
	return s.Send(ctx, api.ClientMessage{Type: api.SendCommand, Match: match, Command: &command})
}

// Receive waits for the next message.
func (s *Socket) Receive(ctx context.Context) (*Message, error) {
	var data bytes.Buffer
	if err := s.ReceiveJSON(ctx, &data); err != nil {
		return nil, err
	}
	message := new(Message)
	if err := json.Unmarshal(data.Bytes(), message); err != nil {
		return nil, err
	}
	return message, nil
}

// ReceiveJSON waits for the next message, and replaces the contents of buffer with it.
func (s *Socket) ReceiveJSON(ctx context.Context, buffer *bytes.Buffer) error {
	_, reader, err := s.conn.Reader(ctx)
	if err != nil {
		return err
	}
	buffer.Reset()
	_, err = buffer.ReadFrom(reader)
	return err
}

// Close drops the connection at once, as closing a laptop does.
func (s *Socket) Close() {
	_ = s.conn.CloseNow() // it fails only if the connection is gone already
}

// GoingAway reports whether a socket's error is the server's notice that it is shutting down.
func GoingAway(err error) bool {
	closed, ok := errors.AsType[websocket.CloseError](err)
	return ok && closed.Code == websocket.StatusGoingAway
}
