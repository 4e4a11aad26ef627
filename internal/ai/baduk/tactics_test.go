package baduk

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

func TestLaddersFollowTheSurface(t *testing.T) {
	// Black's E3 chases the stone to the right and down.
	const open = `
		. . . . . . .
		. . . . . . .
		. . . . X X .
		. . . X O . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`
	// The stones on the left break the ladder only if it goes on across a seam.
	const walled = `
		. . . . . . .
		O . . . . . .
		O . . . X X .
		O . . X O . .
		O . . . . . .
		O . . . . . .
		O . . . . . .`
	for _, tt := range []struct {
		surface, picture string
		caught           bool
	}{{"plane", open, true}, {"plane", walled, true}, {"cylinder", walled, false}} {
		f := drawField(tt.surface, tt.picture)
		if got := new(ladders).catches(f, f.point("E3"), f.point("E4")); got != tt.caught {
			t.Errorf("%s: caught = %v%s", tt.surface, got, tt.picture)
		}
	}
}

func TestCapturesAndEscapesAreAlwaysCandidates(t *testing.T) {
	// Black can take A3 across the seam at E3, and C1 can run across the other to C5.
	f := drawField("torus", `
		. . . . .
		X . . . .
		O X . . .
		X . O . .
		. O X O .`)
	scornful := &policy.Policy{Weights: make([]int16, featureCount)}
	tactical := scornful.Weights[captureFeatures:selfAtariFeatures]
	for i := range tactical {
		tactical[i] = -30_000
	}
	s := selector{policy: scornful, game: baduk.NewPosition(f.board)}
	var moves []surface.Cell
	for _, e := range s.open(f, 1).edges {
		moves = append(moves, e.move)
	}
	if got := namesOf(f.board, moves); got != "A5 C5 E3 pass" {
		t.Errorf("the candidates are %s", got)
	}
}

func TestShapesAreTheSameTurnedOrFlipped(t *testing.T) {
	tables := allShapes()
	if classes := slices.Max(tables.class[:]) + 1; classes != shapeClasses {
		t.Errorf("there are %d classes", classes)
	}
	class := func(picture string) uint16 { return tables.class[shapesIn(picture)[0]] }
	if want := class("XO. .*. ..."); class(".OX .*. ...") != want || class("... O*. X..") != want || class("OX. .*. ...") == want {
		t.Error("a class is not exactly the turns and flips of one shape")
	}
	if !tables.urgent[shapesIn("... .*X ..O")[0]] || tables.urgent[shapesIn("... .*X ...")[0]] {
		t.Error("a bend round a stone is urgent, and a plain extension is not")
	}
}

func TestPlayoutsAreLegalAndAllocateNothing(t *testing.T) {
	for name, size := range smallBoards {
		board := must(baduk.NewBoard(name, size))
		start, s := fieldOf(baduk.NewPosition(board)), newSurvey(board)
		p := newPlayout(start, 1)
		for _, next := range []func(*playout) surface.Cell{uniformMove, (*playout).plausibleMove} {
			checked := func(p *playout) surface.Cell {
				c := next(p)
				if c != baduk.Pass && (p.At(c) != baduk.Empty || !p.allows(c) || p.isEye(c)) {
					t.Fatalf("%s: %s is illegal or an eye after %s", name, board.Name(c), namesOf(board, p.moves))
				}
				return c
			}
			if allocations := testing.AllocsPerRun(200, func() { p.become(start); p.finish(checked); p.count(&s) }); allocations > 0 {
				t.Errorf("%s: a playout allocates %v times", name, allocations)
			}
		}
	}
}

func TestFreesAgreesWithCountingEveryLiberty(t *testing.T) {
	for name, size := range smallBoards {
		p, asked := newPlayout(fieldOf(baduk.NewPosition(must(baduk.NewBoard(name, size)))), 1), 0
		p.finish(func(p *playout) surface.Cell {
			for chain := range surface.Cell(p.board.Len()) {
				if p.At(chain) == baduk.Empty {
					continue
				}
				if c, other, two := p.TwoLiberties(chain); two {
					if asked++; p.frees(chain, c, other) != (p.libertiesAfter(c, p.At(chain), plenty) >= 3) {
						t.Fatalf("%s: wrong about %s at %s after %s", name, p.board.Name(chain), p.board.Name(c), namesOf(p.board, p.moves))
					}
				}
			}
			return uniformMove(p)
		})
		if asked == 0 {
			t.Errorf("%s: no chain had two liberties", name)
		}
	}
}

func TestASoonerMoveCountsForMore(t *testing.T) {
	n := &node{edges: []edge{{move: 0}, {move: 1}, {move: 2}, {move: 3}, {move: baduk.Pass}}}
	claims := []claim{{baduk.Black, 10}, {baduk.Black, 8}, {baduk.Black, 2}, {baduk.White, 9}}
	n.credit(&n.edges[0], claims[0], claims, 1)
	taken, soon, late := n.edges[0].rapidEarned, n.edges[1].rapidEarned, n.edges[2].rapidEarned
	if taken <= soon || soon <= late || late <= 0 || n.edges[3].rapidVisits+n.edges[4].rapidVisits != 0 {
		t.Errorf("the edges are %+v", n.edges)
	}
}
