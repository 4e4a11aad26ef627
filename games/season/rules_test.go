package season

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// Seat 0 has site 264, at (131, 131). Seat 1 has its neighbour 265, at (131, 147).
const neighbours = "0 0 join, 0 1 join, 0 0 plant 264, 0 1 plant 265,"

func TestWhatIsAllowed(t *testing.T) {
	for _, tt := range []struct {
		options        game.Options
		before, action string
		want           string
	}{
		{nil, "", "0 0 plant 265", "site_sold"},
		{nil, "", "1036799 0 plant 0", ""},
		{nil, "", "1036800 0 plant 0", "siege"},
		{game.Options{"siege": 0}, "", "1036800 0 plant 0", ""},
		{nil, "", "0 0 plant 0 3018027", ""},
		{nil, "", "0 0 plant 0 3018026", "price_moved"},
		{nil, "", "600 0 plant 0 3018026", ""},
		{nil, "0 2 join 3018027 0", "0 2 plant 0", ""},
		{nil, "0 2 join 3018026 0", "0 2 plant 0", "no_funds"},
		{game.Options{"sigils": 2}, "0 0 plant 0", "0 0 plant 1", "sigil_limit"},
		{game.Options{"moves": 2}, "0 0 claim", "0 0 claim", "move_limit"},
		{game.Options{"moves": 2}, "0 0 claim", "0 1 claim", ""},
		{game.Options{"players": 2}, "", "0 2 join", "table_full"},
		{nil, "", "0 0 join", "bad_action"},
		{nil, "", "0 3 join", "bad_action"},
		{nil, "", "0 2 join 1125899906842624 0", "table_full"},
		{nil, "", "0 2 claim", "not_seated"},
		{nil, "", "0 -1 claim", "bad_action"},
		{nil, "", "0 0 wait", "bad_action"},
		{nil, "9 wait", "8 0 claim", "bad_time"},
		{nil, "", "1209599 0 claim", ""},
		{nil, "", "1209600 0 claim", "game_over"},
		{nil, "9999999999 wait", "9999999999 wait", "game_over"},

		{nil, "", "0 0 repair 264", "not_cracked"},
		{nil, "", "0 0 repair 0", "not_cracked"},
		{nil, "0 0 ram N 137 147", "14399 1 repair 265", "not_cracked"},
		{nil, "0 0 ram N 137 147", "14400 1 repair 265", ""}, // the bell rings first
		{nil, "0 0 ram N 137 147", "14400 0 repair 265", "not_cracked"},
		{nil, "0 0 ram N 137 147", "28800 1 repair 265", "not_cracked"},
		{nil, "0 0 ram N 137 147", "28800 0 plant 265", "site_sold"},
		{nil, "0 0 ram N 137 147", "14400 1 post 121 147", "out_of_reach"},

		{nil, "", "0 0 post 140 131", "off_grid"},
		{nil, "", "0 0 post 141 130", "off_grid"},
		{nil, "", "0 0 post 135 131", ""},
		{nil, "", "0 0 post 133 133", "too_close"},
		{nil, "", "0 0 ram S 125 131", ""},
		{nil, "", "0 0 ram S 127 131", "too_close"},
		{game.Options{"clearance": 3}, "", "0 0 post 135 131", "too_close"},
		{nil, "", "0 0 post 101 161", ""},
		{nil, "", "0 0 post 99 131", "out_of_reach"},
		{nil, "", "0 0 post 131 163", "out_of_reach"},
		{game.Options{"reach": 32}, "", "0 0 post 131 163", ""},
		{nil, "0 0 plant 511", "0 0 ram N 249 241", ""},
		{nil, "0 0 plant 511", "0 0 ram N 251 241", "off_board"},
		{nil, "0 0 plant 511", "0 0 glider N 251 241", ""},
		{nil, "0 0 plant 0", "0 0 post 1 11", "off_board"},

		{nil, "0 0 glider N 121 121", "0 1 glider N 111 141", ""},
		{nil, "0 0 glider N 121 121", "0 1 ram N 111 141", "weapon_budget"},
		{nil, "0 0 ram N 121 121", "0 1 glider N 111 141", "weapon_budget"},
		{nil, "0 0 ram N 121 121", "0 1 post 111 141", ""},
		{nil, "0 0 ram N 121 121", "14400 1 ram N 111 141", ""},
		{nil, "0 0 post 121 121, 0 0 post 121 125", "0 0 post 121 129", "post_limit"},
		{nil, "0 0 post 121 121, 0 0 post 121 125", "0 1 post 121 129", ""},
		{nil, "0 0 post 121 121, 0 0 post 121 125", "14400 0 post 121 129", ""},

		{nil, "", "0 0 buy 97000000", ""},
		{nil, "", "0 0 buy 97000001", "no_funds"},
		{nil, "", "0 0 buy 4000000000000000000", "no_funds"},
		{nil, "", "0 0 buy 0", "too_small"},
		{nil, "", "0 0 buy 1 100000", "price_moved"},
		{nil, "", "0 0 sell 1", "no_tokens"},
		{nil, "0 0 buy 100", "0 0 sell 1", "too_small"},
		{nil, "0 0 buy 100", "0 0 sell 1000000 10", ""},
		{nil, "0 0 buy 100", "0 0 sell 1000000 11", "price_moved"},
		{nil, "0 2 join 0 4000000000000000000", "0 2 sell 4000000000000000000", "pool_full"},
	} {
		s := begin(t, tt.options, neighbours+tt.before)
		before := s.clone()
		if got := code(s.Apply(tt.action)); got != tt.want {
			t.Errorf("%v, after %q, %q: got %q, want %q", tt.options, tt.before, tt.action, got, tt.want)
		} else if got != "" && !reflect.DeepEqual(s, before) {
			t.Errorf("the refusal of %q changed the season", tt.action)
		}
	}
}

