//go:build unix

package proof

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/loadtest"
)

// duel is a scripted match as its two players know it.
type duel struct {
	id      string
	players [2]*client.Client // by seat
	script  []string
	// acknowledged holds every move that has been answered, in order.
	acknowledged []exchange
	revision     int64
}

type exchange struct {
	command  api.Command
	revision int64 // of its answer
}

// signIn returns a new guest who sends each request once, so that no failure is hidden.
func signIn(t *testing.T, url string) *client.Client {
	t.Helper()
	guest := &client.Client{URL: url}
	_, err := guest.SignIn(bounded(t), "Guest")
	must(t, err)
	return guest
}

func startDuel(t *testing.T, host, visitor *client.Client, seed int) *duel {
	t.Helper()
	created, err := host.Create(bounded(t), loadtest.Gomoku())
	must(t, err)
	joined, err := visitor.Command(bounded(t), created.ID, api.Command{Type: api.Join})
	must(t, err)
	d := &duel{id: joined.ID, script: loadtest.DrawnGame(uint64(seed)), revision: joined.Revision}
	d.players[created.Seat], d.players[joined.Seat] = host, visitor
	return d
}

func startDuels(t *testing.T, url string, n int) []*duel {
	t.Helper()
	duels := make([]*duel, n)
	for i := range duels {
		duels[i] = startDuel(t, signIn(t, url), signIn(t, url), i)
	}
	return duels
}

// moveTo has both players go on at another node, with nothing but their cookies.
func (d *duel) moveTo(url string) {
	for seat, p := range d.players {
		d.players[seat] = &client.Client{URL: url, Token: p.Token}
	}
}

// bePatient has both players retry, as they must while the database is in trouble.
func (d *duel) bePatient() {
	for _, p := range d.players {
		p.Patience = patience
	}
}

func (d *duel) turn() int                { return len(d.acknowledged) }
func (d *duel) mover() *client.Client    { return d.players[d.turn()%2] }
func (d *duel) opponent() *client.Client { return d.players[1-d.turn()%2] }

// next returns the next move, which stays the same until it is acknowledged.
func (d *duel) next() api.Command {
	return api.Command{ID: "move " + strconv.Itoa(d.turn()), Type: api.Act, Revision: d.revision, Action: d.script[d.turn()]}
}

func (d *duel) acknowledge(answer *client.Snapshot) {
	d.acknowledged, d.revision = append(d.acknowledged, exchange{d.next(), answer.Revision}), answer.Revision
}

// move plays the next move. Play pauses if the opponent's socket has died or
// its last request is too long ago, and then a request brings it back.
func (d *duel) move(ctx context.Context) error {
	for {
		answer, err := d.mover().Command(ctx, d.id, d.next())
		if err == nil {
			d.acknowledge(answer)
		}
		if client.Code(err) != "paused" {
			return err
		}
		if _, err := d.opponent().Match(ctx, d.id); err != nil {
			return err
		}
	}
}

// playTo plays until there have been so many moves.
func (d *duel) playTo(t *testing.T, moves int) {
	t.Helper()
	for ctx := bounded(t); d.turn() < moves; {
		must(t, d.move(ctx))
	}
}

// finish plays the game out, and checks its result and its record.
func (d *duel) finish(t *testing.T) {
	t.Helper()
	d.playTo(t, len(d.script))
	for _, p := range d.players {
		end, err := p.Match(bounded(t), d.id)
		must(t, err)
		if end.Phase != api.Finished || end.Result.Winner != game.NoSeat {
			t.Fatalf("a full board is %s with %+v, want a draw", end.Phase, end.Result)
		}
	}
	d.checkRecord(t)
}

func (d *duel) recorded(t *testing.T) []string {
	t.Helper()
	record, err := d.players[0].Record(bounded(t), d.id, 0)
	must(t, err)
	return record.Actions
}

// checkRecord checks that the record holds the acknowledged moves and no others.
func (d *duel) checkRecord(t *testing.T) {
	t.Helper()
	if got, want := d.recorded(t), d.script[:d.turn()]; !slices.Equal(got, want) {
		t.Fatalf("the record has %d moves %q, want %d %q", len(got), got, len(want), want)
	}
}

// checkReceipt sends an acknowledged move again, and checks that it gets its first answer.
func (d *duel) checkReceipt(t *testing.T, turn int) {
	t.Helper()
	first := d.acknowledged[turn]
	again, err := d.players[turn%2].Command(bounded(t), d.id, first.command)
	must(t, err)
	if again.Revision != first.revision || again.Turn != turn+1 {
		t.Fatalf("move %d first got revision %d, and now revision %d at turn %d", turn+1, first.revision, again.Revision, again.Turn)
	}
}
