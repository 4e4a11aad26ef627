package server

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store"
)

// outcomes sends four requests at once, and returns their codes in order, with "ok" for success.
func outcomes(send func(i int) reply) string {
	codes := make([]string, 4)
	together(len(codes), func(i int) {
		if codes[i] = send(i).code(); codes[i] == "" {
			codes[i] = "ok"
		}
	})
	slices.Sort(codes)
	return strings.Join(codes, " ")
}

func TestRacesAcrossTwoNodes(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		nodes := []*host{s.start(), s.start()}
		a := nodes[0]
		for range 3 {
			table := a.guest("Ada").create(api.CreateRequest{})
			rivals := []browser{a.guest("1"), a.guest("2"), a.guest("3"), a.guest("4")}
			want(s, "the last seat", outcomes(func(i int) reply { return rivals[i].at(nodes[i%2]).try(table, api.Join, "") }),
				"ok table_full table_full table_full")

			greedy, tables := a.guest("Bo"), []api.Snapshot{a.guest("1").create(api.CreateRequest{}), a.guest("2").create(api.CreateRequest{})}
			want(s, "one unfinished match", outcomes(func(i int) reply {
				if i < 2 {
					return greedy.at(nodes[i]).try(tables[i], api.Join, "")
				}
				return greedy.at(nodes[i%2]).do("POST", "/matches", api.CreateRequest{ID: fmt.Sprint(i), Game: "gomoku"})
			}), "already_playing already_playing already_playing ok")

			black, white, now := a.pair(api.CreateRequest{})
			want(s, "one move", outcomes(func(i int) reply { return black.at(nodes[i%2]).try(now, api.Act, fmt.Sprint("a", i+1)) }),
				"ok stale_revision stale_revision stale_revision")

			move := api.Command{ID: "same", Type: api.Act, Revision: white.look(now.ID).Revision, Action: "h8"}
			want(s, "one id", outcomes(func(i int) reply { return white.at(nodes[i%2]).post(now.ID, move) }), "ok ok ok ok")
			want(s, "turns", white.look(now.ID).Turn, 2)
		}
	})
}

func TestChangesReachOtherNodes(t *testing.T) {
	for _, by := range []string{"notification", "poll"} {
		t.Run(by, func(t *testing.T) {
			onEachDatabase(t, func(s *site) {
				if by == "notification" && store.IsPostgres(s.location) {
					s.node.Poll = forever
				}
				b := s.start()
				black, white, now := b.pair(api.CreateRequest{})
				watcher := b.visitor().connect()
				watcher.send(api.ClientMessage{Type: api.SendWatchMatch, Match: now.ID})
				watcher.nextOf(api.PushSnapshot)
				watcher.send(api.ClientMessage{Type: api.SendWatchLobby})
				watcher.nextOf(api.PushLobby)

				if by == "poll" {
					// A node that is not running announces nothing.
					silent := s.join()
					guest, _ := silent.Identify(s.Context(), strings.TrimPrefix(black.header.Get("Cookie"), cookieName+"="))
					if _, err := silent.Command(s.Context(), guest, now.ID, api.Command{ID: "1", Type: api.Resign, Revision: now.Revision}); err != nil {
						s.Fatal(err)
					}
				} else {
					// Nothing shows when b has begun to listen, so a keeps changing the match.
					a := s.start()
					s.until("b hears a", func() bool {
						now = white.at(a).must(black.at(a).must(now, api.OfferDraw, ""), api.DeclineDraw, "")
						b.server.rooms.mu.Lock()
						defer b.server.rooms.mu.Unlock()
						return b.server.rooms.byMatch[now.ID].table.Load().State.Revision > 2
					})
					black.at(a).must(now, api.Resign, "")
				}
				var finished, delisted bool
				watcher.next("the end", func(m api.ServerMessage) bool {
					finished = finished || m.Snapshot != nil && m.Snapshot.Phase == api.Finished
					delisted = delisted || m.Page != nil && m.Page.Total == 0
					return finished && delisted
				})
			})
		})
	}
}

func TestDeadNodesGuestsAreAbsent(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.node.NodeTimeout = 6 * time.Second
		b := s.start()
		s.node.NodeTimeout = forever
		s.node.RequestPresence = time.Second
		a := s.start()
		black, white, now := a.pair(api.CreateRequest{})
		doomed := black.connect()
		white.at(b).connect()
		go doomed.closure()
		a.stop()
		s.pass(7 * time.Second)
		// b may bury itself too after such a jump, and must then bring its guest back.
		b.await(now.ID, "only black away", func(m api.Snapshot) bool { return !m.Players[0].Connected && m.Players[1].Connected })
		black.at(b).connect()
		b.await(now.ID, "play", inPhase(api.Playing))
	})
}

func TestReaderThatNeverReadsHoldsUpNoOne(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		black, white, now := h.pair(api.CreateRequest{})
		deaf := h.visitor().connect()
		deaf.send(api.ClientMessage{Type: api.SendWatchMatch, Match: now.ID})
		deaf.nextOf(api.PushSnapshot)
		// One message too large for the kernel's buffers blocks the socket, as a thousand snapshots would.
		go h.onlySocket().write(make([]byte, 32<<20))
		_, clog, err := deaf.conn.Reader(s.Context())
		if err != nil {
			s.Fatal(err)
		}

		for i := range 20 {
			now = []browser{black, white}[i%2].must(now, api.Act, fmt.Sprintf("%c%d", 'a'+i/4*2, 1+i%4))
		}
		h.await(now.ID, "every move", func(m api.Snapshot) bool { return m.Turn == 20 })
		if _, err := io.Copy(io.Discard, clog); err != nil {
			s.Fatal(err)
		}
		snapshots := 0
		deaf.next("the last move", func(m api.ServerMessage) bool { snapshots++; return m.Snapshot.Turn == 20 })
		if snapshots > 2 {
			s.Errorf("%d snapshots were kept for a blocked reader", snapshots)
		}
	})
}
