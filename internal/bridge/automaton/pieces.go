package automaton

import (
	"context"

	"github.com/tabletope/tabletope/critters"
)

// CardPieces is a rule card, as the sandbox's palette needs it.
type CardPieces struct {
	Name   string  `json:"name"`
	Rule   string  `json:"rule"`
	Pieces []Piece `json:"pieces"`
}

// Piece is one of a card's pieces, facing one way.
type Piece struct {
	Kind    string `json:"kind"`
	Heading string `json:"heading,omitempty"`
	// Phases are its cells at an even and at an odd generation, in a box whose corner is one up and one left of the anchor.
	Phases [2]Cells `json:"phases"`

	pattern critters.Pattern
}

func cards(context.Context, struct{}) ([]CardPieces, error) {
	var all []CardPieces
	for _, card := range critters.Cards() {
		all = append(all, CardPieces{Name: card.Name, Rule: card.Rule.String(), Pieces: piecesOf(card)})
	}
	return all, nil
}

func piecesOf(card critters.Card) []Piece {
	piece := func(kind, heading string, p critters.Pattern) Piece {
		// One tick keeps the cells within the blocks that they touch, and those fill this box.
		t := newTorus((p.Width()+3)&^1, (p.Height()+3)&^1, card.Rule)
		t.stamp(1, 1, p)
		return Piece{Kind: kind, Heading: heading, Phases: [2]Cells(t.film(2)), pattern: p}
	}
	pieces := []Piece{piece("sigil", "", card.Sigil)}
	for direction, p := range card.Glider {
		pieces = append(pieces, piece("glider", critters.Direction(direction).String(), p))
	}
	for direction, p := range card.Ram {
		pieces = append(pieces, piece("ram", critters.Direction(direction).String(), p))
	}
	return pieces
}
