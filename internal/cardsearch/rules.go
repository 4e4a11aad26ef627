package cardsearch

import (
	"slices"

	"github.com/tabletope/tabletope/critters"
)

// Rules returns in ascending order every valid table that gives the same result
// when a block is turned before it as when it is turned after. Under such a
// rule, a piece that flies one way flies all four.
func Rules() []critters.Rule {
	var rules []critters.Rule
	var extend func(rule critters.Rule, blocks []uint8)
	extend = func(rule critters.Rule, blocks []uint8) {
		if len(blocks) == 0 {
			if rule.Validate() == nil {
				rules = append(rules, rule)
			}
			return
		}
		for to := range uint8(len(rule)) {
			from := blocks[0]
			if turnsToRepeat(from) != turnsToRepeat(to) {
				continue
			}
			for range 4 {
				rule[from] = to
				from, to = turn(from), turn(to)
			}
			extend(rule, blocks[1:])
		}
	}
	// Every block is one of these, turned.
	extend(critters.Rule{}, []uint8{0, 1, 3, 6, 7, 15})
	slices.SortFunc(rules, func(a, b critters.Rule) int { return slices.Compare(a[:], b[:]) })
	return rules
}

// turn turns a block a quarter clockwise.
func turn(block uint8) uint8 {
	return block&1<<1 | block&2<<2 | block&8>>1 | block&4>>2
}

func turnsToRepeat(block uint8) int {
	turns := 1
	for b := turn(block); b != block; b = turn(b) {
		turns++
	}
	return turns
}
