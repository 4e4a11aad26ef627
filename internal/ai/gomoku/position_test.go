package gomoku

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

func TestIncrementalStateMatchesRecomputation(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	random := game.SplitMix64(1)
	for _, name := range surfaces {
		for _, size := range []int{5, 6, 9} {
			board := must(rules.NewBoard(name, size))
			p, truth := newPosition(Setup{Board: board}, builtIn(), 1), rules.NewPosition(board)
			hashes := []uint64{p.hash}
			for range 400 {
				if moves := truth.Moves(); truth.Over() || len(moves) > 0 && random.Below(3) == 0 {
					p.undo()
					truth.Unmake()
					if hashes = hashes[:len(moves)]; p.hash != hashes[len(moves)-1] {
						t.Fatalf("%s %d: undo did not restore the hash at %v", name, size, truth)
					}
				} else {
					legal := truth.AppendMoves(nil)
					c := legal[random.Below(len(legal))]
					p.play(c)
					truth.Make(c)
					hashes = append(hashes, p.hash)
				}
				checkThreats(t, p, truth)
				if random.Below(2) == 0 { // so that the patterns sometimes have several moves to catch up on
					checkPatterns(t, p, truth)
				}
				if t.Failed() {
					t.Fatalf("on %s %d at %v", name, size, truth)
				}
			}
		}
	}
}

func checkThreats(t *testing.T, p *position, truth *rules.Position) {
	t.Helper()
	for s, colour := range []rules.Stone{rules.Black, rules.White} {
		var fives []surface.Cell
		var gaps []int
		number := func(g gap) int { return int(min(g.a, g.b))<<16 | int(max(g.a, g.b)) }
		for _, set := range truth.Board().Sets() {
			missing := slices.DeleteFunc(set[:], func(c surface.Cell) bool { return truth.At(c) == colour })
			switch {
			case slices.ContainsFunc(missing, func(c surface.Cell) bool { return truth.At(c) != rules.Empty }):
			case len(missing) == 1:
				fives = append(fives, missing[0])
			case len(missing) == 2:
				gaps = append(gaps, number(gap{missing[0], missing[1]}))
			}
		}
		got := p.threats.of(side(s))
		slices.Sort(fives)
		if want := slices.Compact(fives); !slices.Equal(slices.Sorted(slices.Values(got.fives)), want) {
			t.Errorf("%v's fives = %v, want %v", colour, got.fives, want)
		}
		var gotGaps []int
		for _, g := range got.gaps {
			gotGaps = append(gotGaps, number(g))
		}
		slices.Sort(gaps)
		if slices.Sort(gotGaps); !slices.Equal(gotGaps, gaps) {
			t.Errorf("%v's gaps = %x, want %x", colour, gotGaps, gaps)
		}
	}
}

func checkPatterns(t *testing.T, p *position, truth *rules.Position) {
	t.Helper()
	seen, units := p.look(), slices.Clone(builtIn().weights[biasWeights:outputWeights])
	for centre := range truth.Board().Cells() {
		if truth.At(centre) != rules.Empty {
			if got := seen.prospects[centre]; got.shapes != filled.shapes {
				t.Errorf("the taken point %s has the prospect %v", truth.Board().Name(centre), got)
			}
			continue
		}
		var windows [axes]window
		for axis, points := range linesThrough(truth.Board(), centre) {
			for slot, c := range points {
				marks := window(0x0101)
				if c != surface.NoCell {
					marks = [...]window{rules.Black: 0x0001, rules.White: 0x0100}[truth.At(c)]
				}
				windows[axis] |= marks << slot
			}
		}
		want := seen.model.prospectOf(windows)
		if got := seen.prospects[centre]; got != want {
			t.Errorf("prospect at %s = %v, want %v", truth.Board().Name(centre), got, want)
		}
		for role, s := range []side{p.mover, p.mover.other()} {
			for i := range units {
				units[i] += seen.model.weights[inputWeights+(2*int(seen.model.classOf(want.shapes[s]))+role)*hidden+i]
			}
		}
	}
	var sum int64
	for i, unit := range units {
		sum += int64(max(unit, 0)) * int64(seen.model.weights[outputWeights+i])
	}
	if got, want := seen.value(p.mover), int(sum*scoreUnit/(inputUnit*outputUnit)); got != want {
		t.Errorf("value = %d, want %d", got, want)
	}
}

func TestShapes(t *testing.T) {
	// X is about to play on the star.
	for line, want := range map[string]shape{
		"..XX*XX..": five,
		".XXX*....": openFour,
		"X.XX*X.X.": openFour, // two fours on one line
		"OXXX*....": four,
		"..XX*.X..": four,
		"..XX*....": wideThree,
		".X.X*....": openThree,
		"O.XX*..O.": openThree,
		"O.XX*.O..": closedThree,
		".OXX*....": closedThree,
		"...X*....": wideTwo,
		".X..*....": openTwo,
		"..OX*....": closedTwo,
		"....*....": openOne,
		"...O*....": closedOne,
		".OXX*XO..": dead,
	} {
		var w window
		for slot, mark := range line[:reach] + line[reach+1:] {
			w |= map[rune]window{'X': 0x0001, 'O': 0x0100}[mark] << slot
		}
		tables := sharedShapeTables()
		if got, swapped := tables.shapes[w][0], tables.shapes[w>>8|w<<8][1]; got != want || swapped != want {
			t.Errorf("%s: shape = %d, and %d for the other side; want %d", line, got, swapped, want)
		}
	}
}

func TestClassesIgnoreOnlyTheOrderOfLines(t *testing.T) {
	tables := sharedShapeTables()
	for i, k := range &tables.classes {
		if x := crossing(i).sorted(); x.along(0) <= four && tables.members[k] != x {
			t.Fatalf("crossing %04x has the class of %04x", i, tables.members[k])
		}
	}
	if last := tables.members[classCount-1]; last != 0x1111*crossing(four) {
		t.Errorf("the last class is %04x", last)
	}
}

func TestEveryStonesChangesHaveRoom(t *testing.T) {
	for _, name := range surfaces {
		for _, size := range []int{5, 6, 7, 8, 9, 10, rules.MaxSize} {
			for c, watchers := range geometryOf(must(rules.NewBoard(name, size))).watchers {
				if len(watchers) >= changeSlots {
					t.Errorf("%s %d: point %d lies in %d windows", name, size, c, len(watchers))
				}
			}
		}
	}
}

func TestTableKeepsEntriesWhole(t *testing.T) {
	const hash, last = 0xfedcba9876543210, rules.MaxSize*rules.MaxSize - 1
	tb := table(nil).reset(bucketBytes)
	tb.store(hash, newEntry(hash, last, -search.WinAt(0), maxDepth, search.AtMost))
	tb.store(hash>>1, newEntry(hash>>1, surface.NoCell, 7, 0, search.Exact))
	if e := tb.probe(hash); e.move() != last || e.score() != -search.WinAt(0) || e.depth() != maxDepth || e.bound() != search.AtMost {
		t.Errorf("the deep entry came back as %x", e)
	}
	if e := tb.probe(hash >> 1); e.move() != surface.NoCell || e.score() != 7 || e.bound() != search.Exact {
		t.Errorf("the shallow entry came back as %x", e)
	}
	if e := tb.probe(hash >> 2); e != 0 {
		t.Errorf("an unknown position came back as %x", e)
	}
}