func TestActionsAreStrict(t *testing.T) {
	s := begin(t, nil, neighbours)
	for _, action := range []string{
		"wait", "-1 wait", "+1 wait", "01 wait", "1 wait 2", "1.5 wait", " 1 wait", "1  0 claim", "1 0 claim ", "1 0", "1 0 CLAIM", "1 0 claim 1",
		"1 0 plant", "1 0 plant 512", "1 0 plant -0", "1 0 plant 1 2 3", "1 0 ram n 121 121", "1 0 ram 121 121", "1 0 post 121 257",
		"1 0 buy 1e3", "1 0 buy 9223372036854775807", "1 2 join 5", "1 2 join 5 x", "1 0 claim\n1 wait", "1 0 plant " + strings.Repeat("1", 1e6),
	} {
		if err := s.Apply(action); code(err) != "bad_action" || len(err.Error()) > 200 {
			t.Errorf("%.40q: got %v", action, err)
		}
	}
	if got, want := tidy(" 60  0 RAM North 121\t121\r"), "60 0 ram N 121 121"; got != want {
		t.Errorf("tidied to %q, want %q", got, want)
	}
}

// Each step is worked from the rules: a ram that touches a sigil fails it at two bells, and a glider at none.
func TestASigilsLife(t *testing.T) {
	const rammed = "0 0 ram N 137 147, 14400 wait"
	for _, tt := range []struct {
		name, script, states string
		cracked              []int
		falls                []Fall
	}{
		{"a glider only disturbs", "0 0 glider N 137 147, 14400 wait", "ss", nil, nil},
		{"a ram cracks", rammed, "sC", []int{265}, nil},
		{"the second failure is a fall", rammed + ", 28800 wait", "sr", nil, []Fall{{265, 264, 1}}},
		{"a repair stands at once", rammed + ", 14400 1 repair 265", "sS", []int{265}, nil},
		{"and is safe after a pass", rammed + ", 14400 1 repair 265, 28800 wait", "ss", nil, nil},
		{"but not before", rammed + ", 14400 1 repair 265, 14400 0 ram W 131 153, 28800 wait", "sr", nil, []Fall{{265, 264, 1}}},
		{"a younger sigil captures if no older stands", "0 1 ram N 137 131, 28800 wait", "rs", nil, []Fall{{264, 265, 1}}},
	} {
		v := received(begin(t, nil, neighbours+tt.script), game.NoSeat)
		if v.Sigils.States != tt.states || !slices.Equal(v.Last.Cracked, tt.cracked) || !slices.Equal(v.Last.Falls, tt.falls) {
			t.Errorf("%s: the states are %s, after cracks %v and falls %v", tt.name, v.Sigils.States, v.Last.Cracked, v.Last.Falls)
		}
	}
}

