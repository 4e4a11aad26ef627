// Package why explains the last move of a game on a grid: what it did, by which
// path, and where that path crossed a seam. It states facts, in no language and
// for no orientation, and gives no opinion of a move.
package why

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// Explanation is all that there is to say of one move.
type Explanation struct {
	// Findings is empty before the first move, and after an action that changed nothing on the board.
	Findings []Finding `json:"findings"`
	// Lead is the index of the finding to show first.
	Lead int `json:"lead"`
	// Surprising says that a win, a check or a capture came by way of a seam.
	Surprising bool `json:"surprising"`
	// Men is what stands on the board after the move. A stone is a man with no role.
	Men []diagram.Man `json:"men"`
}

// Kind is the sort of thing that a [Finding] reports.
type Kind string

// The kinds of gomoku. Man is the stone just played, and Stones are the line's, in the order of its path.
const (
	Five  Kind = "five"
	Line  Kind = "line"  // the longest unbroken line that the stone is in
	Block Kind = "block" // the longest of the other side's that it ends or cuts
	Alone Kind = "alone" // it does neither
)

// The kinds of chess and shogi. Man is the one who goes, as he was where he started, and Target is where he goes.
const (
	Move   Kind = "move"
	Drop   Kind = "drop"
	Castle Kind = "castle" // Rook holds the rook's two squares
	Check  Kind = "check"
	Mate   Kind = "mate"
	Guard  Kind = "guard" // he keeps the mated king from Target, which only a seam lets him do
)

// The kinds of Go. Man is the stone just played, and Stones are the chain's.
const (
	Capture Kind = "capture"
	Atari   Kind = "atari"
	Chain   Kind = "chain" // the one that the stone is in
	Score   Kind = "score"
	// Territory is a counted region that a seam joins. Man has only its owner, and Stones are its points.
	Territory Kind = "territory"
)

// Finding is one thing that a move did.
type Finding struct {
	Kind   Kind         `json:"kind"`
	Man    diagram.Man  `json:"man"`
	Target surface.Cell `json:"target"`
	// Becomes is set if the man arrives promoted, or facing another way.
	Becomes *diagram.Figure `json:"becomes,omitempty"`
	// Taken holds what the move took off the board, where it stood.
	Taken     []diagram.Man  `json:"taken,omitempty"`
	Rook      []surface.Cell `json:"rook,omitempty"`
	Stones    []surface.Cell `json:"stones,omitempty"`
	Liberties []surface.Cell `json:"liberties,omitempty"`
	Count     *diagram.Count `json:"count,omitempty"`
	// Way numbers this route, from 1, among the Ways by which the man does the same thing.
	Way  int `json:"way,omitzero"`
	Ways int `json:"ways,omitzero"`
	// Paths is one line or route, or else a chain's bonds, each starting on a cell that an earlier one has reached.
	Paths     [][]diagram.Step `json:"paths,omitempty"`
	Crossings []Crossing       `json:"crossings,omitempty"`
}

// Explain explains the move that led to a game's view.
func Explain(view any) (Explanation, error) {
	switch v := view.(type) {
	case gomoku.View:
		return ofGomoku(v)
	case chess.View:
		return ofChess(v)
	case shogi.View:
		return ofShogi(v)
	case baduk.View:
		return ofGo(v)
	}
	return Explanation{}, game.Refuse("no_diagram", "this game has no moves on a grid to explain")
}

// explanation leads with a surprise if there is one, and else with the weightiest finding.
func explanation(men []diagram.Man, findings []Finding) Explanation {
	e := Explanation{Men: men, Findings: append([]Finding{}, findings...)}
	checks := slices.ContainsFunc(findings, func(f Finding) bool { return f.Kind == Check || f.Kind == Mate })
	best := 0
	for i, f := range findings {
		weight := 0
		switch {
		case f.Way > 1: // the first way is the plainest
		case f.Kind == Five, f.Kind == Check, f.Kind == Mate, f.Kind == Capture:
			weight = 3
		case len(f.Taken) > 0, f.Kind == Move && checks:
			weight = 2
		case f.Kind == Guard:
			weight = 1
		}
		if weight > 0 && len(f.Crossings) > 0 {
			weight, e.Surprising = weight+3, true
		}
		if weight > best {
			best, e.Lead = weight, i
		}
	}
	return e
}

func stonesOf(d diagram.Diagram) []diagram.Man {
	men := make([]diagram.Man, len(d.Stones))
	for i, stone := range d.Stones {
		men[i] = diagram.Man{Cell: stone.Cell, Seat: stone.Seat}
	}
	return men
}
