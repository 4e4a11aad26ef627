package gomoku

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/surface"
)

func analyse(t *testing.T, setup Setup) game.Analysis {
	t.Helper()
	player := New(Levels, 1)
	effort := player.level.plan(game.Limits{Nodes: 20_000})
	effort.whim = player.level.openingWhim // which must never outweigh a proof
	return must(player.search(t.Context(), setup, effort, time.Now()))
}

func TestForcedWinsAcrossSeams(t *testing.T) {
	for _, tt := range []struct {
		why, surface, picture string
		moves                 string // any of these
		winIn                 int
	}{
		{"the second row continues as the sixth, so this is an open three", surface.Klein, `
			. . . . . . .
			. . . . . X X
			. . . . . . .
			. . . O . . .
			. . . . . . .
			X . . . . . .
			. . . . . . .`, "e2 b6", 3},
		{"the top of a column continues as the start of a row", surface.Sphere, `
			. . . . X . . . .
			. . . . X . . . .
			. . . . . . . . .
			. . . . . . . . .
			X . . . . . . . .
			. . . . . . . . .
			. . . . . . O . .
			. . . . . . . . .
			. . . . . . . . .`, "e3 b5", 3},
		{"a5 makes a four across the side seam and an open three down the edge", surface.Cylinder, `
			. . . . . . . . .
			. . . . . . . . .
			. . . . . . . . .
			X . . . . . . . .
			. . . . . O X X X
			X . . . . . . . .
			. . . . . . . . .
			. . . O O . . . .
			. . . . . . . . .`, "a5", 5},
	} {
		a := analyse(t, draw(tt.surface, tt.picture))
		if !slices.Contains(strings.Fields(tt.moves), a.Action) || a.WinIn != tt.winIn || len(a.Line) != tt.winIn {
			t.Errorf("%s: %+v, want %s winning in %d%s", tt.why, a, tt.moves, tt.winIn, tt.picture)
		}
		if a := analyse(t, draw(surface.Plane, tt.picture)); a.WinIn > 0 && a.WinIn <= tt.winIn {
			t.Errorf("%s: but the plane has no seam, and gives %+v%s", tt.why, a, tt.picture)
		}
	}
}

func TestFourOnARingOfFiveIsOneThreat(t *testing.T) {
	// Both ends of the four would be the same point.
	const picture = `
		. . . . .
		. . . . .
		. X X X .
		. . . . .
		. . . . .`
	if own, _ := newPosition(draw(surface.Cylinder, picture), builtIn(), 0).arsenals(); own.fork() != surface.NoCell {
		t.Errorf("found a fork at %d%s", own.fork(), picture)
	}
}

func TestOnlyRealDefencesAreTried(t *testing.T) {
	// O's three is stopped at c2 or g2, and not by b2 or h2. X can also make a four at d8 or e8.
	const picture = `
		. . . . . . . . .
		. . . O O O . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		X X X . . . . . .
		. . . . . . . . .`
	setup := draw(surface.Plane, picture)
	p, moves := newPosition(setup, builtIn(), 0), picker{}
	moves.startAlone(p, 0, true)
	var got []string
	for c, _ := moves.next(p); c != surface.NoCell; c, _ = moves.next(p) {
		got = append(got, setup.Board.Name(c))
	}
	if slices.Sort(got); !slices.Equal(got, []string{"c2", "d8", "e8", "g2"}) {
		t.Errorf("defences = %v%s", got, picture)
	}
}

func TestEveryLevelWinsAndAllButTheFirstBlock(t *testing.T) {
	random := game.SplitMix64(1)
	wins, blocks := 0, 0
	for _, name := range surfaces {
		board := must(rules.NewBoard(name, 7))
		for seed := range uint64(30) {
			p := randomGame(board, 20+random.Below(20), &random)
			fives := map[rules.Stone][]string{}
			for _, set := range board.Sets() {
				for _, colour := range []rules.Stone{rules.Black, rules.White} {
					rest := slices.DeleteFunc(slices.Clone(set[:]), func(c surface.Cell) bool { return p.At(c) == colour })
					if len(rest) == 1 && p.At(rest[0]) == rules.Empty {
						fives[colour] = append(fives[colour], board.Name(rest[0]))
					}
				}
			}
			want, lowest := fives[p.ToMove()], 1
			if len(want) > 0 {
				wins++
			} else if want, lowest = fives[rules.Black+rules.White-p.ToMove()], 2; len(want) > 0 {
				blocks++
			}
			for level := lowest; level <= Levels && len(want) > 0; level++ {
				if got := must(New(level, seed).Act(t.Context(), viewOf(name, p), game.Limits{Nodes: 1})); !slices.Contains(want, got) {
					t.Errorf("%s, %v: level %d played %s, want one of %v", name, p, level, got, want)
				}
			}
		}
	}
	if wins < 20 || blocks < 20 {
		t.Errorf("only %d wins and %d blocks came up", wins, blocks)
	}
}

func TestBlocksFiveInALostPosition(t *testing.T) {
	view := viewAfter(surface.Plane, 15, "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10")
	player, limits := New(Levels, 1), game.Limits{Nodes: 20_000}
	if got := must(player.Act(t.Context(), view, limits)); got != "e7" {
		t.Errorf("Act = %s, want e7", got)
	}
	if got := must(player.Analyse(t.Context(), view, limits)); got.Action != "e7" {
		t.Errorf("Analyse = %+v, want e7", got)
	}
}

func TestWeakLevelsOverlookAThreeAcrossASeamMoreOften(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	blocks := func(level int, moves, defences string) (n int) {
		for seed := range uint64(100) {
			move := must(New(level, seed).Act(t.Context(), viewAfter(surface.Torus, 15, moves), game.Limits{Nodes: 500}))
			if slices.Contains(strings.Fields(defences), move) {
				n++
			}
		}
		return n
	}
	for level := 1; level <= Levels; level++ {
		plain, across := blocks(level, "g8 h3 h8 i4 i8", "f8 j8"), blocks(level, "o8 h3 a8 i4 b8", "n8 c8")
		if level <= 3 && across >= plain || level > 3 && across+plain != 200 {
			t.Errorf("level %d blocked %d plain threes of 100, and %d across the seam", level, plain, across)
		}
	}
}
