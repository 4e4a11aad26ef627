package cli_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/atproto/atprototest"
	"github.com/tabletope/tabletope/internal/scores"
)

// networkFlags name every service of a mock network, and leave the switch off.
func networkFlags(n *atprototest.Network) []string {
	c := n.Config()
	return []string{
		"--atproto-local", "--atproto-plc", c.PLC, "--atproto-relay", c.Relay, "--atproto-jetstream", c.Jetstream,
		"--atproto-appview", c.AppView, "--atproto-resolver", c.Resolver,
	}
}

// awaitNetworkBoard waits for the network's state and its table of open play, such as "live: a.test 50".
func awaitNetworkBoard(t *testing.T, address, want string) {
	t.Helper()
	var got string
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		response, err := http.Get(address + "/scores?source=network&board=open")
		if err != nil {
			t.Fatal(err)
		}
		var table api.ScoreTable
		err = json.NewDecoder(response.Body).Decode(&table)
		if _ = response.Body.Close(); err != nil {
			t.Fatal(err)
		}
		got = table.Network + ":"
		for _, row := range table.Rows {
			got += fmt.Sprint(" ", row.Name, " ", row.Value)
		}
		if got == want {
			return
		}
	}
	t.Fatalf("the board is %q, want %q", got, want)
}

func TestServeFollowsTheNetworkOnlyWhenSwitchedOn(t *testing.T) {
	n := atprototest.New(t, 1)
	account := n.NewAccount(n.NewPDS(), "a.test")
	post := func(points int64) {
		account.Put(scores.Collection, "first", scores.Record{
			Site: scores.Site, Game: "tessera-open-v1", Value: points, Unit: "points", HigherIsBetter: true,
			Detail: "seed=1 steps=300 longest=30 cuts=2", CreatedAt: "2024-10-16T12:00:00Z",
		})
	}
	n.Lose(func() { post(50) })

	t.Run("off", func(t *testing.T) { awaitNetworkBoard(t, serveFolder(t, t.TempDir(), networkFlags(n)...), "off:") })
	if requests := n.Relay.Requests() + n.Jetstream.Requests() + n.PLC.Requests(); requests != 0 {
		t.Errorf("%d requests while switched off", requests)
	}

	// Neither starting nor serving waits for requests that hang.
	n.Relay.Set(atprototest.Stalled)
	n.Jetstream.Set(atprototest.Stalled)
	address := serveFolder(t, t.TempDir(), append(networkFlags(n), "--atproto", "--atproto-timeout", "1d")...)
	awaitNetworkBoard(t, address, "offline:")
	n.Relay.Set(atprototest.Up)
	n.Jetstream.Set(atprototest.Up)
	awaitNetworkBoard(t, address, "live: a.test 50")
	post(60)
	awaitNetworkBoard(t, address, "live: a.test 60")
	n.Jetstream.Set(atprototest.Stalled)
	awaitNetworkBoard(t, address, "offline: a.test 60")
}
