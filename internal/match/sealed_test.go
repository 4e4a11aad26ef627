package match_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
)

// coins is three simultaneous turns of "h", "t" or "-", and then a draw. "quit"
// loses at once, and "flaw" passes the check but cannot be applied.
type coins struct{ played []string }

func coinGame() *game.Definition {
	return &game.Definition{
		Name: "coins", Style: game.Simultaneous, Idle: "-", Quits: []string{"quit"},
		Options: []game.Option{{Name: "seats", Default: 2, Min: 2, Max: 4}},
		Policy:  game.Policy{PauseMs: 15_000, ForfeitMs: 60_000},
		Seats:   func(o game.Options) []string { return make([]string, o["seats"].(int)) },
		Start:   func(game.Options, uint64) (game.State, error) { return &coins{}, nil },
	}
}

func (c *coins) Turn() game.Turn {
	switch count, quit := len(c.played), slices.Index(c.played, "quit"); {
	case quit >= 0:
		return game.Turn{Result: &game.Result{Reason: "quit", Winner: game.Seat(1 - quit%2)}}
	case count == 6:
		return game.Turn{Result: &game.Result{Reason: "limit", Winner: game.NoSeat}}
	case count < 2:
		return game.Turn{Seats: []game.Seat{0, 1}[count:], LimitMs: 90_000}
	default:
		return game.Turn{Seats: []game.Seat{0, 1}[count%2:], LimitMs: 45_000}
	}
}

func (c *coins) Check(_ game.Seat, action string) error {
	if !slices.Contains([]string{"h", "t", "-", "quit", "flaw"}, action) {
		return game.Refuse("no_side", "a coin has no side %q", action)
	}
	return nil
}

func (c *coins) Apply(action string) error {
	if action == "flaw" || c.Turn().Result != nil {
		return game.Refuse("no_side", "cannot play %q", action)
	}
	c.played = append(c.played, action)
	return nil
}

func (c *coins) View(game.Seat) any { return c.Position() }
func (c *coins) Position() string   { return strings.Join(c.played, " ") }
func (c *coins) Clone() game.State  { return &coins{slices.Clone(c.played)} }

func newCoinTable(t testing.TB) *table { return openTable(t, coinGame(), api.CreateRequest{}) }

func TestSimultaneousScripts(t *testing.T) {
	const one = "bo join, ada act h, bo act t, "
	for _, tt := range [][2]string{
		// Committing.
		{"bo join, +10s, ada act h, +5s", "playing [] 80/75 draft h"},
		{"bo join, bo act t, ada act h @2", "playing [h t] 45/45"},
		{"bo join, bo act t, ada act h @0", "playing [h t] 45/45"},
		{"bo join, ada act h, ada act t", "not_your_turn"},
		{"bo join, ada act h, ada draft t", "not_your_turn"},
		{"bo join, ada act edge", "no_side"},
		{"bo join, cy draft h", "not_a_player"},
		{"ada draft h", "not_started"},
		{one + "ada act h #0", "stale_revision"},
		{one + "ada draft h #2", "stale_revision"},
		{"bo join, ada act quit", "finished [quit] quit:1"},
		{"bo join, bo act quit", "finished [- quit] quit:0"},
		{"bo join, ada act h, bo act quit", "finished [- quit] quit:0"},
		{"bo join, bo act quit, ada resign", "game_over"},
		{"bo join, ada draft quit", "bad_command"},
		{one + "ada act h, bo act h, bo act t, ada act t", "finished [h t h h t t] limit:-1"},

		// Drafts and the clock.
		{"bo join, ada draft h, ada draft t, +89s", "playing [] 1/1 draft t"},
		{"bo join, ada draft h, ada draft t, +90s", "playing [t -] 45/45"},
		{"bo join, ada draft h, ada act t, bo draft h, +90s, +45s", "playing [t h - -] 45/45"},
		{"bo join, ada draft h, ~90s, ada draft t", "stale_revision"},
		{"bo join, ada draft h, ~90s, ada draft t #1", "playing [h -] 45/45 draft t"},

		// Ending early, and again.
		{one + "bo act h, ada resign @2", "finished [h t] resignation:1"},
		{"bo join, ada draft h, ada resign, ada offer_rematch, bo accept_rematch", "playing [] 90/90 round 2 as 1"},
		{"bo join, ada resign, ada offer_rematch, bo accept_rematch, ada act h @2", "stale_revision"},
		{"bo join, ada resign, ada offer_rematch, bo accept_rematch, ada resign @2", "stale_revision"},
		{one + "ada offer_undo", "no_undo"},
		{"bo join, ada act flaw, bo act t", "failed"},
		{"bo join, ada draft flaw, ~90s, bo resign", "finished [] resignation:0"},

		// Absence.
		{one + "bo leaves, +14s", "playing [h t] 31/31 forfeit in 1m1s"},
		{one + "bo leaves, +15s, +59s", "paused [h t] 30/30 forfeit in 1s"},
		{one + "bo leaves, +74s, bo returns, +1s", "playing [h t] 29/29"},
		{one + "bo leaves, +75s", "finished [h t] abandonment:0"},
		{one + "bo leaves, +15s, ada act h", "paused"},
		{one + "bo leaves, +15s, ada draft h, bo returns, +30s", "playing [h t h -] 45/45"},
		{"bo join, bo leaves, +74s", "paused [] 75/75 close in 1s"},
		{"bo join, bo leaves, +75s", "closed []"},
		{"bo join, +80s, bo leaves, +10s", "playing [- -] 45/45 forfeit in 1m5s"},
		{"ada leaves, +1m, bo join", "paused [] 90/90 close in 1m0s"},
		{one + "bo leaves, +10s, ada leaves, +74s", "paused [h t] 30/30 close in 1s"},
		{one + "bo leaves, +10s, ada leaves, +75s", "closed [h t]"},
		{one + "bo leaves, +10s, ada leaves, +70s, ada returns", "finished [h t] abandonment:0"},
		{one + "bo leaves, +10s, ada leaves, +70s, bo returns", "paused [h t] 30/30 forfeit in 5s"},
	} {
		if got := newCoinTable(t).play(t, tt[0]); got != tt[1] {
			t.Errorf("%s\n got %s\nwant %s", tt[0], got, tt[1])
		}
	}
}

