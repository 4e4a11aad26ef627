package server

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

var startGomoku = api.ClassCommand{Type: api.Start, Game: "gomoku", Options: game.Options{"size": 9}}

// lesson is a class as its teacher runs it.
type lesson struct {
	browser
	code string
}

func (h *host) openClass() lesson {
	h.Helper()
	teacher := h.guest("Teacher")
	return lesson{teacher, accepted[api.Class](teacher, teacher.do("POST", "/classes", api.ClassRequest{ID: "open"})).Code}
}

func (b browser) tell(code string, c api.ClassCommand) reply {
	b.Helper()
	c.ID = cmp.Or(c.ID, rand.Text())
	return b.do("POST", "/classes/"+code+"/commands", c)
}

func (l lesson) order(c api.ClassCommand) api.Class {
	l.Helper()
	return accepted[api.Class](l.browser, l.tell(l.code, c))
}

func (l lesson) enrol(h *host, name string) (pupil browser, number int) {
	l.Helper()
	pupil = h.guest(name)
	return pupil, accepted[api.Class](pupil, pupil.tell(strings.ToLower(l.code), api.ClassCommand{Type: api.Join})).You
}

func (b browser) follow(code string) *tab {
	t := b.connect()
	t.send(api.ClientMessage{Type: api.SendWatchClass, Class: code})
	return t
}

func (t *tab) class(what string, fits func(*api.Class) bool) *api.Class {
	t.Helper()
	return t.next(what, func(m api.ServerMessage) bool { return m.Class != nil && fits(m.Class) }).Class
}

func boardsOf(class api.Class) []api.ClassBoard { return class.Rounds[len(class.Rounds)-1].Boards }

func names(class api.Class) string {
	var all []string
	for _, p := range class.Pupils {
		all = append(all, p.Name)
	}
	return strings.Join(all, ", ")
}

// second returns another node if the database allows one.
func (h *host) second() *host {
	if store.IsPostgres(h.location) {
		return h.start()
	}
	return h
}

func TestAnOddClassPlaysThreeRounds(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		size := 31
		if testing.Short() {
			size = 9
		}
		boards := (size + 1) / 2
		hosts := []*host{s.start(), nil}
		hosts[1] = hosts[0].second()
		l := hosts[0].openClass()
		pupils, tabs := make([]browser, size+1), make([]*tab, size+1)
		together(size, func(i int) {
			pupil, number := l.enrol(hosts[i%2], fmt.Sprint("Pupil ", i))
			pupils[number], tabs[number] = pupil, pupil.follow(l.code)
		})
		wall, met := l.follow(l.code), map[[2]int]bool{}

		for round := 1; round <= 3; round++ {
			start := startGomoku
			start.ID = fmt.Sprint("round ", round)
			together(2, func(i int) { lesson{l.at(hosts[i]), l.code}.order(start) })
			class := wall.class("the round", func(c *api.Class) bool { return len(c.Rounds) == round })
			want(s, "boards", len(boardsOf(*class)), boards)
			want(s, "matches", storetest.Count(s.T, s.location, "matches"), round*boards)
			want(s, "matches in the lobby", get[api.Page](l.browser, "/lobby").Total, 0)

			// The first seat moves. Between pupils the higher number then resigns, and the computer's game drags on.
			for _, board := range boardsOf(*class) {
				low, high := slices.Min(board.Pupils), slices.Max(board.Pupils)
				want(s, "met before", met[[2]int{low, high}], false)
				met[[2]int{low, high}] = true
				own := boardsOf(*tabs[high].class("a board", func(c *api.Class) bool { return len(c.Rounds) == round }))
				want(s, "a pupil's boards", fmt.Sprint(own), fmt.Sprint([]api.ClassBoard{board}))
				if first := board.Pupils[0]; first != 0 {
					pupils[first].must(l.look(board.Match), api.Act, "e5")
				}
			}
			for moved := map[string]bool{}; len(moved) < boards; {
				if board := wall.nextOf(api.PushBoard).Snapshot; board.Turn > 0 && board.Result == nil {
					moved[board.ID] = true
				}
			}
			for _, board := range boardsOf(*class)[:boards-1] {
				pupils[slices.Max(board.Pupils)].must(l.look(board.Match), api.Resign, "")
			}
			want(s, "an early start", l.tell(l.code, startGomoku).code(), "round_unfinished")
			l.order(api.ClassCommand{Type: api.End})
		}

		class := *wall.class("the last result", func(c *api.Class) bool { return len(boardsOf(*c)[boards-1].Points) > 0 })
		var points float64
		for _, p := range class.Pupils {
			points += p.Points
			want(s, p.Name+"'s games", p.Wins+p.Draws+p.Losses, 3)
		}
		want(s, "points", points, 3*(float64(boards-1)+0.5))

		for _, open := range append(tabs[1:], wall) {
			open.close() // or the node would wait for it to answer its goodbye
		}
		hosts[0].stop()
		want(s, "after a restart", asText(get[api.Class](l.at(s.start()), "/classes/"+l.code).Rounds), asText(class.Rounds))
	})
}

