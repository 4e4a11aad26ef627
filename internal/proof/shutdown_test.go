//go:build unix

package proof

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

func TestShutdownFinishesRequestsAndWarnsSockets(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		node := startNode(t, location, "--shutdown-grace", patience.String())
		d := startDuels(t, node.URL, 1)[0]
		d.playTo(t, 4)
		spectator := d.watch(t, &client.Client{URL: node.URL})
		_, err := d.opponent().Match(bounded(t), d.id) // to be present for the last move
		must(t, err)
		complete := beginMove(t, d)

		exited := make(chan error, 1)
		go func(ctx context.Context) { exited <- node.Terminate(ctx) }(bounded(t))
		if err := drain(bounded(t), spectator); !client.GoingAway(err) {
			t.Fatalf("the socket ended with %v, want the status 1001", err)
		}
		complete()
		must(t, <-exited)

		d.moveTo(startNode(t, location).URL)
		d.checkRecord(t)
		d.playTo(t, 8)
	})
}

// beginMove sends a move's headers, and waits until the server asks for its
// body. The function returned sends that, and checks that the move is accepted.
func beginMove(t *testing.T, d *duel) (complete func()) {
	t.Helper()
	body, err := json.Marshal(d.next())
	must(t, err)
	host := strings.TrimPrefix(d.mover().URL, "http://")
	conn, err := net.Dial("tcp", host)
	must(t, err)
	context.AfterFunc(bounded(t), func() { conn.Close() })
	_, err = fmt.Fprintf(conn, "POST %s/matches/%s/commands HTTP/1.1\r\nHost: %s\r\nCookie: %s=%s\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n",
		api.Prefix, d.id, host, client.CookieName, d.mover().Token, len(body))
	must(t, err)

	answers := bufio.NewReader(conn)
	expect := func(status int) []byte {
		t.Helper()
		response, err := http.ReadResponse(answers, nil)
		must(t, err)
		defer response.Body.Close()
		text, err := io.ReadAll(response.Body)
		if response.StatusCode != status || err != nil {
			t.Fatalf("got %s %s (%v), want the status %d", response.Status, text, err, status)
		}
		return text
	}
	expect(http.StatusContinue)
	return func() {
		t.Helper()
		_, err := conn.Write(body)
		must(t, err)
		var answer client.Snapshot
		must(t, json.Unmarshal(expect(http.StatusOK), &answer))
		d.acknowledge(&answer)
	}
}
