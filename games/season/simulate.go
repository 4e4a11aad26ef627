package season

import "github.com/tabletope/tabletope/game"

// Ratio is a part of a whole, kept as counts so that seasons can be pooled.
type Ratio struct {
	Part  int `json:"part"`
	Whole int `json:"whole"`
}

func (r *Ratio) count(isPart bool) {
	if r.Whole++; isPart {
		r.Part++
	}
}

// Tally is what came of some simulated seasons.
type Tally struct {
	Seasons int `json:"seasons"`
	// Planters counts the players who got a sigil, and Losers those of them who ended with less.
	Planters int `json:"planters"`
	Losers   int `json:"losers"`
	// ShutOut is of all who arrived.
	ShutOut Ratio `json:"shutOut"`
	// These are the ruins at the end, among the sigils of players who repair, and of those who
	// do not: all, those of the two outermost rings of plots, and the rest.
	Tended   Ratio `json:"tended"`
	Untended Ratio `json:"untended"`
	Outer    Ratio `json:"outer"`
	Inner    Ratio `json:"inner"`
	// Survivors stood at the end, of those that stood when the siege began.
	Survivors Ratio `json:"survivors"`
	// FalseDeaths are the ruins that would have passed the next census.
	FalseDeaths Ratio `json:"falseDeaths"`
}

func (t *Tally) ratios() []*Ratio {
	return []*Ratio{&t.ShutOut, &t.Tended, &t.Untended, &t.Outer, &t.Inner, &t.Survivors, &t.FalseDeaths}
}

// Add pools another tally with t.
func (t *Tally) Add(other Tally) {
	t.Seasons += other.Seasons
	t.Planters += other.Planters
	t.Losers += other.Losers
	parts := other.ratios()
	for i, r := range t.ratios() {
		r.Part += parts[i].Part
		r.Whole += parts[i].Whole
	}
}

// Simulate plays the season that nobody joins, and tallies its simulated players.
func Simulate(options game.Options, seed uint64) (Tally, error) {
	p, err := Definition().New(options, seed)
	if err != nil {
		return Tally{}, err
	}
	s, err := start(p.Record().Options, seed)
	if err != nil {
		return Tally{}, err
	}
	s.catchUp(s.siege())
	besieged := s.clone().sigils
	s.catchUp(Length)

	// One more census tells which of the last ruins were mistaken.
	after := s.clone()
	after.rung++
	after.census()

	t := Tally{Seasons: 1, Planters: s.settlement.Planters, Losers: s.settlement.Losers}
	t.ShutOut = Ratio{s.Crowd - t.Planters, s.Crowd}
	for i, g := range s.sigils {
		lost := g.condition == ruin
		switch {
		case s.account(g.owner).tends:
			t.Tended.count(lost)
		case onOuterRing(g.site):
			t.Outer.count(lost)
		default:
			t.Inner.count(lost)
		}
		if besieged[i].condition == standing {
			t.Survivors.count(g.condition == standing)
		}
		if lost {
			t.FalseDeaths.count(after.sigils[i].mistaken)
		}
	}
	t.Untended = Ratio{t.Outer.Part + t.Inner.Part, t.Outer.Whole + t.Inner.Whole}
	return t, nil
}
