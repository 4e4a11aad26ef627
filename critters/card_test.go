package critters

import (
	"fmt"
	"slices"
	"testing"
)

// Records name their card, so a line here may be added but never changed.
func TestCardsAreValidAndNeverChange(t *testing.T) {
	want := []string{
		"{critters M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0 oo/oo oo/oo [.oo./o..o o./.o/.o/o. o..o/.oo. .o/o./o./.o] " +
			"[.oo./o..o/.oo./o..o o.o./.o.o/.o.o/o.o. o..o/.oo./o..o/.oo. .o.o/o.o./o.o./.o.o] [96 104 112 120 128]}",
		"{spinners M15,14,13,5,11,12,6,1,7,9,3,2,10,4,8,0 oo/oo oo/oo [.oo./o..o o./.o/.o/o. o..o/.oo. .o/o./o./.o] " +
			"[.oo./o..o/..../..../.oo./o..o o...o./.o...o/.o...o/o...o. o..o/.oo./..../..../o..o/.oo. .o...o/o...o./o...o./.o...o] [96 104 112 120 128]}",
	}
	var got []string
	for _, card := range Cards() {
		got = append(got, fmt.Sprint(card))
		if err := card.Validate(); err != nil {
			t.Error(err)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the cards are %q", got)
	}
}

func TestCardRefusals(t *testing.T) {
	for name, spoil := range map[string]func(*Card){
		"no name":            func(c *Card) { c.Name = "" },
		"no census":          func(c *Card) { c.Census = nil },
		"census too late":    func(c *Card) { c.Census = []int{96, 129} },
		"census unordered":   func(c *Card) { c.Census = []int{104, 96} },
		"ragged sigil":       func(c *Card) { c.Sigil = "oo/oo." },
		"empty post":         func(c *Card) { c.Post = "../.." },
		"oscillating post":   func(c *Card) { c.Post = ".../.oo/.oo" },
		"glider flies back":  func(c *Card) { c.Glider[East] = c.Glider[West] },
		"ram stands still":   func(c *Card) { c.Ram[South] = c.Sigil },
		"another rule's ram": func(c *Card) { c.Rule = spinners().Rule },
	} {
		t.Run(name, func(t *testing.T) {
			card := Critters()
			spoil(&card)
			_, err := card.Experiments()
			wantRefusal(t, err, "bad_card")
		})
	}
	_, err := CardNamed("life")
	wantRefusal(t, err, "bad_card")
}

func TestPiecesOnAndOffTheCut(t *testing.T) {
	for _, tt := range []struct {
		piece  Pattern
		period int
		moved  Cell
	}{
		{".oo./o..o", 4, Cell{-2, 0}},
		{"o.o./.o.o/.o.o/o.o.", 4, Cell{0, 2}},
		{"..../.oo./o..o", 8, Cell{}},
		{"..oo./.o..o", 4, Cell{}},
		{".../.oo/.oo", 4, Cell{}},
	} {
		if period, moved := crittersRule.Period(tt.piece, 16); period != tt.period || moved != tt.moved {
			t.Errorf("%s moves %v in %d, want %v in %d", tt.piece, moved, period, tt.moved, tt.period)
		}
	}
}

func TestBellPassesASigilThatIsWholeAtAnySample(t *testing.T) {
	card := Critters()
	b, _ := NewBoard(256, 256, Frame, card.Rule)
	untouched, struckLate, rammed, absent := Cell{51, 35}, Cell{51, 99}, Cell{51, 195}, Cell{201, 201}
	for _, at := range []Cell{untouched, struckLate, rammed} {
		_ = b.Stamp(at.Y, at.X, card.Sigil)
	}
	_ = b.Stamp(struckLate.Y+60, struckLate.X, card.Glider[North])
	_ = b.Stamp(rammed.Y+20, rammed.X, card.Ram[North])
	passed := card.Bell(b, []Cell{untouched, struckLate, rammed, absent})
	if !slices.Equal(passed, []bool{true, true, false, false}) || b.Generation() != 128 {
		t.Errorf("passed = %v at generation %d", passed, b.Generation())
	}
	if b.Whole(struckLate.Y, struckLate.X, card.Sigil) {
		t.Error("the sigil that was struck late should not be whole as the bell ends")
	}
}

func TestExperimentsOnCritters(t *testing.T) {
	skipIfShort(t)
	want := []Finding{
		{"E1", "touches", 32, 168}, {"E1", "breaks", 0, 32}, {"E1", "longest", 28, 256},
		{"E2", "touches", 16, 84}, {"E2", "ruins", 16, 16},
		{"E3", "returns", 42, 42},
		{"E4", "posts", 10, 21}, {"E4", "sheltered", 0, 21}, {"E4", "exposed", 4, 21},
		{"E5", "glimpse", 128, 1024}, {"E5", "census", 0, 1024},
	}
	if got, err := Critters().Experiments(); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestHowLongEachAimDisturbsASigil(t *testing.T) {
	card, want := Critters(), map[int]int{-4: 4, -2: 28, 0: 28, 2: 4}
	for s := range shots(card.Glider, allDirections, bothPhases) {
		if broken := card.fire(s, 1, nil, target).watch(card.Sigil, target)[0]; len(broken) != want[s.from.X] {
			t.Errorf("%v, phase %d, aim %d: not whole at %v", s.direction, s.phase, s.from.X, broken)
		}
	}
}
