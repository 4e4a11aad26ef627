package automaton

import (
	"context"
	"math"
	"sort"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/study"
)

// PriceCurve is the price of a sigil through two days of evenly spaced sales.
type PriceCurve struct {
	// Prices holds what a buyer would pay at each whole hour.
	Prices []int64 `json:"prices"`
	// Limit is what they tend to, or 0 if they have no limit.
	Limit float64 `json:"limit"`
	// SoldOut is the hour by which a real board would have no site left.
	SoldOut float64 `json:"soldOut"`
}

func priceCurve(_ context.Context, salesAnHour int64) (PriceCurve, error) {
	if salesAnHour < 1 || salesAnHour > 100 {
		return PriceCurve{}, game.Refuse("failed", "%d is not from 1 to 100 sales an hour", salesAnHour)
	}
	p := PriceCurve{SoldOut: season.Sites / float64(salesAnHour)}
	if limit := season.SteadyPrice(float64(salesAnHour)); !math.IsInf(limit, 1) {
		p.Limit = limit
	}
	curve := season.Curve{Level: season.Floor}
	for sale := range 48*salesAnHour + 1 {
		t := sale * season.Hour / salesAnHour
		price := curve.At(t)
		if curve = season.Sale(t, price); sale%salesAnHour == 0 {
			p.Prices = append(p.Prices, price)
		}
	}
	return p, nil
}

// Flow is where one payment has gone by the end of its season.
type Flow struct {
	Price      int64 `json:"price"`
	Tribute    int64 `json:"tribute"`
	Chest      int64 `json:"chest"`
	Burn       int64 `json:"burn"`
	Operations int64 `json:"operations"`
	// The chest is divided into what settlement pays out and what it carries to the next season.
	Pot     int64 `json:"pot"`
	Carried int64 `json:"carried"`
	// Returned is what reaches players: the tribute and the pot.
	Returned int64 `json:"returned"`
}

type payment struct {
	Price int64 `json:"price"`
	// Alone says that nobody else has a standing sigil.
	Alone bool `json:"alone"`
}

func flow(_ context.Context, p payment) (Flow, error) {
	split := season.SplitOf(p.Price)
	f := Flow{Price: p.Price, Tribute: split.Tribute, Chest: split.Chest, Burn: split.Burn, Operations: split.Operations}
	if p.Alone {
		f.Tribute, f.Chest = 0, f.Chest+f.Tribute
	}
	f.Pot = season.Pot(f.Chest)
	f.Carried, f.Returned = f.Chest-f.Pot, f.Tribute+f.Pot
	return f, nil
}

// Sample is one simulated season of the study that "tabletope season simulate" makes.
type Sample struct {
	Crowd    int   `json:"crowd"`
	Fees     int64 `json:"fees"`
	Planters int   `json:"planters"`
	Losers   int   `json:"losers"`
	// Seasons is the size of the study. Each Round of them in a row is a fair sample.
	Seasons int `json:"seasons"`
	Round   int `json:"round"`
}

func simulatedSeason(_ context.Context, index int) (Sample, error) {
	plan := study.Published()
	trials := plan.Trials()
	if index < 0 || index >= len(trials) {
		return Sample{}, game.Refuse("failed", "the study has no season %d", index)
	}
	trial := trials[index]
	tally, err := trial.Play()
	return Sample{
		Crowd: trial.Crowd, Fees: trial.Fees, Planters: tally.Planters, Losers: tally.Losers,
		Seasons: len(trials), Round: len(trials) / plan.Runs,
	}, err
}

// Weather is what some net selling brings.
type Weather struct {
	Rams int `json:"rams"`
	// Steps holds the least selling that brings one ram, two and so on.
	Steps []int `json:"steps"`
	Ram   Cells `json:"ram"`
}

func weather(_ context.Context, selling int64) (Weather, error) {
	const flood = 2 * season.ETH
	w := Weather{Rams: season.Rams(selling)}
	for rams := range season.Rams(flood) {
		w.Steps = append(w.Steps, sort.Search(flood, func(s int) bool { return season.Rams(int64(s)) > rams }))
	}
	card := critters.Critters()
	ram := card.Ram[critters.South]
	t := newTorus(ram.Width(), ram.Height(), card.Rule)
	t.stamp(0, 0, ram)
	w.Ram = cellsOf(t.Board)
	return w, nil
}
