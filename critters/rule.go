package critters

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// Rule is a table of what each block becomes. A block's number is
// 1·top-left + 2·top-right + 4·bottom-left + 8·bottom-right.
type Rule [16]uint8

const fullBlock = 15

var crittersRule = Rule{15, 14, 13, 3, 11, 5, 6, 1, 7, 9, 10, 2, 12, 4, 8, 0}

// Validate refuses a table that cannot be undone, or under which empty space
// has no steady display.
func (r Rule) Validate() error {
	var seen [16]bool
	for _, block := range r {
		if block > fullBlock || seen[block] {
			return game.Refuse("bad_rule", "%v is not reversible: it must hold each of 0 to 15 once", r)
		}
		seen[block] = true
	}
	if r[0] != 0 && !r.flashes() {
		return game.Refuse("bad_rule", "%v must keep the empty block, or exchange it with the full one", r)
	}
	return nil
}

// flashes reports whether raw empty space is full at odd generations.
func (r Rule) flashes() bool { return r[0] == fullBlock && r[fullBlock] == 0 }

// Inverse returns the table that undoes a valid one.
func (r Rule) Inverse() Rule {
	var inverse Rule
	for from, to := range r {
		inverse[to&fullBlock] = uint8(from)
	}
	return inverse
}

// Display returns what the tick from a generation does to the displayed blocks.
func (r Rule) Display(generation int) Rule {
	if !r.flashes() {
		return r
	}
	var display Rule
	for block := range display {
		if generation&1 == 0 {
			display[block] = fullBlock ^ r[block]
		} else {
			display[block] = r[fullBlock^block]
		}
	}
	return display
}

// String returns the rule's name in Golly: M and the sixteen numbers.
func (r Rule) String() string {
	return "M" + strings.ReplaceAll(strings.Trim(fmt.Sprint([16]uint8(r)), "[]"), " ", ",")
}

// ParseRule reads a valid rule by its card's name, as Golly writes it
// (M15,14,…) or as MCell does (MS,D15;14;…), in any spacing and letter case.
func ParseRule(name string) (Rule, error) {
	plain := strings.ToLower(strings.Join(strings.Fields(name), ""))
	if card, err := CardNamed(plain); err == nil {
		return card.Rule, nil
	}
	unknown := game.Refuse("bad_rule", "unknown rule %.60q: give a card (%s), or M and sixteen numbers from 0 to 15", name, cardNames())
	list, ok := strings.CutPrefix(plain, "m")
	numbers := strings.FieldsFunc(strings.TrimPrefix(list, "s,d"), func(c rune) bool { return c == ',' || c == ';' })
	var rule Rule
	if !ok || len(numbers) != len(rule) {
		return Rule{}, unknown
	}
	for i, number := range numbers {
		block, err := strconv.ParseUint(number, 10, 4)
		if err != nil {
			return Rule{}, unknown
		}
		rule[i] = uint8(block)
	}
	return rule, rule.Validate()
}
