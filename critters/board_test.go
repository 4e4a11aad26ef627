package critters

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
)

func wantRefusal(t *testing.T, err error, code string) {
	t.Helper()
	if err == nil || game.AsRefusal(err).Code != code {
		t.Errorf("got %#v, want the refusal %s", err, code)
	}
}

func wantCells(t *testing.T, b *Board, want ...Cell) {
	t.Helper()
	if got := slices.Collect(b.Cells()); !slices.Equal(got, want) {
		t.Errorf("cells = %v, want %v", got, want)
	}
}

func TestNewBoardRefusals(t *testing.T) {
	for _, tt := range []struct {
		width, height int
		edge          Edge
		rule          Rule
		code          string
	}{
		{7, 8, Torus, crittersRule, "bad_size"},
		{8, 0, Torus, crittersRule, "bad_size"},
		{-8, 8, Torus, crittersRule, "bad_size"},
		{4, 8, Frame, crittersRule, "bad_size"},
		{8, MaxSide + 2, Torus, crittersRule, "too_large"},
		{8, 8, "klein", crittersRule, "bad_option"},
		{8, 8, Torus, Rule{}, "bad_rule"},
		{8, 8, Torus, Rule{1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}, "bad_rule"},
		{8, 8, Torus, Rule{15, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 1}, "bad_rule"},
		{8, 8, Torus, Rule{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16}, "bad_rule"},
	} {
		_, err := NewBoard(tt.width, tt.height, tt.edge, tt.rule)
		wantRefusal(t, err, tt.code)
	}
}

func TestCrittersTables(t *testing.T) {
	for _, tt := range []struct{ got, want Rule }{
		{crittersRule.Inverse(), Rule{15, 7, 11, 3, 13, 5, 6, 8, 14, 9, 10, 4, 12, 2, 1, 0}},
		{crittersRule.Display(0), Rule{0, 1, 2, 12, 4, 10, 9, 14, 8, 6, 5, 13, 3, 11, 7, 15}},
		{crittersRule.Display(-1), Rule{0, 8, 4, 12, 2, 10, 9, 7, 1, 6, 5, 11, 3, 13, 14, 15}},
	} {
		if tt.got != tt.want {
			t.Errorf("got %v, want %v", tt.got, tt.want)
		}
	}
}

func TestCellsWrapOnATorus(t *testing.T) {
	b, _ := NewBoard(8, 6, Torus, crittersRule)
	if err := b.Stamp(-1, 7, "oo/o."); err != nil {
		t.Fatal(err)
	}
	wantCells(t, b, Cell{0, 7}, Cell{5, 0}, Cell{5, 7})
	if !b.Whole(5, -1, "oo/o.") || b.Whole(5, -1, "oo/oo") || b.Empty(5, 8, 1, 1) || !b.Empty(1, 0, 4, 99) {
		t.Error("Whole or Empty is wrong")
	}
	b.Clear(5, 7, 2, 1)
	wantCells(t, b, Cell{5, 0})
}

func TestFrameRefusesLiveCellsAndChangesNothing(t *testing.T) {
	b, _ := NewBoard(8, 8, Frame, crittersRule)
	wantRefusal(t, b.Set(1, 3, true), "in_frame")
	wantRefusal(t, b.Set(3, 8, true), "off_board")
	wantRefusal(t, b.Stamp(5, 5, "oo/oo"), "in_frame")
	wantRefusal(t, b.SetBits([]byte{0, 0, 4, 0, 0, 0, 0, 128}), "in_frame")
	wantRefusal(t, b.SetBits(nil), "bad_size")
	wantCells(t, b)

	_ = b.Stamp(2, 2, "o..o/..../..../o..o")
	if b.Get(10, 10) || !b.Empty(-4, -4, 6, 20) || b.Empty(-100, -100, 103, 103) {
		t.Error("a frame must not wrap, and a box may start outside it")
	}
	b.Clear(5, -50, 100, 53)
	wantCells(t, b, Cell{2, 2}, Cell{2, 5}, Cell{5, 5})
}

func TestBits(t *testing.T) {
	b := parse(t, "x = 6, y = 2\nbo$5bo!", ReadOptions{})
	if got := b.AppendBits([]byte{9}); !slices.Equal(got, []byte{9, 0b10, 0b1000}) {
		t.Errorf("bits = %08b", got)
	}
	// FNV-1a of the bytes 6 0 2 0 2 8.
	if got := b.Fingerprint(); got != 0xdec9a083a1542463 {
		t.Errorf("fingerprint = %#x", got)
	}
	wantRefusal(t, b.SetBits([]byte{0, 0b10000}), "off_board")

	random := rand.New(rand.NewPCG(8, 8))
	for range trials(30) {
		from := anySoup(t, random, Torus, crittersRule)
		to := soup(t, random, from.width, from.height, Torus, crittersRule, 0.5)
		if err := to.SetBits(from.AppendBits(nil)); err != nil || !to.Equal(from) {
			t.Fatalf("%s: %v", describe(from), err)
		}
	}
}
