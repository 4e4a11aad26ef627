//go:build unix

package proof

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

func TestKillInASeasonKeepsEveryMoveOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		const moves = 20
		ctx, node := bounded(t), startNode(t, location, "--fast-season=1d")
		players := []*client.Client{signIn(t, node.URL), signIn(t, node.URL), signIn(t, node.URL), signIn(t, node.URL)}
		season, err := players[0].Create(ctx, api.CreateRequest{Game: "season"})
		must(t, err)
		for _, friend := range players[1:] {
			_, err := friend.Command(ctx, season.ID, api.Command{Type: api.Join})
			must(t, err)
		}
		// Each move has an amount of its own, and the same id whenever it is sent.
		trade := func(url string, afterEach func()) {
			var trading sync.WaitGroup
			for _, player := range players {
				trading.Go(func() {
					for move := range moves {
						_, err := player.At(url).Command(ctx, season.ID, api.Command{ID: fmt.Sprint(move), Type: api.Act, Action: fmt.Sprint("buy ", 1000+move)})
						if code := client.Code(err); code != "" {
							t.Errorf("move %d was refused: %v", move, err)
						}
						if err != nil {
							return
						}
						afterEach()
					}
				})
			}
			trading.Wait()
		}
		var acknowledged atomic.Int64
		trade(node.URL, func() {
			if acknowledged.Add(1) == 30 {
				node.Kill()
			}
		})
		node = startNode(t, location)
		kept := storetest.Count(t, location, "events WHERE type = 'act'")
		if sent := int(acknowledged.Load()); kept < sent || kept > sent+len(players) {
			t.Fatalf("%d moves were acknowledged, and %d kept", sent, kept)
		}
		trade(node.URL, func() {})
		for move := range moves {
			for seat := range players {
				if times := storetest.Count(t, location, fmt.Sprintf(`events WHERE added LIKE '%% %d buy %d"]'`, seat, 1000+move)); times != 1 {
					t.Fatalf("move %d of seat %d was played %d times", move, seat, times)
				}
			}
		}
	})
}

func TestSeasonIsSettledThoughItsNodeDied(t *testing.T) {
	t.Parallel()
	location := storetest.Postgres(t)
	a, b := startNode(t, location, "--fast-season=2s"), startNode(t, location)
	ctx, host := bounded(t), signIn(t, a.URL)
	season, err := host.Create(ctx, api.CreateRequest{Game: "season"})
	must(t, err)
	a.Kill()
	host = host.At(b.URL)
	socket, err := host.Dial(ctx)
	must(t, err)
	defer socket.Close()
	must(t, socket.Watch(ctx, season.ID))
	_, err = readTo(ctx, socket, func(m *client.Message) bool { return m.Snapshot != nil && m.Snapshot.Phase == api.Finished })
	must(t, err)
	record, err := host.Record(ctx, season.ID, 0)
	must(t, err)
	play, err := games.All().Replay(*record)
	must(t, err)
	if play.Turn().Result == nil {
		t.Errorf("the record does not reach settlement: %s", strings.Join(record.Actions, ", "))
	}
}
