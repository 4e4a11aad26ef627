package server

import (
	"bytes"
	"context"
	"encoding/json"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/coder/websocket"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/node"
)

// socket is one tab's connection. While idle it costs one goroutine with a
// small stack, which only reads, and one timer.
type socket struct {
	server *Server
	conn   *websocket.Conn
	caller // as it was when the socket opened

	// handling is held while a message is handled, so that a goodbye follows its answer.
	handling   sync.Mutex
	mailbox    mailbox
	classWatch classWatch
	liveness   liveness
}

func (sk *socket) serve() {
	defer sk.server.sockets.release(sk.caller, sk)
	if !sk.server.sockets.add(sk) {
		sk.sayGoodbye()
		return
	}
	sk.work(sk.greet)
	sk.startProbing()
	for {
		_, data, err := sk.conn.Read(context.Background())
		if err != nil {
			break
		}
		sk.noteLife()
		sk.work(func(ctx context.Context) { sk.handle(ctx, data) })
	}
	sk.work(sk.leave)
}

// work runs a task to its end on a goroutine of its own, so that the reader's
// stack never grows to the depth of the rules and the database.
func (sk *socket) work(task func(context.Context)) {
	sk.handling.Lock()
	defer sk.handling.Unlock()
	var done sync.WaitGroup
	done.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				sk.server.log.Error("a socket failed", "panic", cause, "stack", string(debug.Stack()))
				_ = sk.conn.CloseNow()
			}
		}()
		ctx, cancel := context.WithTimeout(context.Background(), sk.server.config.RequestTimeout)
		defer cancel()
		task(ctx)
	})
	done.Wait()
}

func (sk *socket) greet(ctx context.Context) {
	if sk.guest.ID != "" {
		sk.server.node.Connect(ctx, sk.guest.ID)
	}
	session, err := sk.server.node.Session(ctx, sk.guest)
	if err != nil {
		_ = sk.conn.Close(websocket.StatusTryAgainLater, sk.server.problem(err).Code)
		return
	}
	sk.send(api.ServerMessage{Type: api.PushHello, Session: &session})
}

func (sk *socket) leave(ctx context.Context) {
	_ = sk.conn.CloseNow()
	heard := sk.stopProbing()
	sk.unwatchMatch()
	sk.unwatchClass()
	sk.unwatchList(&sk.mailbox.lobby)
	sk.unwatchList(&sk.mailbox.history)
	// At a shutdown the guests stay until the node is missed, which gives them time to reconnect.
	if sk.guest.ID != "" && !sk.server.sockets.isClosing() {
		sk.server.node.Disconnect(ctx, sk.guest.ID, heard)
	}
}

func (sk *socket) sayGoodbye() {
	sk.handling.Lock()
	defer sk.handling.Unlock()
	_ = sk.conn.Close(websocket.StatusGoingAway, "the server is shutting down")
}

// currentGuest returns the socket's guest, or none once its session has
// expired. Until it would have, the database is asked only for a fresh name.
func (sk *socket) currentGuest(ctx context.Context, fresh bool) (node.Guest, error) {
	if sk.guest.ID == "" || !fresh && sk.server.node.Now().Wall < sk.guest.ExpiresAt {
		return sk.guest, nil
	}
	return sk.server.node.Identify(ctx, sk.token)
}

func (sk *socket) handle(ctx context.Context, data []byte) {
	var message api.ClientMessage
	limited, err := sk.server.limits.admitRequest(sk.caller, sk.server.now()), decode(data, &message)
	if limited != nil {
		err = limited
	} else if err == nil {
		err = sk.obey(ctx, message)
	}
	switch {
	case err == nil:
	case message.Type == api.SendCommand && message.Command != nil:
		sk.send(api.ServerMessage{Type: api.PushAnswer, ID: message.Command.ID, Error: sk.server.problem(err)})
	default:
		sk.unwatch(message.Type)
		sk.send(api.ServerMessage{Type: api.PushError, Request: message.Type, Match: message.Match, Error: sk.server.problem(err)})
	}
}

func (sk *socket) obey(ctx context.Context, message api.ClientMessage) error {
	sk.unwatch(message.Type)
	switch message.Type {
	case api.SendPing:
		sk.send(api.ServerMessage{Type: api.PushPong})
	case api.SendCommand:
		return sk.command(ctx, message)
	case api.SendWatchMatch:
		return sk.watchMatch(ctx, message.Match)
	case api.SendWatchLobby:
		return sk.watchList(ctx, &sk.mailbox.lobby, owner{kind: api.PushLobby}, message.Query, api.LobbyPageSize)
	case api.SendWatchHistory:
		return sk.watchList(ctx, &sk.mailbox.history, owner{api.PushHistory, sk.guest.ID}, message.Query, api.HistoryPageSize)
	case api.SendWatchClass:
		return sk.watchClass(ctx, message.Class)
	case api.SendUnwatchMatch, api.SendUnwatchClass, api.SendUnwatchLobby, api.SendUnwatchHistory:
	default:
		return game.Refuse("bad_message", "there is no message of type %.40q", message.Type)
	}
	return nil
}

// unwatch ends the watch that a message of the given type replaces, if any.
func (sk *socket) unwatch(messageType string) {
	switch messageType {
	case api.SendWatchMatch, api.SendUnwatchMatch:
		sk.unwatchMatch()
	case api.SendWatchClass, api.SendUnwatchClass:
		sk.unwatchClass()
	case api.SendWatchLobby, api.SendUnwatchLobby:
		sk.unwatchList(&sk.mailbox.lobby)
	case api.SendWatchHistory, api.SendUnwatchHistory:
		sk.unwatchList(&sk.mailbox.history)
	}
}

func (sk *socket) command(ctx context.Context, message api.ClientMessage) error {
	if message.Command == nil {
		return game.Refuse("bad_message", `a message of type "command" needs a "command"`)
	}
	guest, err := sk.currentGuest(ctx, message.Command.Type == api.Join || message.Command.Type == api.Continue)
	if err != nil {
		return err
	} else if guest.ID == "" {
		return errNoSession()
	}
	snapshot, err := sk.server.command(ctx, guest, message.Match, *message.Command)
	if err == nil {
		sk.send(api.ServerMessage{Type: api.PushAnswer, ID: message.Command.ID, Snapshot: &snapshot})
	}
	return err
}

func (sk *socket) send(message api.ServerMessage) { sk.write(encode(message)) }

// write gives up on a peer that does not read, which holds up no one else.
func (sk *socket) write(message []byte) {
	ctx, cancel := context.WithTimeout(context.Background(), sk.server.config.SocketTimeout)
	defer cancel()
	if err := sk.conn.Write(ctx, websocket.MessageText, message); err != nil {
		_ = sk.conn.CloseNow()
	}
}

// encode splices in a view that is already JSON, which json.Marshal would parse all over again.
func encode(message api.ServerMessage) []byte {
	var view json.RawMessage
	if message.Snapshot != nil {
		bare := *message.Snapshot
		view, bare.View, message.Snapshot = bare.View.(json.RawMessage), nil, &bare
	}
	data, _ := json.Marshal(message) // plain data
	if view == nil {
		return data
	}
	// No text can pass for the field, since a quotation mark in text is escaped.
	const field, blank = `,"view":`, "null"
	at := bytes.Index(data, []byte(field+blank)) + len(field)
	return slices.Concat(data[:at], view, data[at+len(blank):])
}