func TestPrivateTableMayBeMorePatient(t *testing.T) {
	tb := openTable(t, coinGame(), api.CreateRequest{Visibility: api.Private, PauseMs: 30_000, ForfeitMs: 600_000})
	if got, want := tb.play(t, "bo join, ada act h, bo act t, bo leaves, +30s"), "paused [h t] 15/15 forfeit in 10m0s"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTablesThatAreRefused(t *testing.T) {
	standIn := coinGame()
	standIn.Policy.Takeover = true
	for _, tt := range []struct {
		definition *game.Definition
		request    api.CreateRequest
		code       string
	}{
		{coinGame(), api.CreateRequest{PauseMs: 30_000}, "bad_wait"},
		{coinGame(), api.CreateRequest{Visibility: api.Private, PauseMs: 14_999}, "bad_wait"},
		{coinGame(), api.CreateRequest{Visibility: api.Private, ForfeitMs: 1 << 62}, "bad_wait"},
		{coinGame(), api.CreateRequest{Clock: &api.TimeControl{InitialMs: 60_000}}, "bad_clock"},
		{coinGame(), api.CreateRequest{Options: game.Options{"seats": 4}}, "unsupported_game"},
		{standIn, api.CreateRequest{}, "unsupported_game"},
	} {
		_, err := match.Create(match.World{Rules: match.DefaultRules()}, tt.definition, "id", match.Guest{ID: "ada"}, tt.request)
		if err == nil || game.AsRefusal(err).Code != tt.code {
			t.Errorf("%+v got %v, want %s", tt.request, err, tt.code)
		}
	}
}

// shownTo returns all that a guest is shown of a match at some times around now,
// since a node's clock may be a little behind that of the node that wrote last.
func shownTo(m *match.Match, guest string, now match.Time) string {
	shown := []any{m.Summary(guest)}
	for _, offset := range []int64{-5, 0, 777} {
		shown = append(shown, m.Snapshot(game.Policy{}, guest, m.View(m.SeatOf(guest)), match.Time{Service: now.Service + offset}))
	}
	text, _ := json.Marshal(shown)
	return string(text)
}

func TestAnySimultaneousSequenceKeepsTheInvariants(t *testing.T) {
	verbs := strings.Fields("act act draft draft draft draft join leaves returns returns offer_rematch accept_rematch")
	drafts, rematches := 0, 0
	for seed := range 60 {
		random := game.SplitMix64(seed)
		pick := func(from ...string) string { return from[random.Below(len(from))] }
		tb := newCoinTable(t)
		var edits []match.Edit
		for range 200 {
			who, verb, before := pick("ada", "bo"), pick(verbs...), tb.Match
			edits = checkedStep(t, tb, who+" "+verb+" "+pick("h", "t", "edge"), edits)
			if verb == api.Draft && tb.Match != before && !before.Players[before.SeatOf(who)].Away {
				drafts++
				for _, other := range []string{map[string]string{"ada": "bo", "bo": "ada"}[who], ""} {
					if was, is := shownTo(before, other, tb.world.Now), shownTo(tb.Match, other, tb.world.Now); was != is {
						t.Fatalf("%s's draft changed what %q is shown\nwas %s\n is %s", who, other, was, is)
					}
				}
			}
			edits = checkedStep(t, tb, pick("+0s", "+1ms", "+1s", "+10s"), edits)
		}
		rematches += tb.Round - 1
	}
	if drafts < 200 || rematches < 20 {
		t.Errorf("the sequences had only %d drafts and %d rematches", drafts, rematches)
	}
}
