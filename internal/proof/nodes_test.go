//go:build unix

package proof

import (
	"cmp"
	"maps"
	"sync"
	"testing"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/loadtest"
	"github.com/tabletope/tabletope/internal/process"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// races is how often each race is run, since one run may not overlap.
const races = 20

func twoNodes(t *testing.T) (a, b *process.Server) {
	t.Helper()
	location := storetest.Postgres(t)
	// On a busy machine, neither must give the other up for dead and so pause a race.
	trusting := "--node-timeout=" + patience.String()
	return startNode(t, location, trusting), startNode(t, location, trusting)
}

// entry is one command in a race.
type entry struct {
	guest   *client.Client
	command api.Command
	answer  *client.Snapshot
}

// race sends the commands at once, and checks how many get each error code, or with "" none.
func race(t *testing.T, match string, entries []*entry, want map[string]int) {
	t.Helper()
	ctx, start := bounded(t), make(chan struct{})
	errs := make([]error, len(entries))
	var running sync.WaitGroup
	for i, e := range entries {
		running.Go(func() {
			<-start
			e.answer, errs[i] = e.guest.Command(ctx, match, e.command)
		})
	}
	close(start)
	running.Wait()
	got := map[string]int{}
	for _, err := range errs {
		if got[client.Code(err)]++; client.Code(err) == "" {
			must(t, err)
		}
	}
	if !maps.Equal(got, want) {
		t.Fatalf("the race ended with %v, want %v", got, want)
	}
}

func TestOneGuestGetsTheLastSeat(t *testing.T) {
	t.Parallel()
	a, b := twoNodes(t)
	host := signIn(t, a.URL)
	var entries []*entry
	for _, node := range []*process.Server{a, b, a, b} {
		entries = append(entries, &entry{guest: signIn(t, node.URL), command: api.Command{Type: api.Join}})
	}
	for range races {
		table, err := host.Create(bounded(t), loadtest.Gomoku())
		must(t, err)
		race(t, table.ID, entries, map[string]int{"": 1, "table_full": 3})
		for _, e := range entries {
			guest, err := e.guest.Guest(bounded(t))
			must(t, err)
			if seated, told := guest.Match != nil, e.answer != nil; seated != told {
				t.Fatalf("a guest was told seated=%v, and is seated=%v", told, seated)
			}
		}
		table, err = host.Match(bounded(t), table.ID)
		must(t, err)
		_, err = host.Command(bounded(t), table.ID, table.Command(api.Resign, ""))
		must(t, err)
	}
}

// watchedDuel has a player on each node, whose sockets keep them present however slow the test is.
func watchedDuel(t *testing.T, a, b *process.Server) *duel {
	t.Helper()
	d := startDuel(t, signIn(t, a.URL), signIn(t, b.URL), 1)
	for _, p := range d.players {
		socket, err := p.Dial(bounded(t))
		must(t, err)
		t.Cleanup(socket.Close)
		go func() { _ = drain(t.Context(), socket) }() // it ends with the test
	}
	return d
}

func TestOneOfTwoMovesIsPlayed(t *testing.T) {
	t.Parallel()
	a, b := twoNodes(t)
	d := watchedDuel(t, a, b)
	for turn := range races {
		// The rival is the same player's next move, so the script holds with the two swapped.
		scripted := &entry{guest: d.mover().At(a.URL), command: d.next()}
		rival := &entry{guest: d.mover().At(b.URL), command: d.next()}
		rival.command.ID, rival.command.Action = "", d.script[turn+2]
		race(t, d.id, []*entry{scripted, rival}, map[string]int{"": 1, "stale_revision": 1})
		if rival.answer != nil {
			d.script[turn], d.script[turn+2] = d.script[turn+2], d.script[turn]
		}
		d.acknowledge(cmp.Or(scripted.answer, rival.answer))
		d.checkRecord(t)
	}
}

func TestOneCommandSentToTwoNodesActsOnce(t *testing.T) {
	t.Parallel()
	a, b := twoNodes(t)
	d := watchedDuel(t, a, b)
	for range races {
		atA := &entry{guest: d.mover().At(a.URL), command: d.next()}
		atB := &entry{guest: d.mover().At(b.URL), command: d.next()}
		race(t, d.id, []*entry{atA, atB}, map[string]int{"": 2})
		if atA.answer.Revision != atB.answer.Revision {
			t.Fatalf("one command got revisions %d and %d", atA.answer.Revision, atB.answer.Revision)
		}
		d.acknowledge(atA.answer)
	}
	d.checkRecord(t)
}

func TestGameOutlivesTheNodeThatCreatedIt(t *testing.T) {
	t.Parallel()
	a, b := twoNodes(t)
	host, visitor := signIn(t, a.URL), signIn(t, b.URL)
	d := startDuel(t, host, visitor, 1)
	onA, onB := d.watch(t, host), d.watch(t, visitor)
	for turn := 1; turn <= 6; turn++ {
		d.playTo(t, turn)
		awaitTurn(t, onA, turn)
		awaitTurn(t, onB, turn)
	}
	a.Kill()
	d.moveTo(b.URL)
	d.checkReceipt(t, 4)
	d.checkReceipt(t, 5)
	d.playTo(t, 7)
	awaitTurn(t, onB, 7)
	d.finish(t)
}
