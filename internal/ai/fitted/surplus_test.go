package fitted_test

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/fitted"
)

func TestSurplusesAreReadOffAnyLinearSum(t *testing.T) {
	for random := range game.SplitMix64(50) {
		want := []int{511, -511, 0, -1, -511, 511}
		for range random.Below(20) {
			want = append(want, random.Below(1023)-511)
		}
		worths, constant := slices.Repeat([]int64{7}, len(want)), int64(random.Uint64())
		got := fitted.Surpluses(worths, func() int64 {
			sum := constant
			for term, n := range want {
				sum += int64(n) * worths[term]
			}
			return sum
		})
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
