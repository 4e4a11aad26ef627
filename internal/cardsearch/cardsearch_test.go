package cardsearch

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/tabletope/tabletope/critters"
)

func TestRulesAreAllThatTurnAlike(t *testing.T) {
	// The three sets of four blocks may be exchanged in 3! ways and each turned in 4;
	// the two diagonals may be exchanged, and so may the empty and the full block.
	const want = 6 * 4 * 4 * 4 * 2 * 2
	rules := slices.Compact(Rules())
	if len(rules) != want {
		t.Errorf("%d rules, want %d", len(rules), want)
	}
	for _, card := range critters.Cards() {
		if !slices.Contains(rules, card.Rule) {
			t.Errorf("%s is missing", card.Name)
		}
	}
}

func TestSearchFindsEveryCardAsItIsListed(t *testing.T) {
	cards := critters.Cards()
	if testing.Short() {
		cards = nil // their experiments are long under the race detector
	}
	rules := []critters.Rule{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}} // under which nothing flies
	for _, card := range cards {
		rules = append(rules, card.Rule)
	}
	var tried atomic.Int64
	found, err := Search(t.Context(), rules, func() { tried.Add(1) })
	if err != nil || len(found) != len(cards) || int(tried.Load()) != len(rules) {
		t.Fatalf("found %d in %d rules: %v", len(found), tried.Load(), err)
	}
	for i, card := range cards {
		if card.Name = card.Rule.String(); !reflect.DeepEqual(found[i].Card, card) {
			t.Errorf("found %v, want %v", found[i].Card, card)
		}
	}
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if found, err := Search(ctx, Rules(), func() {}); len(found) != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("found %d: %v", len(found), err)
	}
}
