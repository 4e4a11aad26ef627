//go:build unix

package proof

import (
	"context"
	"testing"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
)

// watch opens a socket on the match, and waits for the first snapshot.
func (d *duel) watch(t *testing.T, guest *client.Client) *client.Socket {
	t.Helper()
	socket, err := guest.Dial(bounded(t))
	must(t, err)
	t.Cleanup(socket.Close)
	must(t, socket.Watch(bounded(t), d.id))
	awaitTurn(t, socket, d.turn())
	return socket
}

// readTo reads up to the wanted message, or to the first error.
func readTo(ctx context.Context, socket *client.Socket, wanted func(*client.Message) bool) (*client.Message, error) {
	for {
		message, err := socket.Receive(ctx)
		if err != nil {
			return nil, err
		}
		if message.Err() != nil || wanted(message) {
			return message, message.Err()
		}
	}
}

func readToTurn(ctx context.Context, socket *client.Socket, turn int) error {
	_, err := readTo(ctx, socket, func(m *client.Message) bool { return m.Type == api.PushSnapshot && m.Snapshot.Turn == turn })
	return err
}

// drain reads a socket, which answers the server's pings, and returns why it ended.
func drain(ctx context.Context, socket *client.Socket) error {
	_, err := readTo(ctx, socket, func(*client.Message) bool { return false })
	return err
}

func awaitTurn(t *testing.T, socket *client.Socket, turn int) {
	t.Helper()
	must(t, readToTurn(bounded(t), socket, turn))
}

// awaitSnapshot returns the snapshot in the next message of a type.
func awaitSnapshot(t *testing.T, socket *client.Socket, kind string) *client.Snapshot {
	t.Helper()
	message, err := readTo(bounded(t), socket, func(m *client.Message) bool { return m.Type == kind })
	must(t, err)
	return message.Snapshot
}
