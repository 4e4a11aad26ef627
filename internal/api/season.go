package api

// The types of command that only a season takes.
const (
	// Start ends a fast season's wait for friends.
	Start = "start"
	// Continue opens the season that follows a fast one that has ended.
	Continue = "continue"
)

// Season is what a season's snapshot has beside a table's.
type Season struct {
	// Fast is false for the server's own long season.
	Fast bool `json:"fast"`
	// Number counts the seasons of the run from 1.
	Number int `json:"number"`
	// Names are the players', by seat.
	Names []string `json:"names"`
	// Speed is the game's seconds in a real one.
	Speed float64 `json:"speed"`
	// ElapsedMs is the real time since the start. It is negative before, and stops at the end.
	ElapsedMs int64 `json:"elapsedMs"`
	// LengthMs is the real time from the start to the settlement.
	LengthMs int64 `json:"lengthMs"`
	// Previous and Next are the ids of the run's neighbouring seasons, or null.
	Previous *string `json:"previous"`
	Next     *string `json:"next"`
}

// Seasons answers GET /seasons.
type Seasons struct {
	// Open is the id of the long season that is being played.
	Open string `json:"open"`
	// Own lists the latest seasons in which the guest has a seat, the last taken first.
	Own []SeasonSummary `json:"own"`
	// FastMs is how long a fast season lasts on this server.
	FastMs int64 `json:"fastMs"`
}

// SeasonSummary is a season as a list shows it.
type SeasonSummary struct {
	ID    string `json:"id"`
	Fast  bool   `json:"fast"`
	Phase string `json:"phase"`
	// Host says whether the guest opened it.
	Host      bool  `json:"host"`
	StartedAt int64 `json:"startedAt"`
	EndsAt    int64 `json:"endsAt"`
}
