package season

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strconv"
	"testing"
)

// vectors decodes one section of the worked examples.
func vectors[T any](t *testing.T, section string) (cases T) {
	t.Helper()
	var file map[string]json.RawMessage
	if err := json.Unmarshal(must(os.ReadFile("testdata/vectors.json")), &file); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(file[section], &cases); err != nil {
		t.Fatalf("%s: %v", section, err)
	}
	return cases
}

var names = []string{"ann", "bo", "cy"}

const threeJoin = "0 0 join, 0 1 join, 0 2 join"

func TestConstantVectors(t *testing.T) {
	if vectors[int64](t, "p0") != Floor || vectors[int64](t, "c0") != Defaults().Cell || vectors[string](t, "decay_constant") != strconv.FormatInt(decay, 10) {
		t.Error("a constant differs")
	}
	critical := vectors[float64](t, "critical_sales_per_hour")
	if math.IsInf(SteadyPrice(critical-1e-6), 1) || !math.IsInf(SteadyPrice(critical+1e-6), 1) {
		t.Errorf("the price does not lose its limit at %v sales an hour", critical)
	}
}

func TestSiteVectors(t *testing.T) {
	for _, c := range vectors[[]struct{ Site, Y, X int }](t, "sites") {
		if y, x := Anchor(c.Site); y != c.Y || x != c.X {
			t.Errorf("%+v: got (%d, %d)", c, y, x)
		}
	}
	outer := Ratio{}
	for site := range Sites {
		outer.count(onOuterRing(site))
	}
	if outer.Part != 120 {
		t.Errorf("the outer ring has %d sites", outer.Part)
	}
}

func TestPriceVectors(t *testing.T) {
	for _, c := range vectors[[]struct {
		Level           int64 `json:"p_s"`
		SoldAt          int64 `json:"t_s"`
		Next            int64 `json:"next_p_s"`
		T, Chest, Price int64
		Standing        int
	}](t, "price") {
		price := sigilPrice(Curve{c.Level, c.SoldAt}, c.T, c.Chest, c.Standing)
		if next := Sale(c.T, price); price != c.Price || next != (Curve{c.Next, c.T}) {
			t.Errorf("%+v: got %d, then %v", c, price, next)
		}
	}
}

func TestSteadyPriceVectors(t *testing.T) {
	for _, c := range vectors[[]struct {
		Rate    float64 `json:"sales_per_hour"`
		Apart   int64   `json:"seconds_apart"`
		Last    int64   `json:"last_price_paid"`
		Sales   int64
		Formula *float64
	}](t, "steady_price") {
		curve, price := Curve{Level: Floor}, int64(0)
		for sale := range c.Sales {
			price = curve.At(sale * c.Apart)
			curve = Sale(sale*c.Apart, price)
		}
		limit := SteadyPrice(c.Rate)
		if price != c.Last || math.IsInf(limit, 1) != (c.Formula == nil) || c.Formula != nil && math.Abs(limit / *c.Formula - 1) > 1e-9 {
			t.Errorf("%+v: paid %d, tending to %v", c, price, limit)
		}
	}
}

