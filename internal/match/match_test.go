package match_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
)

// table plays a script. Its host ada has seat 0.
type table struct {
	*match.Match
	world match.World
}

// newTable gives each clock 100 s, and 2 s a move.
func newTable(t testing.TB, definition *game.Definition) *table {
	return openTable(t, definition, api.CreateRequest{
		Options: game.Options{"size": 5}, Clock: &api.TimeControl{InitialMs: 100_000, IncrementMs: 2000},
	})
}

func openTable(t testing.TB, definition *game.Definition, request api.CreateRequest) *table {
	world := match.World{Rules: match.DefaultRules(), Present: map[string]bool{"ada": true, "bo": true}, Heard: map[string]int64{}}
	world.Rules.MaxActions = 6
	m, err := match.Create(world, definition, "id", match.Guest{ID: "ada", Name: "Ada"}, request)
	if err != nil {
		t.Fatal(err)
	}
	return &table{m, world}
}

// step takes "+90s", "~90s" (with no timer firing), "ada leaves", "ada returns",
// "computer a1", or a command such as "bo act a1". At a command's end, "@3"
// decides it on revision 3 and "#1" on turn 1.
func (tb *table) step(line string) (err error) {
	line, revision, old := strings.Cut(line, " @")
	line, turn, otherTurn := strings.Cut(line, " #")
	words := append(strings.Fields(line), "", "", "")
	who, verb, next := words[0], words[1], tb.Match
	switch span, notTime := time.ParseDuration(strings.TrimPrefix(who, "~")); {
	case notTime == nil:
		if tb.world.Now.Service += span.Milliseconds(); who[0] == '+' {
			next, err = tb.Advance(tb.world)
		}
	case verb == "leaves" || verb == "returns":
		tb.world.Present[who], tb.world.Heard[who] = verb == "returns", tb.world.Now.Service
		next, err = tb.Advance(tb.world)
	case who == "computer":
		task, _ := tb.Task()
		next, err = tb.Complete(tb.world, task, verb)
	default:
		command := api.Command{Type: verb, Action: words[2], Revision: tb.Revision, Turn: tb.Turn}
		if otherTurn {
			_, _ = fmt.Sscan(turn, &command.Turn)
		}
		if old {
			_, _ = fmt.Sscan(revision, &command.Revision)
		}
		if next, err = tb.Command(tb.world, match.Guest{ID: who, Name: who}, command); err == nil {
			tb.world.Present[who] = true
		}
	}
	if err == nil {
		tb.Match = next
	}
	return err
}

// play returns the code that refuses a script's last step, or else how things stand.
func (tb *table) play(t *testing.T, script string) string {
	steps := strings.Split(script, ", ")
	for i, line := range steps {
		if err := tb.step(line); err != nil && i < len(steps)-1 {
			t.Fatalf("%s: %s: %v", script, line, err)
		} else if err != nil {
			return game.AsRefusal(err).Code
		}
	}
	s := tb.Snapshot(game.Policy{}, "ada", nil, tb.world.Now)
	record, _ := tb.Record()
	text := fmt.Sprintf("%s %v", s.Phase, record.Actions)
	if s.Clock != nil {
		text += fmt.Sprintf(" %d/%d", s.Clock.RemainingMs[0]/1000, s.Clock.RemainingMs[1]/1000)
	}
	if s.Draft != "" {
		text += " draft " + s.Draft
	}
	if s.Result != nil {
		text += fmt.Sprintf(" %s:%d", s.Result.Reason, s.Result.Winner)
	}
	if s.Offer != nil {
		text += " " + s.Offer.Type + "?"
	}
	if s.Deadline != nil {
		text += fmt.Sprintf(" %s in %v", s.Deadline.Type, time.Duration(s.Deadline.InMs)*time.Millisecond)
	}
	if s.Round > 1 {
		text += fmt.Sprintf(" round %d as %d", s.Round, s.Seat)
	}
	return text
}