func TestACrackedSigilThatPassesStaysCrackedAndEarnsNothing(t *testing.T) {
	s := begin(t, nil, neighbours+"0 0 ram N 137 147, 14400 wait")
	s.stamp(move{verb: repair, site: 265}) // as if its debris had come together again
	play(t, s, "28800 2 join, 28800 2 plant 0")
	if v := received(s, 1); v.Sigils.States != "scs" || v.Wallet.Pending != 0 || v.Wallet.Weight != 2 {
		t.Errorf("the states are %s, and the wallet %+v", v.Sigils.States, v.Wallet)
	}
}

func TestPlantingEmptiesThePlotAlone(t *testing.T) {
	// The plot of site 265 is rows 128 to 135 and columns 144 to 151. The post straddles its corner.
	s := begin(t, nil, "0 0 join, 0 0 plant 264, 0 0 post 135 151, 0 0 plant 265")
	want := []critters.Cell{{Y: 135, X: 152}, {Y: 136, X: 151}, {Y: 136, X: 152}}
	if got := slices.Collect(s.board.Cells())[8:]; !slices.Equal(got, want) {
		t.Errorf("besides the sigils there are %v, want %v", got, want)
	}
}

func TestWeaponsRaiseTheCellPriceButNotThatOfRepairs(t *testing.T) {
	v := received(begin(t, nil, neighbours+"0 0 ram N 121 121, 14400 wait"), 0)
	want := Prices{Sigil: v.Prices.Sigil, Curve: v.Prices.Curve, Repair: 200_000, Cell: 56_250, Glider: 225_000, Ram: 450_000, Post: 225_000, Budget: 8}
	if v.Prices != want || v.Wallet.Balance != 100_000_000-3_000_000-400_000 || v.Totals.Burned != 240_000+240_720+400_000 {
		t.Errorf("got %+v, %+v and %+v", v.Prices, v.Wallet, v.Totals)
	}
}

func TestTheSiegeBringsARamToEachOfTheLastTwelveBells(t *testing.T) {
	s := begin(t, nil, "")
	for n := 1; n <= Bells; n++ {
		forecast := s.forecast().Rams
		play(t, s, bell(n))
		if want := min(1, n/73); len(s.last.Rams) != want || forecast[0] != want || len(forecast) != min(6, Bells+1-n) {
			t.Errorf("bell %d brought %v after a forecast of %v", n, s.last.Rams, forecast)
		}
	}
}

func TestWeatherThatFindsNoRoomTriesAgain(t *testing.T) {
	s := begin(t, nil, bell(72))
	for attempt := range 16 {
		// An earlier post may happen to block an attempt too, so only some are foreseen.
		m, shots := s.entry(73, 0, attempt), s.clone().letWeatherIn(73)
		if want := []Shot{{directions[m.direction], m.y, m.x}}; (attempt < 2 || attempt == 15) && !slices.Equal(shots, want) {
			t.Errorf("attempt %d: got %v, want %v", attempt, shots, want)
		}
		s.stamp(move{verb: post, y: m.y, x: m.x})
	}
	if shots := s.letWeatherIn(73); len(shots) > 0 {
		t.Errorf("a seventeenth attempt brought %v", shots)
	}
}

