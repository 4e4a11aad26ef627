package automaton

import (
	"fmt"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// maxSide is the longest side of a board in the browser.
const maxSide = 2048

// Board is the whole state of the automaton. The page sends it back with each call, so the worker keeps none.
type Board struct {
	Cells      Cells         `json:"cells"`
	Generation int           `json:"generation"`
	Edge       critters.Edge `json:"edge"`
	Rule       string        `json:"rule"`

	// The rest is for the page to show, and is never read.
	Frame         int    `json:"frame"`
	Population    int    `json:"population"`
	RawPopulation int    `json:"rawPopulation"`
	Fingerprint   string `json:"fingerprint"`
}

func describe(b *critters.Board) Board {
	described := Board{
		Cells: cellsOf(b), Generation: b.Generation(), Edge: b.Edge(), Rule: b.Rule().String(),
		Population: b.Population(), Fingerprint: fmt.Sprintf("%016x", b.Fingerprint()),
	}
	if b.Edge() == critters.Frame {
		described.Frame = critters.FrameWidth
	}
	described.RawPopulation = described.Population
	if complemented(b) {
		described.RawPopulation = b.Width()*b.Height() - described.Population
	}
	return described
}

// complemented reports whether the display is now the opposite of the raw state.
func complemented(b *critters.Board) bool { return b.Generation()&1 == 1 && b.Rule()[0] != 0 }

func (b Board) open() (*critters.Board, error) {
	opened, err := emptyBoard(b.Cells.Width, b.Cells.Height, b.Edge, b.Rule)
	if err != nil {
		return nil, err
	}
	opened.SetGeneration(b.Generation)
	return opened, opened.SetBits(b.Cells.Bits)
}

func emptyBoard(width, height int, edge critters.Edge, ruleName string) (*critters.Board, error) {
	if max(width, height) > maxSide {
		return nil, game.Refuse("too_large", "%dx%d is over the limit of %d a side", width, height, maxSide)
	}
	rule, err := critters.ParseRule(ruleName)
	if err != nil {
		return nil, err
	}
	return critters.NewBoard(width, height, edge, rule)
}