func TestScripts(t *testing.T) {
	const two = "bo join, ada act a1, bo act b1, "
	for _, tt := range [][2]string{
		// Waiting.
		{"+29m", "waiting [] 100/100 close in 1m0s"},
		{"+30m", "closed [] 100/100"},
		{"ada leaves, +119s", "waiting [] 100/100 close in 1s"},
		{"ada leaves, +119s, ada returns, +1s", "waiting [] 100/100 close in 28m0s"},
		{"ada leaves, +2m, bo join", "table_closed"},
		{"ada leaves, +1m, bo join", "paused [] 100/100 takeover in 1m30s"},
		{"ada join", "already_seated"},
		{"ada act a1", "not_started"},
		{"bo close", "not_host"},
		{"bo join, ada close", "already_started"},
		{"bo join, cy join", "table_full"},
		{"bo join, ada dance", "bad_command"},

		// Moves and revisions.
		{two + "ada act a1", "occupied"},
		{two + "ada draft c1", "no_draft"},
		{two + "ada act c1 #9", "playing [a1 b1 c1] 104/102"},
		{two + "ada act c1 @3", "stale_revision"},
		{two + "ada act c1 @5", "stale_revision"},
		{two + "bo leaves, bo returns, ada act c1 @4", "playing [a1 b1 c1] 104/102"},
		{two + "ada act c1, bo act d1, ada act e1, bo act a2, +1h, ada act b2", "too_many_actions"},

		// Clocks.
		{"+1m, bo join, +10s, ada act a1, +5s", "playing [a1] 92/95"},
		{"bo join, +100s", "finished [] 0/100 time:1"},
		{"bo join, +10s, bo leaves, +80s, bo returns, +1s", "playing [] 89/100"},

		// Consent.
		{two + "ada offer_undo, bo accept_undo", "playing [] 102/102"},
		{two + "bo offer_undo, ada accept_undo", "playing [a1] 102/102"},
		{two + "bo offer_undo, bo accept_undo", "no_offer"},
		{two + "bo offer_undo, ada offer_undo", "offer_pending"},
		{two + "bo offer_undo, ada accept_undo @4", "stale_revision"},
		{two + "bo offer_undo, ada act c1, ada accept_undo", "no_offer"},
		{two + "bo offer_undo, bo leaves, bo returns", "playing [a1 b1] 102/102"},
		{two + "bo leaves, +90s, ada offer_undo", "opponent_away"},
		{"bo join, ada act a1, bo offer_undo", "nothing_to_undo"},
		{"bo join, ada offer_draw, ada act a1", "playing [a1] 102/100 draw?"},
		{"bo join, ada offer_draw, bo decline_draw", "playing [] 100/100"},
		{"bo join, ada offer_draw, bo offer_draw @2", "finished [] 100/100 agreement:-1"},
		{"bo join, ada offer_rematch", "not_finished"},
		{two + "ada resign, ada offer_rematch, bo accept_rematch", "playing [] 100/100 round 2 as 1"},
		{two + "ada resign, bo leaves, ada offer_rematch", "opponent_away"},
		{two + "ada resign, bo resign", "game_over"},

		// Absence.
		{"bo join, bo leaves, ada act a1", "paused"},
		{"bo join, bo leaves, ada resign", "finished [] 100/100 resignation:1"},
		{"bo join, ada leaves, ada act a1", "playing [a1] 102/100"},
		{"bo join, ada leaves, +89s, computer a1", "stale_revision"},
		{"bo join, ada leaves, +90s, computer a1", "playing [a1] 102/100"},
		{"bo join, ada leaves, +90s, computer z9", "off_board"},
		{"bo join, ada leaves, +90s, ada returns, computer a1", "stale_revision"},
		{"bo join, ada leaves, +90s, bo leaves, computer a1", "stale_revision"},
		{"bo join, ada leaves, +80s, ada returns, ada leaves", "paused [] 100/100 takeover in 10s"},
		{"bo join, ada leaves, +80s, ada act a1, ada leaves", "paused [a1] 102/100 takeover in 1m30s"},
		{"bo join, ada leaves, +80s, ada returns, bo leaves", "paused [] 100/100 takeover in 1m30s"},
		{"bo join, ada leaves, +90s, ada returns, ada leaves, computer a1", "playing [a1] 102/100"},
		{"bo join, ada leaves, bo leaves, +719h", "paused [] 100/100 abandon in 1h0m0s"},
		{"bo join, ada leaves, bo leaves, +719h, bo returns", "paused [] 100/100 takeover in 1m30s"},
		{"bo join, ada leaves, bo leaves, +720h", "closed [] 100/100 abandonment:-1"},
	} {
		if got := newTable(t, gomoku.Definition()).play(t, tt[0]); got != tt[1] {
			t.Errorf("%s\n got %s\nwant %s", tt[0], got, tt[1])
		}
	}
}

func TestTheComputersHelpIsShownUntilTheNextRound(t *testing.T) {
	tb := newTable(t, gomoku.Definition())
	for _, tt := range []struct {
		script string
		want   bool
	}{
		{"bo join, ada leaves, +90s", false},
		{"computer a1, ada returns, bo resign", true},
		{"ada offer_rematch, bo accept_rematch", false},
	} {
		tb.play(t, tt.script)
		s := tb.Snapshot(game.Policy{}, "ada", nil, tb.world.Now)
		if ada, bo := s.Players[s.Seat], s.Players[1-s.Seat]; ada.Assisted != tt.want || bo.Assisted {
			t.Errorf("after %s: %+v", tt.script, s.Players)
		}
	}
}

