package policy_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

const threeWeights = "TTPL\x01\x00\x03\x00" + "\x02\x01" + "\xff\xff" + "\x00\x80"

func TestFileHoldsItsWeights(t *testing.T) {
	p, err := policy.Parse([]byte(threeWeights))
	if err != nil || !slices.Equal(p.Weights, []int16{258, -1, math.MinInt16}) {
		t.Fatalf("got %v, %v", p, err)
	}
	if got := p.Score([]policy.Feature{0, 2, 2, 1}); got != 257-65536 {
		t.Errorf("the score is %d", got)
	}
}

func TestParseRefuses(t *testing.T) {
	for _, tt := range []struct{ file, want string }{
		{"", "not a policy"},
		{"<!doctype html>", "not a policy"},
		{"TTPL\x02" + threeWeights[5:], "version 2"},
		{"TTPL\x01\x00\x00\x00", "0 weights"},
		{threeWeights[:len(threeWeights)-1], "5 bytes"},
		{threeWeights + "\n", "7 bytes"},
		{string((&policy.Policy{Weights: make([]int16, policy.MaxBytes/2)}).Bytes()), "at most 100000 bytes"},
	} {
		if _, err := policy.Parse([]byte(tt.file)); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%.20q: err = %v, want %q", tt.file, err, tt.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(threeWeights))
	f.Fuzz(func(t *testing.T, file []byte) {
		if p, err := policy.Parse(file); err == nil && !bytes.Equal(p.Bytes(), file) {
			t.Errorf("%q is written back as %q", file, p.Bytes())
		}
	})
}

func TestOddsAreTheExponential(t *testing.T) {
	for behind := range 20 * policy.Unit {
		want := policy.BestOdds * math.Exp(-float64(behind)/policy.Unit)
		if got := policy.Odds(behind); math.Abs(float64(got)-want) > 1.5 {
			t.Fatalf("Odds(%d) = %d, want %.1f", behind, got, want)
		}
	}
}

func TestDrawFollowsTheShares(t *testing.T) {
	var random game.SplitMix64
	var drawn [4]int
	for range 4000 {
		drawn[policy.Draw(&random, []int{0, 1, 0, 3})]++
	}
	if drawn[0]+drawn[2] > 0 || drawn[1] < 900 || drawn[1] > 1100 {
		t.Errorf("drew %v", drawn)
	}
}

func TestLoadGivesEachBoardItsOwn(t *testing.T) {
	load := func(surface string) *policy.Policy { return policy.Load(t.Context(), "chess", surface) }
	if klein, again := load("klein"), load("klein"); klein == nil || klein != again || slices.Equal(klein.Weights, load("torus").Weights) {
		t.Error("want one policy for each board, read once")
	}
	if load("diamond") != nil {
		t.Error("chess has a policy on a lattice")
	}
}