func TestTheComputerPlaysTheOddPupilAtTheRoundsLevel(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		var asked atomic.Int64
		usual := s.node.Computer
		s.node.Computer = func(name string, level int, seed uint64) (game.Player, error) {
			asked.Store(int64(level))
			return usual(name, level, seed)
		}
		h := s.start()
		l := h.openClass()
		ada, _ := l.enrol(h, "Ada")
		id := boardsOf(l.order(api.ClassCommand{Type: api.Start, Game: "go", Level: 2, Clock: &api.TimeControl{InitialMs: 60_000}}))[0].Match
		asked.Store(0)
		ada.must(ada.look(id), api.Act, "E5")
		s.until("the computer replies", func() bool { return ada.look(id).Turn == 2 })
		seen := ada.look(id)
		want(s, "level", asked.Load(), 2)
		want(s, "its seat", seen.Players[1], api.Player{Name: "Computer", Connected: true, Computer: true, CanUndo: true, Level: 2})
		want(s, "the history's levels", asText(get[api.Page](ada, "/history").Matches[0].Levels), "[0,2]")
		want(s, "the record's levels", asText(get[game.Record](ada, "/matches/"+id+"/record").Meta.Levels), "[0,2]")
		want(s, "an offer", ada.try(seen, api.OfferDraw, "").code(), "opponent_away")

		s.pass(time.Minute)
		l.follow(l.code).class("a loss on time", func(c *api.Class) bool { return c.Pupils[0].Losses == 1 })
		want(s, "a rematch", ada.try(ada.look(id), api.OfferRematch, "").code(), "not_teacher")
	})
}

func TestThoseWhoAreLateAwayOrBusyArePairedWhenTheyAreFree(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		l := h.openClass()
		l.enrol(h, "Ada")
		l.enrol(h, "ada")
		asleep, _ := l.enrol(h, "Cy")
		busy, _ := l.enrol(h, "Di")
		table := busy.create(api.CreateRequest{})
		wall := l.follow(l.code)
		asleep.connect().close()
		wall.class("Cy away and Di busy", func(c *api.Class) bool { return c.Pupils[2].Away && c.Pupils[3].Busy })
		want(s, "what keeps Di", get[api.Class](busy, "/classes/"+l.code).Elsewhere, table.ID)

		class := l.order(startGomoku)
		want(s, "names", names(class), "Ada, ada (2), Cy, Di")
		want(s, "boards", len(boardsOf(class)), 1)
		want(s, "seating nobody", l.tell(l.code, api.ClassCommand{Type: api.Seat}).code(), "nobody_waiting")

		asleep.connect()
		busy.must(table, api.Close, "")
		l.enrol(h, "Ed")
		class = l.order(api.ClassCommand{Type: api.Seat})
		want(s, "rounds and boards", fmt.Sprint(len(class.Rounds), len(boardsOf(class))), "1 3")
		want(s, "a late game's size", fmt.Sprint(l.look(boardsOf(class)[2].Match).Options["size"]), "9")
	})
}

