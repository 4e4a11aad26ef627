package automaton

import (
	"context"

	"github.com/tabletope/tabletope/critters"
)

// Cut is a loop of generations from 0, both as the rule has them and as they are displayed.
type Cut struct {
	Raw     []Cells `json:"raw"`
	Display []Cells `json:"display"`
}

func movingCut(context.Context, struct{}) (Cut, error) {
	const width, height, lap = 12, 10, 24 // in a lap the glider goes once round
	card := critters.Critters()
	t := newTorus(width, height, card.Rule)
	t.stamp(1, 3, card.Glider[critters.East])
	t.stamp(7, 7, card.Sigil)
	var cut Cut
	for range lap {
		raw := cellsOf(t.Board)
		if complemented(t.Board) {
			for i := range raw.Bits {
				raw.Bits[i] = ^raw.Bits[i]
			}
		}
		cut.Raw, cut.Display = append(cut.Raw, raw), append(cut.Display, cellsOf(t.Board))
		t.tick()
	}
	return cut, nil
}

// Tables says what each block becomes. A block's number is 1·top-left + 2·top-right + 4·bottom-left + 8·bottom-right.
type Tables struct {
	Raw     []int `json:"raw"`
	Inverse []int `json:"inverse"`
	Even    []int `json:"even"`
	Odd     []int `json:"odd"`
	// Powers holds the raw rule applied once, twice and so on, up to the first that changes nothing.
	Powers [][]int `json:"powers"`
}

func tables(context.Context, struct{}) (Tables, error) {
	rule := critters.Critters().Rule
	t := Tables{Raw: numbers(rule), Inverse: numbers(rule.Inverse()), Even: numbers(rule.Display(0)), Odd: numbers(rule.Display(1))}
	for power := rule; len(t.Powers) == 0 || power != rule; {
		t.Powers = append(t.Powers, numbers(power))
		for block, image := range power {
			power[block] = rule[image]
		}
	}
	return t, nil
}

func numbers(rule critters.Rule) []int {
	table := make([]int, len(rule))
	for block, image := range rule {
		table[block] = int(image)
	}
	return table
}
