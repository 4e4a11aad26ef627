package handicap_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/internal/handicap"
)

func board(t *testing.T, surface string, size int) *baduk.Board {
	t.Helper()
	b, err := baduk.NewBoard(surface, size)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestThePlaneHasItsTraditionalPoints(t *testing.T) {
	for _, tt := range []struct {
		size, stones int
		want         string
	}{
		{19, 2, "Q16 D4;;w"},
		{19, 4, "D16 Q16 D4 Q4;;w"},
		{19, 6, "D16 Q16 D10 Q10 D4 Q4;;w"},
		{13, 3, "D10 K10 D4;;w"},
		{12, 2, "K10 C3;;w"},
		{9, 5, "C7 G7 E5 C3 G3;;w"},
	} {
		if got, err := handicap.Start(board(t, "plane", tt.size), tt.stones); got != tt.want {
			t.Errorf("%d stones on %d: %q, %v; want %q", tt.stones, tt.size, got, err, tt.want)
		}
	}
}

func TestEveryBoardTakesAHandicapThatTheRulesAccept(t *testing.T) {
	for name, sizes := range baduk.Definition().Options[1].Ranges {
		if name == custom.Prefix {
			name += "1ex1w"
		}
		for _, size := range []int{sizes.Min, sizes.Default, sizes.Max} {
			b := board(t, name, size)
			for stones := range handicap.Most + 2 {
				start, err := handicap.Start(b, stones)
				if fits := stones >= 2 && stones <= 9 && 5*stones <= b.Len(); !fits {
					if err == nil || game.AsRefusal(err).Code != "bad_handicap" {
						t.Errorf("%s %d takes %d stones: %v", name, size, stones, err)
					}
					continue
				}
				if _, err := baduk.ParsePosition(b, start); err != nil || len(strings.Fields(start)) != stones {
					t.Errorf("%s %d, %d stones: %q, %v", name, size, stones, start, err)
				}
			}
		}
	}
}

func TestStonesKeepOffAnEdgeAndApart(t *testing.T) {
	b := board(t, "mobius", 9)
	start, _ := handicap.Start(b, 4)
	p, _ := baduk.ParsePosition(b, start)
	for name := range strings.FieldsSeq(strings.TrimSuffix(start, ";;w")) {
		if c, _ := b.Parse(name); len(p.Goban().AppendLiberties(nil, c, b.Len())) != 4 {
			t.Errorf("in %s, %s touches the edge or another stone", start, name)
		}
	}
}

func TestStonesOnATorusAreFarthestApartAndClearOfTheSeams(t *testing.T) {
	if got, err := handicap.Start(board(t, "torus", 9), 2); got != "C7 G3;;w" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestStonesKeepClearOfTheSeamsBetweenCharts(t *testing.T) {
	// Two charts side by side make a torus, 18 by 9. G9 has as much room as F8, but is on the top row of the second.
	if got, err := handicap.Start(board(t, "custom:1n-1s.1e-2w.1w-2e.2n-2s", 9), 4); got != "C16 F11 F8 C3;;w" {
		t.Errorf("got %q, %v", got, err)
	}
}
