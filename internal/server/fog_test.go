package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// secrets are all that one seat cannot see of a match. In the other's
// actions, X stands for the column at its own edge.
type secrets struct {
	seed    uint64
	drafts  []string
	actions [3]string
}

// witness writes down every byte sent to a seat or a spectator.
type witness struct {
	browser
	socket *tab
	sent   strings.Builder
}

func (w *witness) note(r reply) {
	r.header.Del("Date")
	fmt.Fprintln(&w.sent, r.status, r.header, r.body)
}

// hear reads the socket up to a message that fits, and skips none.
func (w *witness) hear(what string, fits func(api.ServerMessage) bool) {
	w.Helper()
	w.socket.next(what, func(m api.ServerMessage) bool {
		fmt.Fprintf(&w.sent, "%s\n", w.socket.last)
		return fits(m)
	})
}

func (w *witness) ask(message api.ClientMessage, answer string) {
	w.Helper()
	w.socket.send(message)
	w.hear(answer, func(m api.ServerMessage) bool { return m.Type == answer })
}

// pry asks for everything, and tries actions on the very squares where the other seat hides things.
func (w *witness) pry(now api.Snapshot, column string) {
	w.Helper()
	for _, path := range []string{"/matches/" + now.ID, "/matches/" + now.ID + "/record", "/matches/" + now.ID + "/record?round=1", "/lobby", "/history", "/session"} {
		w.note(w.do("GET", path, nil))
	}
	for _, action := range []string{"S" + column + ",0", "T" + column + ",9", "nonsense"} {
		w.note(w.try(now, api.Draft, action))
		w.note(w.try(now, api.Act, action))
	}
	stale := api.Command{ID: "stale", Type: api.Act, Revision: 999, Turn: now.Turn, Action: "-"}
	w.ask(api.ClientMessage{Type: api.SendCommand, Match: now.ID, Command: &stale}, api.PushAnswer)
	w.ask(api.ClientMessage{Type: api.SendWatchMatch, Match: now.ID}, api.PushSnapshot)
}

// witnessed plays three turns on a new site, and returns all that a seat and a
// spectator were sent meanwhile, and the record that comes out afterwards.
func witnessed(s *site, seat game.Seat, hidden secrets) (sent [2]string, record game.Record) {
	s.node.Luck = func() uint64 { return hidden.seed }
	h := s.start()
	defer h.stop()
	cyan, amber, now := h.pair(api.CreateRequest{Game: "minpentai"})
	players, edges := []browser{cyan, amber}, []string{"0", "14"}
	other, column := players[1-seat], edges[1-seat]
	witnesses := []*witness{{browser: players[seat]}, {browser: h.guest("Cy")}}
	for _, w := range witnesses {
		w.socket = w.connect()
		defer w.socket.close()
		w.ask(api.ClientMessage{Type: api.SendWatchMatch, Match: now.ID}, api.PushSnapshot)
		w.ask(api.ClientMessage{Type: api.SendWatchLobby}, api.PushLobby)
		w.ask(api.ClientMessage{Type: api.SendWatchHistory}, api.PushHistory)
	}
	// settle waits for the push of each revision, since a later one would replace it.
	settle := func(revisions int64) {
		for _, w := range witnesses {
			if revisions > 0 {
				w.hear("a push", func(m api.ServerMessage) bool {
					return m.Snapshot != nil && m.Snapshot.Revision >= now.Revision+revisions
				})
			}
		}
		now = h.visitor().look(now.ID)
		s.pass(1234 * time.Millisecond)
		for _, w := range witnesses {
			w.pry(now, column)
		}
	}
	for turn, action := range hidden.actions {
		for _, draft := range hidden.drafts {
			other.try(now, api.Draft, strings.ReplaceAll(draft, "X", column))
		}
		settle(0)
		// The other seat commits first, then last, and then leaves its draft to the clock.
		theirs := func(kind string) { other.must(now, kind, strings.ReplaceAll(action, "X", column)) }
		own := func() { witnesses[0].note(players[seat].try(now, api.Act, fmt.Sprintf("S%s,%d", edges[seat], turn))) }
		for _, step := range [][]func(){
			{func() { theirs(api.Act) }, own},
			{own, func() { theirs(api.Act) }},
			{own, func() { theirs(api.Draft); s.pass(45 * time.Second) }},
		}[turn] {
			step()
			settle(1)
		}
	}
	want(s, "turns played", now.Turn, len(hidden.actions))
	for i, w := range witnesses {
		// Only these are drawn afresh in each match, and neither is a secret from the witness.
		sent[i] = strings.NewReplacer(now.ID, "ID", w.header.Get("Cookie"), "COOKIE").Replace(w.sent.String())
	}
	other.must(now, api.Resign, "")
	return sent, get[game.Record](other, "/matches/"+now.ID+"/record")
}

// twinSeed returns another seed from which the same rule is drawn.
func twinSeed(seed uint64) uint64 {
	for twin := seed + 1<<40; ; twin++ {
		if a, b := game.SplitMix64(seed), game.SplitMix64(twin); a.Uint64()%4 == b.Uint64()%4 {
			return twin
		}
	}
}

func TestFogHoldsOnTheWire(t *testing.T) {
	quiet := secrets{seed: 1, actions: [3]string{"-", "-", "-"}}
	busy := secrets{
		seed:    twinSeed(quiet.seed),
		drafts:  []string{"SX,1", "nonsense", "TX,4 SX,5", "-", "SX,3"},
		actions: [3]string{"SX,0 TX,9", "GX,6:N SX,8", "TX,4"},
	}
	for seat := range game.Seat(2) {
		t.Run(fmt.Sprint("seat ", seat), func(t *testing.T) {
			onEachDatabase(t, func(s *site) {
				one, first := witnessed(s, seat, quiet)
				another, second := witnessed(s.another(), seat, busy)
				want(s, "the seeds", [2]uint64{first.Seed, second.Seed}, [2]uint64{quiet.seed, busy.seed})
				for i := 1 - int(seat); i < 6; i += 2 {
					want(s, "the same hidden action", first.Actions[i] == second.Actions[i], false)
				}
				for i, who := range []string{"the seat", "the spectator"} {
					lines, others := strings.Split(one[i], "\n"), strings.Split(another[i], "\n")
					for n := range min(len(lines), len(others)) {
						if lines[n] != others[n] {
							s.Fatalf("%s can tell the two apart:\n%s\n%s", who, lines[n], others[n])
						}
					}
					want(s, "lines sent to "+who, len(lines), len(others))
				}
			})
		})
	}
}
