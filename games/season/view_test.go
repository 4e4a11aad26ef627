package season

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/game/gametest"
)

func TestContract(t *testing.T) {
	err := gametest.Check(Definition(), gametest.Hooks{
		Choose: func(view any, random *game.SplitMix64) string {
			v := view.(View)
			move := anyMove(v, random)
			if _, err := must(v.Outlook()).Quote(v.Now, move); err != nil {
				return ""
			}
			return move
		},
		Disguise: func(disguised game.State, _ game.Seat, random *game.SplitMix64) {
			s := disguised.(*state)
			s.key, s.arrivals = random.Uint64(), s.arrivals[:s.arrived]
		},
	})
	if err != nil {
		t.Error(err)
	}
}

var busy = game.Options{"crowd": 100, "arrivals": Rush, "fees": ETH / 4}

func TestAQuoteIsWhatTheRulesThenDo(t *testing.T) {
	s, random := begin(t, busy, "0 0 join, 0 1 join"), game.SplitMix64(1)
	for now := int64(0); now < Length; now += int64(random.Below(2 * Hour)) {
		play(t, s, game.Wait(now))
		seat := game.Seat(random.Below(2))
		v := received(s, seat)
		move, later := anyMove(v, &random), min(now+600, s.nextEvent()-1)
		q, refusal := must(v.Outlook()).Quote(later, move)
		if err := s.Apply(game.Move(later, seat, move)); !reflect.DeepEqual(err, refusal) {
			t.Fatalf("%q at %d: told %v, met %v", move, later, refusal, err)
		}
		after := s.View(seat).(View)
		if refusal == nil && (after.Wallet.Balance != v.Wallet.Balance-q.Cost+q.Units || after.Totals.Fees != v.Totals.Fees+q.Fee ||
			q.Tokens > 0 && after.Wallet.Tokens != v.Wallet.Tokens+q.Tokens) {
			t.Fatalf("%q at %d: told %+v, and %+v became %+v", move, later, q, v.Wallet, after.Wallet)
		}
		now = later
	}
}

func TestASpectatorIsQuotedAsANewcomer(t *testing.T) {
	o := must(received(begin(t, nil, neighbours), game.NoSeat).Outlook())
	if q, err := o.Quote(0, "plant 0"); err != nil || q.Cost != 3_018_027 || q.Split.Tribute != 1_358_112 {
		t.Errorf("got %+v, %v", q, err)
	}
	if q, err := o.Quote(0, "post 121 121"); code(err) != "out_of_reach" || q.Cost != 200_000 {
		t.Errorf("got %+v, %v", q, err)
	}
	if _, err := must(received(begin(t, nil, bell(Bells)), game.NoSeat).Outlook()).Quote(0, "claim"); code(err) != "game_over" {
		t.Errorf("after the end: %v", err)
	}
}

func TestAnchorsAreTheLegalPlaces(t *testing.T) {
	s := begin(t, nil, neighbours+"0 0 plant 511, 0 1 post 121 121")
	o := must(received(s, 0).Outlook())
	var want []critters.Cell
	for at := range Side * Side {
		if s.allows(0, 0, move{verb: glider, direction: critters.West, y: at / Side, x: at % Side}) == nil {
			want = append(want, critters.Cell{Y: at / Side, X: at % Side})
		}
	}
	if got := must(o.Anchors("glider W")); len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %d anchors, want %d", len(got), len(want))
	}
	for _, piece := range []string{"plant", "buy", "ram", "post 1 1", ""} {
		if _, err := o.Anchors(piece); code(err) != "bad_action" {
			t.Errorf("%q: got %v", piece, err)
		}
	}
}

func TestAPreviewIsTheNextBell(t *testing.T) {
	const rammed = "0 0 ram N 137 147, 14400 wait"
	for _, tt := range []struct {
		before, move    string
		cracked, fallen []int
	}{
		{"", "ram N 137 131", []int{264}, nil},
		{"", "glider N 137 131", nil, nil},
		{"0 0 ram N 121 163", "plant 201", nil, nil},
		{"0 0 ram S 137 147", "plant 297", []int{297}, nil},
		{rammed, "", nil, []int{265}},
		{rammed, "repair 265", nil, nil},
	} {
		s := begin(t, game.Options{"reach": 32}, neighbours+tt.before)
		p := must(must(received(s, 1).Outlook()).Preview(tt.move))
		if tt.move != "" {
			play(t, s, game.Move(s.now, 1, tt.move))
		}
		play(t, s, bell(s.rung+1))
		if !p.Start.Equal(must(s.last.Start.Board(s.Card))) || !slices.Equal(p.Cracked, s.last.Cracked) ||
			!slices.Equal(p.Cracked, tt.cracked) || !slices.Equal(p.Fallen, tt.fallen) {
			t.Errorf("%q: previewed cracks %v and falls %v", tt.move, p.Cracked, p.Fallen)
		}
	}
	if _, err := must(received(begin(t, nil, neighbours), 1).Outlook()).Preview("ram N 131 131"); code(err) != "too_close" {
		t.Errorf("a ram on a sigil: %v", err)
	}
}

