package api

import "github.com/tabletope/tabletope/game"

// The sizes of a page.
const (
	LobbyPageSize   = 8
	HistoryPageSize = 5
	MaxPageSize     = 50
)

// Query chooses a page of the lobby or of a guest's history.
type Query struct {
	// Page counts from 1, the default.
	Page int `json:"page,omitzero"`
	// PageSize is cut down to [MaxPageSize].
	PageSize int    `json:"pageSize,omitzero"`
	Game     string `json:"game,omitempty"`
	Surface  string `json:"surface,omitempty"`
	// Topology is another name for Surface.
	Topology string `json:"topology,omitempty"`
}

// Page answers GET /lobby and GET /history.
type Page struct {
	// Matches is empty on a page beyond the last.
	Matches  []Summary `json:"matches"`
	Page     int       `json:"page"`
	PageSize int       `json:"pageSize"`
	// Total counts the entries that pass the filters, on all pages.
	Total int `json:"total"`
	// Pages is the number of the last page, and at least 1.
	Pages int `json:"pages"`
}

// Summary is one round of a match, as a list shows it.
type Summary struct {
	ID         string       `json:"id"`
	Round      int          `json:"round"`
	Game       string       `json:"game"`
	Options    game.Options `json:"options"`
	Visibility string       `json:"visibility"`
	Phase      string       `json:"phase"`
	// Names are the players', by seat. A free seat's is empty.
	Names []string `json:"names"`
	// Levels are by seat too, as in [Player], and absent unless the computer has a seat of its own.
	Levels []int `json:"levels,omitempty"`
	// Seat is the viewer's in a history, and null in the lobby.
	Seat   game.Seat    `json:"seat"`
	Clock  *TimeControl `json:"clock"`
	Result *game.Result `json:"result"`
	// CreatedAt is when the table was opened, or the rematch agreed.
	CreatedAt int64  `json:"createdAt"`
	EndedAt   *int64 `json:"endedAt"`
}
