//go:build unix

package proof

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

func TestKillUnderLoadKeepsEveryAcknowledgedMoveOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		node := startNode(t, location)
		duels := startDuels(t, node.URL, 12)
		random := game.SplitMix64(9)
		for range 4 {
			playUntilKilled(t, duels, 40+random.Below(100), node.Kill)
			node = startNode(t, location)
			for _, d := range duels {
				d.moveTo(node.URL)
				// The move that got no answer may have been made, or not.
				got := d.recorded(t)
				if unanswered := len(got) - d.turn(); unanswered < 0 || unanswered > 1 || !slices.Equal(got, d.script[:len(got)]) {
					t.Fatalf("%d moves were acknowledged, and the record has %d: %q", d.turn(), len(got), got)
				}
				if d.turn() > 0 {
					d.checkReceipt(t, d.turn()-1)
				}
				// Either way, sending it again leaves it there once.
				d.playTo(t, min(d.turn()+1, len(d.script)))
				d.checkRecord(t)
			}
		}
	})
}

// playUntilKilled plays all the duels flat out, and kills the server on the
// heels of the given acknowledgement, while the other duels have moves in flight.
func playUntilKilled(t *testing.T, duels []*duel, moves int, kill func()) {
	t.Helper()
	ctx := bounded(t)
	var left atomic.Int64
	left.Store(int64(moves))
	var playing sync.WaitGroup
	for _, d := range duels {
		playing.Go(func() {
			for d.turn() < len(d.script) {
				if err := d.move(ctx); err != nil {
					if left.Load() > 0 || client.Code(err) != "" {
						t.Errorf("move %d failed, and not through the kill: %v", d.turn()+1, err)
					}
					return
				}
				if left.Add(-1) == 0 {
					kill()
				}
			}
		})
	}
	playing.Wait()
	if left.Load() > 0 {
		t.Fatal("play stopped before the kill")
	}
}

func TestRestartResumesByCookieAlone(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		node := startNode(t, location)
		d := startDuels(t, node.URL, 1)[0]
		for _, p := range d.players {
			d.watch(t, p)
		}
		d.playTo(t, 5)
		node.Kill()

		node = startNode(t, location)
		d.moveTo(node.URL)
		for seat, p := range d.players {
			socket, err := p.Dial(bounded(t))
			must(t, err)
			defer socket.Close()
			if socket.Guest == nil || socket.Guest.Match == nil || *socket.Guest.Match != d.id {
				t.Fatalf("seat %d was greeted as %+v, want a guest in match %s", seat, socket.Guest, d.id)
			}
			must(t, socket.Watch(bounded(t), *socket.Guest.Match))
			found := awaitSnapshot(t, socket, api.PushSnapshot)
			if found.Seat != game.Seat(seat) || found.Turn != 5 {
				t.Fatalf("seat %d came back to seat %d at turn %d, want turn 5", seat, found.Seat, found.Turn)
			}
		}
		// A name is not a seat: everyone here has the same one.
		if _, err := signIn(t, node.URL).Command(bounded(t), d.id, d.next()); client.Code(err) != "not_a_player" {
			t.Errorf("a namesake's move got %v, want not_a_player", err)
		}
		d.playTo(t, 10)
		d.checkRecord(t)
	})
}
