package diagram

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Setup is an arrangement of men, which may break the rules. Directions are
// numbered as in a [Layout].
type Setup struct {
	Men []Man `json:"men"`
	// Hands holds each seat's captured men, in a game that has drops.
	Hands  [][]Held  `json:"hands"`
	ToMove game.Seat `json:"toMove"`
	// Castling holds the letters of the castling rights, as in a FEN.
	Castling string `json:"castling"`
}

// Man is a piece on a square.
type Man struct {
	Cell surface.Cell `json:"cell"`
	Seat game.Seat    `json:"seat"`
	Figure
}

// Figure is what a man is, whoever owns it.
type Figure struct {
	// Role is its English name in lower case, as it would be unpromoted in shogi.
	Role     string `json:"role"`
	Promoted bool   `json:"promoted,omitzero"`
	// Facing is the direction in which a shogi piece points.
	Facing int `json:"facing,omitzero"`
}

// Held is a kind of piece in a hand.
type Held struct {
	Role  string `json:"role"`
	Count int    `json:"count"`
}

// Tableau is a position of chess or shogi, with all that can be done in it.
type Tableau struct {
	Setup
	// Position is the FEN or SFEN.
	Position string `json:"position"`
	// Moves are the legal ones, and Last is the one just played.
	Moves []Move `json:"moves"`
	Last  *Move  `json:"last"`
	// Checks holds each route by which a man attacks the king of the seat to move.
	Checks [][]Step `json:"checks"`
	// FirstSeat made the first move, which is move FirstNumber as the game counts them.
	FirstSeat   game.Seat `json:"firstSeat"`
	FirstNumber int       `json:"firstNumber"`
	// Written holds the moves so far as players write them, and Kanji as shogi players do in Japanese.
	Written []string `json:"written"`
	Kanji   []string `json:"kanji,omitempty"`
}

// Move is an action as the board shows it. Those that share From and To, and
// for a drop the role, differ in Becomes, and the player has to choose.
type Move struct {
	Action string `json:"action"`
	// From is -1 for a drop.
	From surface.Cell `json:"from"`
	To   surface.Cell `json:"to"`
	// Becomes is the man as it will stand on To.
	Becomes Figure `json:"becomes"`
	// Routes holds every way by which it gets there.
	Routes [][]Step `json:"routes"`
}

// Step is a route passing through a cell's centre: in from one direction, which
// is nil at its start, and out by another, which is nil at its end.
type Step struct {
	Cell surface.Cell `json:"cell"`
	From *int         `json:"from"`
	To   *int         `json:"to"`
}

// StepsOf spells out routes cell by cell.
func StepsOf(board *surface.Board, routes []surface.Route) [][]Step {
	all := make([][]Step, len(routes))
	for i, route := range routes {
		at := Step{Cell: route.From}
		for _, d := range route.Steps {
			at.To = new(int(d))
			all[i] = append(all[i], at)
			next, heading := board.Step(at.Cell, d)
			at = Step{Cell: next, From: new(int(heading.Reverse()))}
		}
		all[i] = append(all[i], at)
	}
	return all
}
