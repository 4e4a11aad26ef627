package gomoku

import (
	"context"
	"errors"
	"hash/crc32"
	"math"
	"runtime"
	"testing"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

func TestTheSearchRanksByTheFeaturesThatAreFitted(t *testing.T) {
	random, weights := game.SplitMix64(1), &policy.Policy{Weights: builtIn().weights}
	for _, name := range surfaces {
		for moves := range 40 {
			p, k := searcherAfter(randomGame(must(rules.NewBoard(name, 5+moves%7)), moves/2, &random)).position, picker{}
			features := featuresOf(p, nil)
			for _, c := range p.choices(&k) {
				if want := int(weights.Score(features[k.point(c)])); c.appeal() != want {
					t.Fatalf("%s, %v: point %d has an appeal of %d, and features worth %d", name, p.path, k.point(c), c.appeal(), want)
				}
			}
		}
	}
}

func TestHindsightFollowsTheSidesAndStopsAtAStrayMove(t *testing.T) {
	l := lesson{plies: []ply{
		{played: 1, best: 2, chance: 0.5}, // a stray move
		{played: 3, best: 3, chance: 0.5}, // a four
		{played: 4, best: surface.NoCell}, // its block
		{played: 5, best: 5, chance: 0.5},
		{played: 6, best: 6, chance: 0},
	}}
	l.lookBack()
	for i, want := range []float64{0.5, 0.68, 0, 0.8, 0} {
		if got := l.plies[i].chance; math.Abs(float64(got)-want) > 1e-6 {
			t.Errorf("ply %d has the chance %v, want %v", i, got, want)
		}
	}
}

// If this fails on one kind of processor only, fitting has come to depend on it.
// If it fails on all, the manifest's command no longer gives its file: fit that again.
func TestLearningGivesKnownWeightsOnAnyNumberOfCores(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and mostly on one goroutine")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 5} {
		runtime.GOMAXPROCS(cores)
		learned := must(learn(t.Context(), 1, 1, func(int) {}))
		if got := crc32.ChecksumIEEE((&policy.Policy{Weights: restored(learned.Weights)}).Bytes()); got != 0x1cba9659 {
			t.Errorf("on %d cores the checksum is %#x", cores, got)
		}
	}
}

func TestTheBuiltInWeightsKnowMoreThanTheRuleOfThumb(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and mostly on one goroutine")
	}
	thumb := newModel(ruleOfThumb())
	lessons := must(playLessons(t.Context(), thumb, 2, 600, func(int) {})) // the labels favour the model that plays
	fittedError, _ := builtIn().sit(lessons)
	if thumbError, _ := thumb.sit(lessons); fittedError > thumbError*0.8 {
		t.Errorf("the squared error is %.4f, and the rule of thumb's %.4f", fittedError, thumbError)
	}
}

func TestLearningStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := learn(ctx, 1, 1_000_000, func(int) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("err = %v", err)
	}
}
