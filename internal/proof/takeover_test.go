//go:build unix

package proof

import (
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// Whichever wins, the turn is played once: by the computer or by the player who came back.
func TestTakeoverAgainstReturn(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		node := startNode(t, location, "--takeover=1ms", "--reconnect-grace=1ms", "--computer-time=20ms",
			"--heartbeat=40ms", "--request-presence="+patience.String())
		for _, lateness := range []time.Duration{0, 5 * time.Millisecond, 20 * time.Millisecond, patience} {
			d := startDuels(t, node.URL, 1)[0]
			watcher := d.watch(t, d.opponent())
			d.watch(t, d.mover()).Close()
			_, err := readTo(bounded(t), watcher, func(m *client.Message) bool { return m.Snapshot.Players[0].Computer })
			must(t, err)
			if lateness == patience {
				eventually(t, "the computer moves", func() bool {
					seen, err := d.opponent().Match(bounded(t), d.id)
					must(t, err)
					return seen.Turn == 1
				})
			} else {
				time.Sleep(lateness)
			}

			back, err := d.mover().Match(bounded(t), d.id)
			must(t, err)
			if back.Players[0].Computer || back.Phase != api.Playing {
				t.Fatalf("on its return the player found %+v, %s", back.Players[0], back.Phase)
			}
			if back.Turn == 0 {
				must(t, d.move(bounded(t)))
			}
			if got := d.recorded(t); len(got) != 1 || back.Turn == 0 && got[0] != d.script[0] {
				t.Fatalf("the player came back at turn %d, and the record has %q", back.Turn, got)
			}
		}
	})
}
