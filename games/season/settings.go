package season

import "github.com/tabletope/tabletope/game"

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

func options(cards []string) []game.Option {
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
