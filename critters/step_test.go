package critters

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// soup returns a board on which each cell that can be is live by some chance.
func soup(t testing.TB, random *rand.Rand, width, height int, edge Edge, rule Rule, chance float64) *Board {
	t.Helper()
	b, err := NewBoard(width, height, edge, rule)
	if err != nil {
		t.Fatal(err)
	}
	for y := edge.margin(); y < height-edge.margin(); y++ {
		for x := edge.margin(); x < width-edge.margin(); x++ {
			if err := b.Set(y, x, random.Float64() < chance); err != nil {
				t.Fatal(err)
			}
		}
	}
	return b
}

// anyRule returns one of all the valid tables.
func anyRule(random *rand.Rand) (rule Rule) {
	for i := range rule {
		rule[i] = uint8(i)
	}
	free := rule[1:]
	if random.IntN(2) == 0 {
		rule[0], rule[15], free = 15, 0, rule[1:15]
	}
	random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	return rule
}

// anySoup favours the sizes at which a word, a strip or a vector is just full.
func anySoup(t testing.TB, random *rand.Rand, edge Edge, rule Rule) *Board {
	side := func(unit, units int) int {
		if random.IntN(3) == 0 {
			return max(2+2*edge.margin(), 2*random.IntN(unit*units/2))
		}
		return max(2+2*edge.margin(), unit*random.IntN(units)+2*random.IntN(3)-2)
	}
	b := soup(t, random, side(128, 7), side(16, 4), edge, rule, random.Float64())
	b.SetGeneration(random.IntN(9) - 4)
	return b
}

// trials is fewer under -short, with which the race detector runs.
func trials(n int) int {
	if testing.Short() {
		return n/40 + 2
	}
	return n
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("this is long, and starts no goroutine")
	}
}

func describe(b *Board) string {
	return fmt.Sprintf("%v on a %s of %d by %d at generation %d", b.rule, b.edge, b.width, b.height, b.generation)
}

func TestEveryKernelEqualsTheReference(t *testing.T) {
	for _, k := range kernels {
		t.Run(k.name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 1))
			for trial := range trials(600) {
				rule, edge := crittersRule, []Edge{Torus, Frame}[trial&1]
				if trial&2 != 0 {
					rule = anyRule(random)
				}
				b := anySoup(t, random, edge, rule)
				b.use(&k)
				want := newReference(b)
				for range 3 {
					n, threads := random.IntN(10), 1+random.IntN(b.strips)
					if edge == Torus && random.IntN(2) == 0 {
						n = -n
					}
					b.runOn(threads, n)
					want.step(n)
					if fault := differ(b, want); fault != "" {
						t.Fatalf("%s, after %d ticks on %d threads: %s", describe(b), n, threads, fault)
					}
				}
			}
		})
	}
}

func differ(b *Board, want *reference) string {
	population := 0
	for y := range b.height {
		for x := range b.width {
			if b.Get(y, x) != want.live(y, x) {
				return fmt.Sprintf("cell (%d, %d) is wrong", y, x)
			}
			if want.live(y, x) {
				population++
			}
		}
	}
	if b.Population() != population {
		return "cells have leaked into the padding"
	}
	if b.generation != want.generation {
		return fmt.Sprint("want generation ", want.generation)
	}
	return ""
}

func TestWidestAndTallestBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, size := range []Cell{{6, MaxSide}, {6, MaxSide - 2}, {MaxSide, 6}} {
		for _, edge := range []Edge{Torus, Frame} {
			b := soup(t, random, size.X, size.Y, edge, crittersRule, 0.5)
			want := newReference(b)
			b.run(5)
			if want.step(5); differ(b, want) != "" {
				t.Errorf("%s: %s", describe(b), differ(b, want))
			}
		}
	}
}

func TestLargeBoardIsTheSameOnEveryCore(t *testing.T) {
	b, _ := NewBoard(4096, 2048, Torus, crittersRule)
	random := rand.New(rand.NewPCG(3, 3))
	for range 50_000 {
		_ = b.Set(random.Int(), random.Int(), true)
	}
	want := b.Clone()
	want.runOn(1, 9)
	if err := b.Step(9); err != nil || !b.Equal(want) {
		t.Errorf("the boards differ: %v", err)
	}
}

func TestOneCallEqualsManyWithCellsAtTheEdge(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, k := range kernels {
		for _, width := range []int{62, 66, 130} {
			for _, card := range Cards() {
				once := soup(t, random, width, 10, Torus, card.Rule, 0.5)
				once.use(&k)
				singly := once.Clone()
				once.run(101)
				for range 101 {
					singly.run(1)
				}
				if !once.Equal(singly) {
					t.Errorf("%s: %s", k.name, describe(once))
				}
			}
		}
	}
}

// Theorem 1. All 65,536 boards of 4 by 4 have different successors, and any run can be undone.
func TestEachTickOnATorusIsABijection(t *testing.T) {
	skipIfShort(t)
	b, _ := NewBoard(4, 4, Torus, crittersRule)
	for cut := range 2 {
		seen := make([]bool, 1<<16)
		for cells := range seen {
			if err := b.SetBits([]byte{byte(cells), byte(cells >> 8)}); err != nil {
				t.Fatal(err)
			}
			b.SetGeneration(cut)
			b.run(1)
			next := b.AppendBits(nil)
			seen[int(next[0])|int(next[1])<<8] = true
		}
		if missed := slices.Index(seen, false); missed >= 0 {
			t.Errorf("on cut %d, nothing leads to %016b", cut, missed)
		}
	}
	random := rand.New(rand.NewPCG(5, 5))
	for trial := range 100 {
		b := anySoup(t, random, Torus, []Rule{crittersRule, anyRule(random)}[trial&1])
		start, n := b.Clone(), random.IntN(600)-300
		b.run(n)
		if b.run(-n); !b.Equal(start) || b.Generation() != start.Generation() {
			t.Fatalf("%s did not come back from %d ticks", describe(start), n)
		}
	}
}

// Theorem 2.
func TestPopulationOnATorusIsConstant(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for range trials(100) {
		b := anySoup(t, random, Torus, crittersRule)
		want := b.Population()
		for range 20 {
			if b.run(random.IntN(9) - 3); b.Population() != want {
				t.Fatalf("%s has %d cells, want %d", describe(b), b.Population(), want)
			}
		}
	}
}

// Theorem 3. Whatever lies beyond the 4x4, no tick changes it while the square is alone there.
func TestLoneSquareAtOddCoordinatesNeverChanges(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range 200 {
		b := soup(t, random, 12, 12, Torus, crittersRule, random.Float64())
		y, x := random.IntN(12)|1, random.IntN(12)|1
		for range 10 {
			b.Clear(y-1, x-1, 4, 4)
			_ = b.Stamp(y, x, "oo/oo")
			if b.run(2*random.IntN(2) - 1); !b.Whole(y, x, "oo/oo") {
				t.Fatalf("the square at (%d, %d) broke:\n%s", y, x, b.RLE())
			}
		}
	}
}

func TestFrameRefusesToRunBackward(t *testing.T) {
	b, _ := NewBoard(8, 8, Frame, crittersRule)
	if wantRefusal(t, b.Step(-1), "irreversible"); b.Generation() != 0 {
		t.Errorf("generation = %d", b.Generation())
	}
}

func TestStepAllocatesNothing(t *testing.T) {
	for _, card := range Cards() {
		b, _ := NewBoard(256, 256, Frame, card.Rule)
		if n := testing.AllocsPerRun(10, func() { _ = b.Step(3) }); n != 0 {
			t.Errorf("%s: %v allocations", card.Name, n)
		}
	}
}
