package automaton_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/bridge/automaton"
)

// The two players' sites are anchored at (131, 131) and (131, 147).
const ours, theirs = 264, 265

type table struct {
	t *testing.T
	game.State
}

// neighbours returns a season in which two people have each planted a sigil.
func neighbours(t *testing.T, card string) table {
	t.Helper()
	play, err := season.Definition().New(game.Options{"card": card}, 1)
	if err != nil {
		t.Fatal(err)
	}
	tb := table{t, play}
	tb.apply("0 0 join", "0 1 join", fmt.Sprint("0 0 plant ", ours), fmt.Sprint("0 1 plant ", theirs))
	return tb
}

func (tb table) apply(actions ...string) {
	tb.t.Helper()
	for _, action := range actions {
		if err := tb.Apply(action); err != nil {
			tb.t.Fatalf("%s: %v", action, err)
		}
	}
}

func (tb table) view(seat game.Seat) season.View { return tb.View(seat).(season.View) }

func (tb table) place(seat game.Seat, request object) *automaton.Placement {
	tb.t.Helper()
	request["view"] = tb.view(seat)
	return answer[*automaton.Placement](tb.t, "season.place", request)
}

func TestThePreviewAndTheReplayAreWhatTheBellDoes(t *testing.T) {
	for _, card := range critters.Cards() {
		tb := neighbours(t, card.Name)
		shot := tb.place(0, object{"piece": "ram", "direction": "N", "aim": true})
		course := answer[automaton.Course](t, "season.course", object{"view": tb.view(0), "move": shot.Move})
		if !slices.Equal(course.Broken, []int{theirs}) || len(course.Saved) != 0 || len(course.Frames[0]) != 8 {
			t.Errorf("%s: %s breaks %v and saves %v, from %v", card.Name, shot.Move, course.Broken, course.Saved, course.Frames[0])
		}

		tb.apply("1 0 " + shot.Move)
		before := answer[automaton.Field](t, "season.field", object{"view": tb.view(1)})
		tb.apply("14400 wait")
		view := tb.view(game.NoSeat)
		if !slices.Equal(view.Last.Cracked, course.Broken) || !slices.Equal(before.Failing, course.Broken) {
			t.Errorf("%s: cracked %v and foresaw %v, want %v", card.Name, view.Last.Cracked, before.Failing, course.Broken)
		}

		peal := answer[automaton.Peal](t, "season.peal", object{"view": view})
		if !reflect.DeepEqual(peal.Start, before.Cells) || len(peal.Flips)*peal.Stride != critters.BellGenerations {
			t.Errorf("%s: the replay is not of the whole bell", card.Name)
		}
		for _, i := range slices.Concat(peal.Flips...) {
			peal.Start.Bits[i/8] ^= 1 << (i % 8)
		}
		after := answer[automaton.Field](t, "season.field", object{"view": view})
		if got, want := liveIn(peal.Start), liveIn(after.Cells); !slices.Equal(got, want) {
			t.Errorf("%s: the replay ends at %v, want %v", card.Name, got, want)
		}
	}
}

func TestAnyTapGivesALegalPlaceWithinTheShadedGround(t *testing.T) {
	tb := neighbours(t, "critters")
	random := game.SplitMix64(1)
	for range 40 {
		request := object{
			"piece":     []string{"glider", "ram", "post"}[random.Below(3)],
			"direction": string("NESW"[random.Below(4)]),
			"near":      random.Below(season.Side * season.Side),
		}
		p := tb.place(0, request)
		if err := tb.Check(0, "1 0 "+p.Move); err != nil || p.Direction != request["direction"] {
			t.Errorf("%s for a piece that flies %s: %v", p.Move, request["direction"], err)
		}
		middle := [2]int{p.Y + len(p.Rows)/2, p.X + len(p.Rows[0])/2}
		if !slices.Contains(liveIn(answer[automaton.Cells](t, "season.reach", request)), middle) {
			t.Errorf("%s is not shaded", p.Move)
		}
	}
}

