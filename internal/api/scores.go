package api

import "github.com/tabletope/tabletope/game"

// RunRequest is the body of POST /runs.
type RunRequest struct {
	Record game.Record `json:"record"`
	// Day is the date on which a daily was started, and absent or null for open play.
	Day *string `json:"day,omitempty"`
}

// RunReceipt answers POST /runs.
type RunReceipt struct {
	Points Placing `json:"points"`
	Length Placing `json:"length"`
}

// Placing is how a run fared on one board.
type Placing struct {
	// Value is what the replay gave.
	Value int64 `json:"value"`
	// Row is the guest's best of the daily, or of today's open play, which may be
	// an earlier run. It is null if that is beyond the places kept.
	Row *ScoreRow `json:"row"`
}

// ScoreQuery names a table. An empty field takes the first value listed.
type ScoreQuery struct {
	// Source is "guests" or "network".
	Source string `json:"source"`
	// Board is "daily" or "open".
	Board string `json:"board"`
	// Day is a daily's date, today's unless given, and empty for open play.
	Day string `json:"day"`
	// Mode is "whole" or "front".
	Mode string `json:"mode"`
	// By is "points" or "length".
	By string `json:"by"`
	// Period is "all", "week" or "today".
	Period string `json:"period"`
	// DID is the account whose row on the network is the asker's own.
	DID string `json:"did"`
}

// The states of the network's boards.
const (
	NetworkOff     = "off"
	NetworkLive    = "live"
	NetworkOffline = "offline"
)

// ScoreTable answers GET /scores.
type ScoreTable struct {
	Query ScoreQuery `json:"query"`
	// Rows are the first places, and then the asker's own if that is lower.
	Rows []ScoreRow `json:"rows"`
	// Network is "off", "live" or "offline", whichever source was asked for.
	Network string `json:"network"`
}

// ScoreRow is one player's best on a table.
type ScoreRow struct {
	Rank int `json:"rank"`
	// Name is a guest's name, or an account's handle, or failing that its DID.
	Name string `json:"name"`
	// DID is absent for a guest.
	DID       string `json:"did,omitempty"`
	Own       bool   `json:"own"`
	Value     int64  `json:"value"`
	Steps     int    `json:"steps"`
	Longest   int    `json:"longest"`
	Cuts      int    `json:"cuts"`
	CreatedAt int64  `json:"createdAt"`
	// Run is the id for GET /runs/{id} if the row is verified, and otherwise null.
	Run *string `json:"run"`
}