func TestAViewReplaysTheLastBell(t *testing.T) {
	v := received(begin(t, nil, neighbours+bell(80)), game.NoSeat)
	board := must(v.Last.Start.Board(v.Settings.Card))
	shot := v.Last.Rams[0]
	entered := board.Whole(shot.Y, shot.X, critters.Critters().Ram[slices.Index(directions[:], shot.Direction)])
	if err := board.Step(critters.BellGenerations); err != nil || !entered || !board.Equal(must(v.Cells.Board(v.Settings.Card))) {
		t.Errorf("the ram entered: %v, and the board became\n%s%v", entered, board.RLE(), err)
	}
}

func TestABrokenViewIsRefused(t *testing.T) {
	for i, spoil := range []func(*View){
		func(v *View) { v.Cells = Cells{0x80} },
		func(v *View) { v.Cells = Cells{0} },
		func(v *View) { v.Settings.Card = "" },
		func(v *View) { v.Sigils.Sites[0] = Sites },
		func(v *View) { v.Sigils.States = "s" },
		func(v *View) { v.Pool = Pool{} },
		func(v *View) { v.Prices.Curve.SoldAt = 9 },
	} {
		v := received(begin(t, nil, neighbours), 0)
		spoil(&v)
		if _, err := v.Outlook(); err == nil {
			t.Errorf("view %d is accepted", i)
		}
	}
}

func TestStandingsShowTheLeadersAndThePeople(t *testing.T) {
	s := begin(t, game.Options{"crowd": 100, "fees": ETH / 4}, "0 0 join, 0 1 join, 1209599 wait")
	v := received(s, 1)
	rows, idle := v.Standings, v.Wallet.Standing
	if len(rows) != 22 || rows[19].Player >= 0 || rows[21] != idle || rows[20].Rank != idle.Rank || rows[0].Net < rows[19].Net {
		t.Errorf("got %+v", rows)
	}
	if play(t, s, bell(Bells)); v.Settlement != nil || received(s, 1).Settlement.Key != 7 {
		t.Error("the key must show at settlement, and not before")
	}
}

func TestAWalletTellsWhatTradingGained(t *testing.T) {
	s := begin(t, game.Options{"crowd": 0, "fees": 0}, "0 0 join, 0 1 join, 0 0 plant 264, 0 1 plant 265, 0 1 buy 10000000")
	check := func() {
		// The trade pays 2% on the way in, and would pay 2% of the rest on the way out.
		if idle, trader := received(s, 0).Wallet.Traded, received(s, 1).Wallet.Traded; idle != 0 || trader < -396_001 || trader > -395_999 {
			t.Errorf("settled %t: got %d and %d", s.settlement != nil, idle, trader)
		}
	}
	check()
	play(t, s, bell(Bells))
	check()
}

func TestStandingsAreTheTopOfAFullSort(t *testing.T) {
	s := crowded(t)
	all := slices.SortedFunc(slices.Values(s.standings()), byNet)
	for i := range all {
		all[i].Rank = 1 + slices.IndexFunc(all, func(row Standing) bool { return row.Net == all[i].Net })
	}
	if v := received(s, game.Seat(all[300].Player)); !slices.Equal(v.Standings, all[:20]) || v.Wallet.Standing != all[300] {
		t.Errorf("got %+v and %+v", v.Standings, v.Wallet)
	}
}

// crowded returns a season with every seat and site taken, just before its end.
func crowded(t testing.TB) *state {
	s := begin(t, game.Options{"fees": ETH / 4}, "")
	for seat := range game.Seat(s.Players) {
		if play(t, s, game.Join(0, seat, "")); seat < Sites {
			play(t, s, game.Move(0, seat, fmt.Sprint("plant ", seat*37%Sites)))
		}
	}
	play(t, s, game.Wait(Length-1))
	return s
}

func TestAViewIsSmall(t *testing.T) {
	if size := len(must(json.Marshal(crowded(t).View(0)))); size > 20<<10 {
		t.Errorf("a full season's view is %d bytes", size)
	}
}

func BenchmarkMove(b *testing.B) {
	s := crowded(b)
	for b.Loop() {
		if err := s.Clone().Apply(game.Move(s.now, 0, "buy 1000")); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkView(b *testing.B) {
	s, size := crowded(b), 0
	for b.Loop() {
		size = len(must(json.Marshal(s.View(0))))
	}
	b.ReportMetric(float64(size), "bytes")
}