func TestATapAimsOnlyOnARival(t *testing.T) {
	tb := neighbours(t, "critters")
	// A ram's box is 4 by 4, so it is centred on the tap.
	if p := tb.place(0, object{"piece": "ram", "direction": "W", "aim": true, "near": 112*season.Side + 120}); p.Move != "ram W 111 119" {
		t.Errorf("on open ground: %s", p.Move)
	}
	p := tb.place(0, object{"piece": "ram", "direction": "W", "aim": true, "near": 133*season.Side + 146})
	if got := answer[automaton.Course](t, "season.course", object{"view": tb.view(0), "move": p.Move}).Broken; !slices.Equal(got, []int{theirs}) {
		t.Errorf("on the rival: %s breaks %v", p.Move, got)
	}
	if p := tb.place(game.NoSeat, object{"piece": "ram", "direction": "W", "aim": true}); p != nil {
		t.Errorf("with no sigil: %s", p.Move)
	}
}

func TestAnOfferIsBoundToItsQuote(t *testing.T) {
	tb := neighbours(t, "critters")
	for _, tt := range []struct {
		move    string
		time    int
		order   string
		refusal string
	}{
		// Two sales raised the price to 3,018,027, and six hours halve what is above the floor.
		{"plant 0", 0, "plant 0 3108567", ""},
		{"plant 0", 21600, "plant 0 3099283", ""},
		{"ram W 111 119", 0, "ram W 111 119 400000", ""},
		{"claim", 0, "claim", ""},
		{"buy 200000000", 0, "", "no_funds"},
		{fmt.Sprint("plant ", theirs), 0, "", "site_sold"},
	} {
		o := answer[automaton.Offer](t, "season.offer", object{"view": tb.view(0), "move": tt.move, "time": tt.time})
		if o.Refusal != nil {
			if o.Refusal.Code != tt.refusal {
				t.Errorf("%s: %v, want %q", tt.move, o.Refusal, tt.refusal)
			}
		} else if o.Order != tt.order {
			t.Errorf("%s: order %q, want %q", tt.move, o.Order, tt.order)
		}
	}

	// A tenth of an ETH moves the price by 2%, which an order bears once but not twice.
	order := answer[automaton.Offer](t, "season.offer", object{"view": tb.view(0), "move": "buy 1000000"}).Order
	tb.apply("1 2 join", "1 2 buy 100000000")
	if err := tb.Check(0, "1 0 "+order); err != nil {
		t.Errorf("after one trade: %v", err)
	}
	tb.apply("1 3 join", "1 3 buy 100000000")
	if err := tb.Check(0, "1 0 "+order); err == nil {
		t.Errorf("%s is taken after two trades", order)
	}
}

func TestASuggestedSiteIsFreeAndSheltered(t *testing.T) {
	tb := neighbours(t, "critters")
	seen := map[int]bool{}
	for seed := range 30 {
		site := answer[int](t, "season.suggest", object{"view": tb.view(game.NoSeat), "seed": seed})
		if y, x := season.Anchor(site); site == ours || site == theirs || min(y, x) < 64 || max(y, x) > 192 {
			t.Errorf("seed %d: site %d at (%d, %d)", seed, site, y, x)
		}
		seen[site] = true
	}
	if len(seen) < 20 {
		t.Errorf("30 newcomers were sent to %d sites", len(seen))
	}
}

func TestASettledSeasonStillHasABoard(t *testing.T) {
	tb := neighbours(t, "critters")
	tb.apply(fmt.Sprint(season.Length, " wait"))
	f := answer[automaton.Field](t, "season.field", object{"view": tb.view(0)})
	if len(liveIn(f.Cells)) == 0 || f.Anchors[ours] != 131*season.Side+131 {
		t.Errorf("%d cells, and site %d at %d", len(liveIn(f.Cells)), ours, f.Anchors[ours])
	}
}
