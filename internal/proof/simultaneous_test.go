//go:build unix

package proof

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// minpentaiTurns is the length of a game that [startMinpentai] starts.
const minpentaiTurns = 12

// startMinpentai returns a match's id and its players by seat. Its table never pauses during a test.
func startMinpentai(t *testing.T, host, visitor *client.Client) (id string, players [2]*client.Client) {
	t.Helper()
	created, err := host.Create(bounded(t), api.CreateRequest{
		Game: "minpentai", Options: game.Options{"rule": "every8"}, Visibility: api.Private, PauseMs: patience.Milliseconds(),
	})
	must(t, err)
	joined, err := visitor.Command(bounded(t), created.ID, api.Command{Type: api.Join})
	must(t, err)
	players[created.Seat], players[joined.Seat] = host, visitor
	return joined.ID, players
}

func checkTurns(t *testing.T, player *client.Client, id string, want []string) {
	t.Helper()
	record, err := player.Record(bounded(t), id, 0)
	must(t, err)
	if !slices.Equal(record.Actions, want) {
		t.Fatalf("the record has %q, want %q", record.Actions, want)
	}
}

func TestTwoSeatsCommitAtOnceThroughTwoNodes(t *testing.T) {
	t.Parallel()
	a, b := twoNodes(t)
	host, visitor := signIn(t, a.URL), signIn(t, b.URL)
	for range 2 {
		id, players := startMinpentai(t, host, visitor)
		var actions []string
		for turn := range minpentaiTurns {
			var entries []*entry
			for seat, p := range players {
				action := fmt.Sprintf("S%d,%d", []int{turn / 10 * 2, 14 - turn/10*2}[seat], turn%10) // a wall at the back
				entries = append(entries, &entry{guest: p, command: api.Command{Type: api.Act, Turn: turn, Action: action}})
				actions = append(actions, action)
			}
			race(t, id, entries, map[string]int{"": 2})
			if first, second := entries[0].answer.Turn, entries[1].answer.Turn; first+second != 2*turn+1 {
				t.Fatalf("turn %d was answered with turns %d and %d, and just one commit should have played it", turn, first, second)
			}
		}
		checkTurns(t, host, id, actions)
	}
}

func TestKillKeepsADraftAndASealedTurn(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		node := startNode(t, location)
		id, players := startMinpentai(t, signIn(t, node.URL), signIn(t, node.URL))
		chosen := []api.Command{{Type: api.Draft, Action: "T0,0"}, {Type: api.Act, Action: "S14,0"}}
		for seat, p := range players {
			_, err := p.Command(bounded(t), id, chosen[seat])
			must(t, err)
		}
		node.Kill()

		node = startNode(t, location)
		for seat, p := range players {
			found, err := p.At(node.URL).Match(bounded(t), id)
			must(t, err)
			if found.Draft != chosen[seat].Action || !slices.Equal(found.ToMove, []game.Seat{0}) {
				t.Fatalf("seat %d came back to the draft %q, with %v to move", seat, found.Draft, found.ToMove)
			}
		}
		cyan := players[0].At(node.URL)
		for _, command := range []api.Command{{Type: api.Act, Action: "T0,1"}, {Type: api.Resign}} {
			_, err := cyan.Command(bounded(t), id, command)
			must(t, err)
		}
		checkTurns(t, cyan, id, []string{"T0,1", "S14,0"})
	})
}
