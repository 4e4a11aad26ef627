package season

import (
	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// Settings are a season's options, all but its opening, under the same names.
type Settings struct {
	// Card names the rule card.
	Card string `json:"card"`
	// Players limits the seats. Sigils and Moves limit what each may buy and make.
	Players int `json:"players"`
	Sigils  int `json:"sigils"`
	Moves   int `json:"moves"`
	// Crowd is the number of simulated players, and Arrivals the curve by which they come.
	Crowd    int    `json:"crowd"`
	Arrivals string `json:"arrivals"`
	// Fees is the creator fee that simulated traders bring in a day.
	Fees int64 `json:"fees"`
	// Grant is what a new player joins with, and Cell the lowest price of a cell.
	Grant int64 `json:"grant"`
	Cell  int64 `json:"cell"`
	// Posts limits the posts that a player places between two bells.
	Posts int `json:"posts"`
	// Reach is how far a piece may be from its player's sigil, and Clearance how near to a live cell.
	Reach     int `json:"reach"`
	Clearance int `json:"clearance"`
	// Siege is the number of days that the siege lasts.
	Siege int `json:"siege"`
}

// The curves by which simulated players arrive, over the days before the siege.
const (
	// Rush is exponential, with a mean of one day.
	Rush = "rush"
	// Steady is uniform.
	Steady = "steady"
	// Middle and Late are triangular, and peak half way and at the end.
	Middle = "middle"
	Late   = "late"
)

func options() []game.Option {
	var cards []string
	for _, card := range critters.Cards() {
		cards = append(cards, card.Name)
	}
	return []game.Option{
		{Name: "card", Default: cards[0], Choices: cards},
		{Name: "players", Default: 600, Min: 1, Max: 5000},
		{Name: "sigils", Default: 16, Min: 1, Max: Sites},
		{Name: "moves", Default: 300, Min: 1, Max: 100_000},
		{Name: "crowd", Default: 0, Min: 0, Max: 2000},
		{Name: "arrivals", Default: Steady, Choices: []string{Rush, Steady, Middle, Late}},
		{Name: "fees", Default: 0, Min: 0, Max: ETH},
		{Name: "grant", Default: ETH / 10, Min: 0, Max: ETH},
		{Name: "cell", Default: 50_000, Min: 1, Max: 1_000_000},
		{Name: "posts", Default: 2, Min: 0, Max: 16},
		{Name: "reach", Default: 30, Min: 6, Max: Side},
		{Name: "clearance", Default: 2, Min: 1, Max: 4},
		{Name: "siege", Default: 2, Min: 0, Max: 7},
		{Name: "opening", Default: ""},
	}
}

// Defaults returns the settings of a season with no options.
func Defaults() Settings {
	complete := game.Options{}
	for _, option := range options() {
		complete[option.Name] = option.Default
	}
	return settingsOf(complete)
}

func settingsOf(complete game.Options) Settings {
	number := func(name string) int { return complete[name].(int) }
	return Settings{
		Card: complete["card"].(string), Players: number("players"), Sigils: number("sigils"), Moves: number("moves"),
		Crowd: number("crowd"), Arrivals: complete["arrivals"].(string), Fees: int64(number("fees")),
		Grant: int64(number("grant")), Cell: int64(number("cell")), Posts: number("posts"),
		Reach: number("reach"), Clearance: number("clearance"), Siege: number("siege"),
	}
}

// mostMoves is the part of a record that joins and moves may fill. The rest is kept for waits.
const mostMoves = 190_000

func (s *Settings) check() error {
	if s.Players*(s.Moves+1) > mostMoves {
		return game.Refuse("bad_option", "%d players with a join and %d moves each could overfill a record, which has room for %d", s.Players, s.Moves, mostMoves)
	}
	return nil
}

// spareWaits is the number of waits that may ring no bell. With it, a record always has room to settle.
func (s *Settings) spareWaits() int { return game.MaxActions - Bells - s.Players*(s.Moves+1) }

// siege is the time at which the siege begins.
func (s *Settings) siege() int64 { return Length - int64(s.Siege)*Day }
