// Package cardsearch finds rule cards, by trying every block rule that treats
// the four directions alike.
package cardsearch

import (
	"cmp"
	"context"
	"iter"
	"math/bits"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/critters"
)

const (
	// A season prices a glider at four cells and a ram at eight.
	gliderCells = 4
	ramCells    = 8
	// boxSide is the side of the box in which every pattern is tried.
	boxSide = 4
	// longestPeriod leaves out pieces too slow to cross a few plots in a bell.
	longestPeriod = 16
)

// Found is a valid card, named by its rule, with its results.
type Found struct {
	Card     critters.Card
	Findings []critters.Finding
}

// Search returns in order a card for each of the rules that has one, using
// every core. It calls tried, from any goroutine, as it finishes with a rule.
func Search(ctx context.Context, rules []critters.Rule, tried func()) ([]Found, error) {
	found := make([]Found, len(rules))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, rule := range rules {
		workers.Go(func() (err error) {
			defer tried()
			if err := ctx.Err(); err != nil {
				return err
			}
			if card, ok := cardFor(rule); ok {
				found[i].Card = card
				found[i].Findings, err = card.Experiments()
			}
			return err
		})
	}
	err := workers.Wait()
	return slices.DeleteFunc(found, func(f Found) bool { return f.Findings == nil }), err
}

// squares is a square of four cells at each place on the cut, but for one that is another turned.
var squares = []critters.Pattern{"oo/oo", "../oo/oo/..", "..../.oo./.oo./...."}

// cardFor gives one of [Rules] the census of Critters, a square that never
// changes as sigil and post, and its fastest glider and ram. It reports whether
// the rule has all those pieces.
func cardFor(rule critters.Rule) (card critters.Card, ok bool) {
	still := slices.IndexFunc(squares, rule.Still)
	if still < 0 {
		return card, false
	}
	card = critters.Card{Name: rule.String(), Rule: rule, Sigil: squares[still], Post: squares[still], Census: critters.Critters().Census}
	glider := fastest(rule, patterns(gliderCells))
	if glider == "" {
		return card, false
	}
	ram := cmp.Or(fastest(rule, patterns(ramCells)), fastest(rule, noseToTail(glider)))
	for d := range card.Glider {
		card.Glider[d], card.Ram[d] = glider, ram
		glider, ram = glider.Turned(), ram.Turned()
	}
	return card, card.Validate() == nil
}

// fastest returns the pattern that flies north fastest, if any does. Of equals
// it takes the first with the smallest box.
func fastest(rule critters.Rule, candidates iter.Seq[critters.Pattern]) (best critters.Pattern) {
	bestDistance, bestPeriod := 0, 1
	for p := range candidates {
		period, moved := rule.Period(p, longestPeriod)
		if moved.X != 0 || moved.Y >= 0 {
			continue
		}
		if lead := -moved.Y*bestPeriod - bestDistance*period; lead > 0 || lead == 0 && len(p) < len(best) {
			best, bestDistance, bestPeriod = p, -moved.Y, period
		}
	}
	return best
}

// noseToTail yields a northbound glider with another 0, 2 and 4 rows behind it.
func noseToTail(glider critters.Pattern) iter.Seq[critters.Pattern] {
	return func(yield func(critters.Pattern) bool) {
		for gap := 0; gap <= boxSide; gap += 2 {
			if !yield(glider + critters.Pattern(strings.Repeat("/"+strings.Repeat(".", glider.Width()), gap)) + "/" + glider) {
				return
			}
		}
	}
}

// patterns yields every way to put some cells in a box with even sides, which
// keeps its place on the cut when it is turned.
func patterns(cells int) iter.Seq[critters.Pattern] {
	return func(yield func(critters.Pattern) bool) {
		for height := 2; height <= boxSide; height += 2 {
			for width := 2; width <= boxSide; width += 2 {
				for live := range uint(1) << (height * width) {
					if bits.OnesCount(live) == cells && !yield(draw(live, height, width)) {
						return
					}
				}
			}
		}
	}
}

func draw(live uint, height, width int) critters.Pattern {
	var text strings.Builder
	for i := range height * width {
		if i > 0 && i%width == 0 {
			text.WriteByte('/')
		}
		text.WriteByte(".o"[live>>i&1])
	}
	return critters.Pattern(text.String())
}
