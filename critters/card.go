package critters

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// BellGenerations is how many generations a bell runs.
const BellGenerations = 128

// Card is a rule with the pieces and the census that a season plays it with.
// A piece is stamped at an even generation, with its anchor at odd y and odd x.
type Card struct {
	Name string
	Rule Rule
	// Sigil and Post never change.
	Sigil, Post Pattern
	// Glider and Ram are indexed by the [Direction] in which they fly.
	Glider, Ram [4]Pattern
	// Census lists in ascending order the generations of a bell at which sigils are looked at.
	Census []int
}

// Critters returns the first card, whose rule is Toffoli and Margolus's.
func Critters() Card {
	return Card{
		Name: "critters", Rule: crittersRule, Sigil: "oo/oo", Post: "oo/oo",
		Glider: [4]Pattern{".oo./o..o", "o./.o/.o/o.", "o..o/.oo.", ".o/o./o./.o"},
		Ram:    [4]Pattern{".oo./o..o/.oo./o..o", "o.o./.o.o/.o.o/o.o.", "o..o/.oo./o..o/.oo.", ".o.o/o.o./o.o./.o.o"},
		Census: []int{96, 104, 112, 120, 128},
	}
}

// spinners is Critters, but a block of two side by side turns a quarter and not
// a half. Its pieces fly at a third of the speed, and a glider can break a sigil.
func spinners() Card {
	return Card{
		Name: "spinners", Rule: Rule{15, 14, 13, 5, 11, 12, 6, 1, 7, 9, 3, 2, 10, 4, 8, 0}, Sigil: "oo/oo", Post: "oo/oo",
		Glider: [4]Pattern{".oo./o..o", "o./.o/.o/o.", "o..o/.oo.", ".o/o./o./.o"},
		Ram: [4]Pattern{
			".oo./o..o/..../..../.oo./o..o", "o...o./.o...o/.o...o/o...o.",
			"o..o/.oo./..../..../o..o/.oo.", ".o...o/o...o./o...o./.o...o",
		},
		Census: []int{96, 104, 112, 120, 128},
	}
}

// Cards returns every card, Critters first. Records name their card, so the
// list only grows, and a card in it never changes.
func Cards() []Card { return []Card{Critters(), spinners()} }

// CardNamed returns the one of [Cards] that has a name.
func CardNamed(name string) (Card, error) {
	for _, card := range Cards() {
		if card.Name == name {
			return card, nil
		}
	}
	return Card{}, game.Refuse("bad_card", "there is no card %.40q; the cards are %s", name, cardNames())
}

func cardNames() string {
	var names []string
	for _, card := range Cards() {
		names = append(names, card.Name)
	}
	return strings.Join(names, ", ")
}

// Bell runs a board for [BellGenerations] and takes the census of the sigils at
// some anchors. The card must be valid.
// A sigil passes if it is whole at any of the census's generations.
func (c Card) Bell(b *Board, sigils []Cell) (passed []bool) {
	passed = make([]bool, len(sigils))
	cells := slices.Collect(c.Sigil.Cells())
	now := 0
	for _, sample := range c.Census {
		b.run(sample - now)
		now = sample
		for i, anchor := range sigils {
			passed[i] = passed[i] || !slices.ContainsFunc(cells, func(c Cell) bool { return !b.Get(anchor.Y+c.Y, anchor.X+c.X) })
		}
	}
	b.run(BellGenerations - now)
	return passed
}