func TestOnlyTheTeacherRunsAClassAndSeesItsGames(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		l := h.openClass()
		ada, _ := l.enrol(h, "Ada")
		rude, number := l.enrol(h, "Rude")
		id := boardsOf(l.order(startGomoku))[0].Match
		cy, _ := l.enrol(h, "Cy")
		for _, kind := range []string{api.Start, api.Seat, api.End, api.Award, api.Remove, api.Lock, api.Unlock, api.Close, api.Erase} {
			want(s, "a pupil's "+kind, ada.tell(l.code, api.ClassCommand{Type: kind}).code(), "not_teacher")
		}
		want(s, "a classmate's look", cy.do("GET", "/matches/"+id, nil).code(), "private_match")
		want(s, "the teacher's move", l.try(l.look(id), api.Act, "e5").code(), "not_a_player")
		outside := get[api.Class](h.visitor(), "/classes/"+l.code)
		want(s, "a visitor's view", fmt.Sprint(outside.Role, outside.Pupils, outside.Rounds), "visitor[] []")

		expelled := rude.follow(l.code)
		class := l.order(api.ClassCommand{Type: api.Remove, Pupil: number})
		want(s, "names and points", fmt.Sprint(names(class), class.Pupils[0].Points), "Ada, Cy1")
		want(s, "the name in the game", strings.Contains(asText(ada.look(id)), "Rude"), false)
		want(s, "stopped", ada.look(id).Stopped, true)
		expelled.next("the removal", func(m api.ServerMessage) bool { return m.Class.Role == api.RoleVisitor }) // and no board
		want(s, "classes of the removed", len(get[api.Classes](rude, "/classes").Own), 0)

		l.order(api.ClassCommand{Type: api.Lock})
		want(s, "joining when locked", rude.tell(l.code, api.ClassCommand{Type: api.Join}).code(), "class_locked")
		l.order(api.ClassCommand{Type: api.Unlock})
		want(s, "joining again", rude.tell(l.code, api.ClassCommand{Type: api.Join}).code(), "")
		l.order(startGomoku)
		want(s, "closed", l.order(api.ClassCommand{Type: api.Close}).Closed, true)
		want(s, "Ada's unfinished match", get[api.Session](ada, "/session").Guest.Match, nil)
		want(s, "a start when closed", l.tell(l.code, startGomoku).code(), "class_closed")
	})
}

func TestTheTeacherAwardsOneGameToEitherSeat(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		l := h.openClass()
		names := []string{"Ada", "Bo", "Cy", "Di"}
		for _, name := range names {
			l.enrol(h, name)
		}
		boards := boardsOf(l.order(startGomoku))
		award := func(board, seat int) string {
			after := boardsOf(l.order(api.ClassCommand{Type: api.Award, Pupil: boards[board].Pupils[seat]}))
			return fmt.Sprint(after[0].Points, after[1].Points)
		}
		want(s, "points after one award", award(0, 1), "[0 1] []")
		want(s, "points after awarding a finished game", award(0, 0), "[0 1] []")
		want(s, "points after both", award(1, 0), "[0 1] [1 0]")
		ended := l.look(boards[0].Match)
		want(s, "stopped", ended.Stopped, true)
		want(s, "the loser's name", slices.Contains(names, ended.Players[0].Name), true)
		want(s, "an award to nobody", l.tell(l.code, api.ClassCommand{Type: api.Award}).code(), "no_pupil")
	})
}

func TestARoundThatFailsLeavesNothing(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		l := h.openClass()
		want(s, "an empty class", l.tell(l.code, startGomoku).code(), "nobody_waiting")
		l.enrol(h, "Ada")
		for code, command := range map[string]api.ClassCommand{
			"unknown_game":     {Type: api.Start, Game: "tiddlywinks"},
			"unsupported_game": {Type: api.Start, Game: "minpentai"},
			"bad_option":       {Type: api.Start, Game: "gomoku", Options: game.Options{"size": 1}},
			"bad_clock":        {Type: api.Start, Game: "gomoku", Clock: &api.TimeControl{}},
			"bad_level":        {Type: api.Start, Game: "gomoku", Level: 6},
			"bad_command":      {Type: "dance"},
			"not_started":      {Type: api.Seat},
			"no_pupil":         {Type: api.Remove},
			"already_seated":   {Type: api.Join},
			"id_reused":        {Type: api.Lock, ID: "open"},
		} {
			want(s, "the refusal", l.tell(l.code, command).code(), code)
		}
		want(s, "matches", storetest.Count(s.T, s.location, "matches"), 0)
		again := accepted[api.Class](l.browser, l.do("POST", "/classes", api.ClassRequest{ID: "open"}))
		want(s, "opened again", fmt.Sprint(again.Code, again.Rounds), l.code+"[]")
	})
}