func TestGameWithoutUndoOrTakeover(t *testing.T) {
	strict := gomoku.Definition()
	strict.Policy = game.Policy{Clocks: true}
	for script, want := range map[string]string{
		"bo join, ada act a1, ada offer_undo":   "no_undo",
		"bo join, ada leaves, +90s":             "closed [] 100/100",
		"bo join, ada act a1, ada leaves, +90s": "finished [a1] 102/100 abandonment:1",
	} {
		if got := newTable(t, strict).play(t, script); got != want {
			t.Errorf("%s\n got %s\nwant %s", script, got, want)
		}
	}
}

func TestResultForAnEarlierTakeoverIsStale(t *testing.T) {
	tb := newTable(t, gomoku.Definition())
	tb.play(t, "bo join, ada leaves, +90s")
	first, _ := tb.Task()
	tb.play(t, "ada returns, ada leaves, +90s")
	if _, err := tb.Complete(tb.world, first, "a1"); err == nil {
		t.Error("the first takeover's result was played in the second")
	}
}

func describe(m *match.Match) string {
	text, _ := json.Marshal([]any{m.State, m.View(game.NoSeat)})
	return string(text)
}

// checkedStep takes a step and checks what must hold after any. The edits are the round's so far.
func checkedStep(t *testing.T, tb *table, line string, edits []match.Edit) []match.Edit {
	before, described := tb.Match, describe(tb.Match)
	err := tb.step(line)
	check := func(what string, holds bool) {
		if !holds {
			t.Fatalf("%s: not so that %s\nbefore %s\n after %s", line, what, described, describe(tb.Match))
		}
	}
	check("the old revision is as it was", describe(before) == described)
	check("an error is a refusal", err == nil || game.AsRefusal(err).Code != "failed")
	if tb.Match == before {
		return edits
	}
	check("revisions count up by one", tb.Revision == before.Revision+1 || tb.Revision == before.Revision && strings.Contains(line, api.Draft))
	again, _ := tb.Advance(tb.world)
	check("nothing is left to do", again == tb.Match)
	due, scheduled := tb.Due()
	check("what is scheduled lies ahead", !scheduled || due > tb.world.Now.Service)
	awaited := slices.ContainsFunc(tb.Players, func(p match.Player) bool { return p.Away && !p.Computer })
	check("a match that waits for someone has a deadline", (tb.Deadline != nil) == (tb.Phase == api.Waiting || awaited && !tb.Over()))
	for _, p := range tb.Players {
		check("the computer plays only for the absent", !p.Computer || p.Away)
		check("no draft outlasts its turn", p.Draft == "" || tb.Turn == before.Turn && !tb.Over())
		check("an offer has two people to it", tb.Offer == nil || !p.Away)
	}

	if tb.Round != before.Round {
		edits = nil
	} else {
		caughtUp, err := before.CatchUp(tb.State, []match.Edit{tb.Edit})
		check("catching up gives the same match", err == nil && describe(caughtUp) == describe(tb.Match))
	}
	edits = append(edits, tb.Edit)
	var stored match.State
	text, _ := json.Marshal(tb.State)
	check("the state survives JSON", json.Unmarshal(text, &stored) == nil)
	restored, err := match.Restore(tb.Definition(), stored, edits)
	check("restoring gives the same match", err == nil && describe(restored) == describe(tb.Match))
	record, _ := tb.Record()
	replayed, err := game.Catalogue{tb.Definition()}.Replay(record)
	check("the record replays to the result", err == nil && fmt.Sprint(replayed.Turn().Result) == fmt.Sprint(tb.Result))
	return edits
}

func TestAnySequenceKeepsTheInvariants(t *testing.T) {
	verbs := strings.Fields(`act act act act act act act act join leaves returns returns returns resign
		offer_undo accept_undo accept_undo offer_draw decline_draw offer_rematch accept_rematch`)
	rematches := 0
	for seed := range 60 {
		random := game.SplitMix64(seed)
		pick := func(from ...string) string { return from[random.Below(len(from))] }
		tb := newTable(t, gomoku.Definition())
		tb.world.Rules.MaxActions = 20
		var edits []match.Edit
		for range 200 {
			point := pick("a", "b", "c", "d", "e") + pick("1", "2", "3", "4", "5")
			command := pick("ada", "bo") + " " + pick(verbs...) + " " + point
			edits = checkedStep(t, tb, pick(command, command, command, command, "computer "+point, pick("+1s", "+1s", "+45s")), edits)
		}
		rematches += tb.Round - 1
	}
	if rematches < 20 {
		t.Errorf("only %d sequences went as far as a rematch", rematches)
	}
}

func FuzzCommand(f *testing.F) {
	f.Add("act", "a1")
	f.Add("accept_", "\x00")
	f.Fuzz(func(t *testing.T, kind, action string) {
		tb := newTable(t, gomoku.Definition())
		checkedStep(t, tb, "ada "+kind+" "+action, checkedStep(t, tb, "bo join", nil))
	})
}