func TestSplitVectors(t *testing.T) {
	for _, c := range vectors[[]struct {
		Price int64
		Split
	}](t, "split") {
		if got := SplitOf(c.Price); got != c.Split {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestTributeVectors(t *testing.T) {
	s := begin(t, nil, threeJoin)
	for i, c := range vectors[[]struct {
		Op, Player           string
		Amount, A, Chest     int64
		Standing, D, Pending map[string]int64
	}](t, "tribute") {
		a := &s.people[max(0, slices.Index(names, c.Player))]
		before := a.balance
		map[string]func(){
			"fee": func() { s.collect(c.Amount) }, "buy": func() { s.buySigil(a, c.Amount) }, "claim": func() { s.claim(a) },
			"crack": func() { s.stand(a, -1) }, "repair": func() { s.stand(a, 1) },
		}[c.Op]()
		if s.perSigil != c.A || s.chest != c.Chest || c.Op == "claim" && a.balance-before != c.Amount {
			t.Errorf("step %d: A is %d, the chest %d, and the balance changed by %d", i, s.perSigil, s.chest, a.balance-before)
		}
		for p, a := range s.players {
			if name := names[p]; int64(a.standing) != c.Standing[name] || a.debt != c.D[name] || s.pending(a) != c.Pending[name] {
				t.Errorf("step %d: %s has %+v", i, name, *a)
			}
		}
	}
}

func TestSettlementVectors(t *testing.T) {
	for _, c := range vectors[[]struct {
		Name         string
		Chest, Carry int64
		Sigils       []struct {
			Owner, State string
			Site, M      int
		} `json:"sigils_oldest_first"`
		Falls    [][]int        `json:"falls_by_bell"`
		Captured []int          `json:"m_after"`
		Weights  map[string]int `json:"half_weights"`
		Payouts  map[string]int64
	}](t, "settlement") {
		s := begin(t, nil, threeJoin)
		s.chest = c.Chest
		for _, g := range c.Sigils {
			s.add(sigil{site: g.Site, owner: Player(slices.Index(names, g.Owner)), captured: g.M, condition: condition(g.State[0])})
		}
		for _, falls := range c.Falls {
			for _, i := range falls {
				s.sigils[i].condition = ruin
			}
			for _, i := range falls {
				capture(s.sigils, i)
			}
		}
		s.settle()
		if got := s.columns().Captured; !slices.Equal(got, c.Captured) || s.settlement.Carried != c.Carry {
			t.Errorf("%s: captured %v, carried %d", c.Name, got, s.settlement.Carried)
		}
		for _, row := range s.standings() {
			name, gain := names[row.Player], s.people[row.Player].balance-s.Grant
			if row.Weight != c.Weights[name] || gain != c.Payouts[name] || row.Share != gain || row.Net != gain {
				t.Errorf("%s: %s gained %d, and stands at %+v", c.Name, name, gain, row)
			}
		}
	}
}

func TestWeatherVectors(t *testing.T) {
	for _, c := range vectors[[]struct{ S, Rams int64 }](t, "weather") {
		if got := Rams(c.S); int64(got) != c.Rams {
			t.Errorf("%+v: got %d", c, got)
		}
	}
	for _, c := range vectors[[]struct {
		Key                      uint64
		Bell, Ram, Attempt, Y, X int
		Piece                    string
	}](t, "weather_draws") {
		s := begin(t, nil, "")
		s.key = c.Key
		if m := s.entry(c.Bell, c.Ram, c.Attempt); m.verb+"-"+directions[m.direction] != c.Piece || m.y != c.Y || m.x != c.X {
			t.Errorf("%+v: got %+v", c, m)
		}
	}
}

// The trades are a record's own moves, so that the bells between them are the rules' own too.
func TestMarketVectors(t *testing.T) {
	market := vectors[struct {
		Trades []struct {
			Op                 string
			Time               int64 `json:"t"`
			T                  Tokens
			In, Out, Fee, E, G int64
		}
		Bells []struct {
			Bell, Rams int
			M, S       int64
		}
	}](t, "market")
	s, trades := begin(t, nil, "0 0 join 1000000000 0"), market.Trades
	for _, b := range market.Bells {
		for ; len(trades) > 0 && trades[0].Time < int64(b.Bell)*BellEvery; trades = trades[1:] {
			c, before, fees, tokens := trades[0], s.people[0].purse, s.totals.Fees, s.pool.Tokens
			var out int64
			if c.Op == "game_buy" {
				s.burn(c.In)
				out = int64(tokens - s.pool.Tokens)
			} else {
				play(t, s, strconv.FormatInt(c.Time, 10)+" 0 "+c.Op+" "+strconv.FormatInt(c.In, 10))
				out = max(s.people[0].balance-before.balance, int64(s.people[0].tokens-before.tokens))
			}
			if out != c.Out || s.totals.Fees-fees != c.Fee || s.pool != (Pool{c.E, c.T}) || s.totals.Burned != c.G {
				t.Errorf("%+v: got %d, and then %+v, %+v", c, out, s.pool, s.totals)
			}
		}
		forecast := s.forecast()
		play(t, s, bell(b.Bell))
		if mean := s.gauge.means[bellsADay-1]; mean != b.M || forecast.Selling != b.S || forecast.Rams[0] != b.Rams || len(s.last.Rams) != b.Rams {
			t.Errorf("%+v: the mean is %d, the forecast was %+v, and %v came", b, mean, forecast, s.last.Rams)
		}
	}
}

func TestCellPriceVectors(t *testing.T) {
	for _, c := range vectors[[]struct {
		C, Next int64
		Used    int
	}](t, "cell_price") {
		if got := nextCellPrice(c.C, Defaults().Cell, c.Used); got != c.Next {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
