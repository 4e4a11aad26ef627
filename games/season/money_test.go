package season

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// audit returns the first thing that is wrong with the money.
func (s *state) audit() error {
	var balances, pending int64
	stands := map[Player]int{}
	for _, g := range s.sigils {
		if g.condition == standing {
			stands[g.owner]++
		}
	}
	all := 0
	for p, a := range s.players {
		balances, pending, all = balances+a.balance, pending+s.pending(a), all+a.standing
		if a.balance < 0 || a.tokens < 0 || s.pending(a) < 0 || a.standing != stands[p] {
			return fmt.Errorf("player %d has %+v, and %d standing sigils", p, *a, stands[p])
		}
	}
	switch held := balances + s.unclaimed + s.chest + s.totals.Operations + s.pool.Units + s.traders; {
	case held != s.issued:
		return fmt.Errorf("%d units are held, and %d were issued", held, s.issued)
	case pending != s.unclaimed || all != s.standing:
		return fmt.Errorf("%d is pending on %d sigils, and %d unclaimed on %d", pending, all, s.unclaimed, s.standing)
	case s.chest < 0 || s.traders < 0 || s.pool.Units <= 0 || s.pool.Tokens <= 0 || s.pool.Tokens > maxTokens || s.issued > game.MaxSeed:
		return fmt.Errorf("out of bounds: chest %d, traders %d, pool %+v, issued %d", s.chest, s.traders, s.pool, s.issued)
	}
	return nil
}

// auditUntil lets each thing that is due happen alone, and audits after it.
func (s *state) auditUntil(t int64) error {
	for s.settlement == nil && s.nextEvent() <= t {
		s.catchUp(s.nextEvent())
		if err := s.audit(); err != nil {
			return fmt.Errorf("at %d: %w", s.now, err)
		}
	}
	return nil
}

func TestMoneyIsConservedAfterEveryEvent(t *testing.T) {
	made := map[string]int{}
	cards, openings := critters.Cards(), []string{"", "123456789 9000000001 999999999999999", "1000000000000000 1 1"}
	for seed := range 12 {
		random := game.SplitMix64(seed)
		options := game.Options{
			"card": cards[seed%len(cards)].Name, "opening": openings[seed/4], "crowd": random.Below(60), "fees": random.Below(ETH),
		}
		s := begin(t, options, "0 0 join, 0 1 join, 0 2 join 5000000000 70000000000000")
		for now := int64(0); now < Length; now += int64(random.Below(3 * Hour)) {
			if err := s.auditUntil(now); err != nil {
				t.Fatalf("%v: %v", options, err)
			}
			seat := game.Seat(random.Below(3))
			move, issued, before := anyMove(s.View(seat).(View), &random), s.issued, s.clone()
			if s.Apply(game.Move(now, seat, move)) == nil {
				made[split(move)[0]]++
			} else if !reflect.DeepEqual(s, before) {
				t.Fatalf("%v: the refusal of %q changed the season", options, move)
			}
			if err := s.audit(); err != nil || s.issued != issued {
				t.Fatalf("%v: %q at %d issued %d: %v", options, move, now, s.issued-issued, err)
			}
		}
		if err := s.auditUntil(Length); err != nil || s.unclaimed != 0 {
			t.Fatalf("%v: %d is left unclaimed: %v", options, s.unclaimed, err)
		}
	}
	for verb := range forms {
		if made[verb] == 0 {
			t.Errorf("no %s was ever made, of %v", verb, made)
		}
	}
}

// As a group, players get back 0.828 of what they spent on sigils, and the fees. The rest
// is 0.9 of the opening chest, less a tenth of the tribute and fees that fell to the chest.
func TestTheGroupsReturn(t *testing.T) {
	const opening = 40_000_000
	for _, fees := range []int{0, ETH / 20} {
		s := begin(t, game.Options{"crowd": 300, "fees": fees, "opening": fmt.Sprint(opening, " 10000000000 1000000000000000")}, "")
		if err := s.auditUntil(Length); err != nil {
			t.Fatal(err)
		}
		sigils, creator, cells := float64(s.totals.Sigils), float64(s.totals.Fees), float64(s.totals.Cells)
		fell := 0.45*sigils + creator - float64(s.totals.Tribute)
		want := 0.828*sigils + creator - cells + 0.9*opening - 0.1*fell - sigils
		var net int64
		for _, row := range s.standings() {
			net += row.Net
		}
		// Rounding gives the chest under 2 units a sale, and keeps under 1 from each player.
		if off := float64(net) - want; off < -float64(len(s.simulated)+1) || off > 2*Sites || net != s.settlement.Returned-s.totals.Sigils-s.totals.Cells {
			t.Errorf("fees %d: the group gained %d, want %.0f", fees, net, want)
		}
	}
}

func TestFreakOpeningsOverflowNothing(t *testing.T) {
	for _, opening := range []string{"0 1 4000000000000000000", "0 1125899906842624 1", "1125899906842623 1 1"} {
		s := begin(t, game.Options{"opening": opening, "crowd": 600, "arrivals": Late, "fees": ETH}, "")
		if err := s.auditUntil(Length); err != nil {
			t.Errorf("%s: %v", opening, err)
		}
	}
}

func FuzzAction(f *testing.F) {
	for _, action := range []string{"14400 1 repair 265", "9 0 ram S 125 131 400000", "9 2 join 5 6", "9 0 sell 1000000 3", "99999999 wait"} {
		f.Add("", action)
	}
	f.Add("7 8 9;100000000 6", "9 0 buy 50")
	f.Fuzz(func(t *testing.T, opening, action string) {
		p, err := Definition().New(game.Options{"opening": opening}, 7)
		if err != nil {
			return
		}
		s := must(start(p.Record().Options, 7))
		for _, action := range []string{"0 0 join", "0 1 join", "0 0 plant 264", "0 1 plant 265", "0 0 ram N 137 147", "0 0 buy 100", action} {
			if err := s.Apply(action); code(err) == "failed" {
				t.Fatalf("%q: %v", action, err)
			}
			if err := s.audit(); err != nil {
				t.Fatalf("%q: %v", action, err)
			}
		}
	})
}