func TestAClassGoesWithItsNamesWhenErasedOrExpired(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		s.node.CleanupEvery = 20 * time.Millisecond
		h := s.start()
		for _, end := range []func(lesson){
			func(l lesson) { l.order(api.ClassCommand{Type: api.Erase}) },
			func(lesson) { s.pass(s.node.ClassRetention) },
		} {
			l := h.openClass()
			ada, _ := l.enrol(h, "Ada")
			l.order(startGomoku)
			want(s, "Ada's classes", asText(get[api.Classes](ada, "/classes").Own), asText([]api.ClassSummary{{Code: l.code, Role: api.RolePupil, CreatedAt: epoch}}))
			watching := ada.follow(l.code)
			watching.nextOf(api.PushClass)
			end(l)
			want(s, "the watch", watching.nextOf(api.PushError).Error.Code, "no_class")
			for _, table := range []string{"classes", "class_games", "class_commands", "events", "members"} {
				s.until("no "+table+" are left", func() bool { return storetest.Count(s.T, s.location, table) == 0 })
			}
		}
	})
}

func TestGuessingCodesIsSlowAndHoldsUpNoPupil(t *testing.T) {
	s := newSite(t, storetest.SQLite(t))
	s.server.Codes.Burst = 2
	h := s.start()
	l := h.openClass()
	look := func(b browser, code string) string { return b.do("GET", "/classes/"+code, nil).code() }
	ada, _ := l.enrol(h, "Ada")
	want(s, "a slip", look(h.visitor(), "HELLO"), "bad_code")
	for _, code := range []string{"CCCCCC", "DDDDDD"} {
		want(s, "the right code", look(h.visitor(), l.code[:3]+"%20"+l.code[3:]), "")
		want(s, "a guess", look(h.visitor(), code), "no_class")
	}
	want(s, "one more", look(h.visitor(), "FFFFFF"), "rate_limited")
	want(s, "a lucky one", look(h.visitor(), l.code), "rate_limited")
	want(s, "one by socket", h.visitor().follow(l.code).nextOf(api.PushError).Error.Code, "rate_limited")
	want(s, "a pupil", look(ada, l.code), "")
	s.pass(s.server.Codes.Every)
	want(s, "later", look(h.visitor(), l.code), "")
}

func TestPupilsAreGivenAnAddressThatTheServerListensOn(t *testing.T) {
	for listener, wanted := range map[string]string{
		"127.0.0.1:2568": "[]",
		"10.1.2.3:80":    "[http://10.1.2.3:80]",
		"[::]:2568":      "[http://192.168.1.5:2568 http://10.1.2.3:2568 http://172.17.0.1:2568]",
	} {
		var own []netip.Addr
		for text := range strings.FieldsSeq("127.0.0.1 ::1 172.17.0.1 10.1.2.3 fe80::1 192.168.1.5") {
			own = append(own, netip.MustParseAddr(text))
		}
		if got := fmt.Sprint(lanOrigins(netip.MustParseAddrPort(listener), own)); got != wanted {
			t.Errorf("listening on %s: %s, want %s", listener, got, wanted)
		}
	}
}

func TestOnlyThisMachineIsToldOfItsNetworks(t *testing.T) {
	for _, tt := range []struct {
		peer, host, forwarded string
		told                  bool
	}{
		{"127.0.0.1:50000", "localhost:2568", "", true},
		{"[::1]:50000", "[::1]:2568", "", true},
		{"192.168.1.9:50000", "192.168.1.5:2568", "", false},
		{"127.0.0.1:50000", "localhost:2568", "203.0.113.7", false},
		{"127.0.0.1:50000", "elsewhere.example:2568", "", false},
	} {
		r := &http.Request{RemoteAddr: tt.peer, Host: tt.host, Header: http.Header{"X-Forwarded-For": {tt.forwarded}}}
		if isFromThisMachine(r) != tt.told {
			t.Errorf("%+v: got the opposite", tt)
		}
	}
}