func TestTheGaugeRoundsANegativeMeanDown(t *testing.T) {
	g := newGauge(0)
	g.hold(-1, 1)
	if selling := g.ring(0, 1); selling != 1 {
		t.Errorf("got %d", selling)
	}
}

func TestCarryOver(t *testing.T) {
	first := must(Definition().New(game.Options{"sigils": 5}, 7))
	if _, _, err := first.Sequel(); code(err) != "no_sequel" {
		t.Errorf("an unfinished season has a sequel: %v", err)
	}
	for _, action := range []string{"0 0 join", "0 1 join", "0 0 plant 264", "0 1 plant 265", "5 1 buy 1000", bell(Bells)} {
		if err := first.Apply(action); err != nil {
			t.Fatal(err)
		}
	}
	options, purses, err := first.Sequel()
	if err != nil {
		t.Fatal(err)
	}
	was := first.View(1).(View)
	// A purse may come with its player, to any seat, or be in the opening.
	inOpening := game.Options{"sigils": 5, "opening": fmt.Sprint(options["opening"], ";", purses[1])}
	for _, next := range []*state{begin(t, options, game.Join(0, 0, purses[1])), begin(t, inOpening, "0 0 join")} {
		play(t, next, "0 1 join")
		v := received(next, 0)
		if v.Chest != was.Settlement.Carried || v.Pool != was.Pool || v.Wallet.Balance != was.Wallet.Balance || v.Wallet.Tokens != was.Wallet.Tokens ||
			v.Wallet.Net != 0 || v.Wallet.SigilsLeft != 5 || v.Prices.Sigil != Floor || len(v.Cells) > 0 || next.people[1].balance != ETH/10 {
			t.Errorf("after %+v\ncame %+v, with %+v", was, v, v.Wallet)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for _, options := range []game.Options{
		{"players": 632}, {"card": "life"}, {"opening": "5"}, {"opening": "5 0 9"}, {"opening": "5 9 0"}, {"opening": "-5 9 9"},
		{"opening": "1125899906842624 9 9"}, {"opening": "5 9 9;"}, {"opening": "5 9 9;1"}, {"opening": "5 9 9;1 1;1 1", "players": 1},
	} {
		if _, err := Definition().New(options, 0); code(err) != "bad_option" {
			t.Errorf("%v: got %v", options, err)
		}
	}
}

func TestTheFullestRecordCanBeSettled(t *testing.T) {
	p := must(Definition().New(nil, 0))
	// Each action is repeated until it is refused, or else once too often for the record.
	exhaust := func(action, want string) {
		err := p.Apply(action)
		for err == nil {
			err = p.Apply(action)
		}
		if code(err) != want {
			t.Fatalf("%s: %v", action, err)
		}
	}
	for seat := range game.Seat(Defaults().Players) {
		exhaust(game.Join(0, seat, ""), "bad_action")
		exhaust(game.Move(0, seat, claim), "move_limit")
	}
	exhaust(game.Wait(0), "wait_limit")
	for n := 1; n <= Bells; n++ {
		if err := p.Apply(bell(n)); err != nil {
			t.Fatal(err)
		}
	}
	if n := len(p.Record().Actions); p.Turn().Result == nil || n != game.MaxActions {
		t.Errorf("after %d actions the turn is %+v", n, p.Turn())
	}
}

func TestWeatherComesFromEverySideUnderEveryCard(t *testing.T) {
	for _, card := range critters.Cards() {
		s, sides := begin(t, game.Options{"card": card.Name}, ""), map[critters.Direction]bool{}
		for attempt := range 500 {
			m := s.entry(1, 0, attempt)
			if err := s.fits(m); err != nil {
				t.Fatalf("%s: %v", card.Name, err)
			}
			sides[m.direction] = true
		}
		if len(sides) != 4 {
			t.Errorf("%s: rams fly only %v", card.Name, sides)
		}
	}
}
