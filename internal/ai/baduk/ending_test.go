package baduk

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// Black has 28 points once A4 is gone, and White 21.
const settled = `
	. . X X O O .
	. X X X O . O
	X . . X O O O
	O . . X O . .
	. X X X O O O
	. X . X O . O
	. X . X O O .`

// Whoever fills A7 or E7 is captured, and White's four would leave Black two eyes.
const smallSeki = `
	. O O O . X O
	X X X X X X O
	O O O O O O O
	O . O . O O O
	O O O O O O O
	X X X X X X X
	X . X . X . X`

func TestASekiIsLeftAlone(t *testing.T) {
	for level := 1; level <= Levels; level++ {
		for _, actions := range [][]string{nil, {"pass"}} {
			if got := act(t, level, draw("plane", baduk.ScoreAgreed, -20, smallSeki, actions...)); got != baduk.PassAction {
				t.Errorf("level %d plays %s after %q", level, got, actions)
			}
		}
	}
}

func act(t *testing.T, level int, p *game.Playthrough) string {
	t.Helper()
	return must(New(level, 1).Act(t.Context(), p.View(p.Turn().Seats[0]), game.Limits{Nodes: 1000}))
}

func TestPassesOnlyWhenTheGameIsSettled(t *testing.T) {
	neutral := strings.Replace(settled, ". . X X O O .", ". . X . O O .", 1)
	for level := 1; level <= Levels; level++ {
		for _, komi := range []float64{0.5, 20.5} { // winning, and losing
			if got := act(t, level, draw("plane", baduk.ScoreAgreed, komi, settled)); got != baduk.PassAction {
				t.Errorf("level %d, komi %v: plays %s in a settled game", level, komi, got)
			}
			if got := act(t, level, draw("plane", baduk.ScoreAgreed, komi, neutral)); got != "D7" {
				t.Errorf("level %d, komi %v: plays %s, not the last neutral point", level, komi, got)
			}
		}
		// One pass does not make an empty board settled, though komi would win it.
		if got := act(t, level, draw("torus", baduk.ScoreAgreed, 7.5, strings.Repeat(". . . . .\n", 5), "pass")); got == baduk.PassAction {
			t.Errorf("level %d passes on an empty board", level)
		}
	}
}

func TestCapturesDeadStonesThatWouldCount(t *testing.T) {
	for level := 1; level <= Levels; level++ {
		for _, p := range []*game.Playthrough{
			draw("plane", baduk.ScoreBoard, 0.5, settled),
			draw("plane", baduk.ScoreAgreed, 0.5, settled, "pass", "pass", "dead A4", "resume"),
		} {
			if got := act(t, level, p); !slices.Contains([]string{"A3", "B4"}, got) {
				t.Errorf("level %d plays %s after %q, and not a liberty of A4", level, got, p.Record().Actions)
			}
		}
	}
}

func TestAnalysisCountsDeadStonesAsDeadAfterADispute(t *testing.T) {
	p := draw("plane", baduk.ScoreAgreed, 0.5, settled, "pass", "pass", "dead A4", "resume")
	if a := must(New(Levels, 1).Analyse(t.Context(), p.View(game.NoSeat), game.Limits{Nodes: 1000})); a.Action != baduk.PassAction || a.Score < 900 {
		t.Errorf("%+v, want a pass that wins", a)
	}
}

func TestMarking(t *testing.T) {
	for _, tt := range []struct {
		komi          float64
		actions, want string
	}{
		{0.5, "pass,pass", "dead A4"},
		{0.5, "pass,pass,dead A4", "accept"},      // White loses, fairly
		{0.5, "pass,pass,dead", "accept"},         // Black has been generous
		{0.5, "pass,pass,dead A4,dead", "resume"}, // White will not have it
		{0.5, "C1,pass,pass,dead", "dead A4"},     // a first answer is a proposal
		{-20.5, "pass,pass,dead A4,dead", "accept"},
	} {
		actions := strings.Split(tt.actions, ",")
		if got := act(t, 1, draw("plane", baduk.ScoreAgreed, tt.komi, settled, actions...)); got != tt.want {
			t.Errorf("komi %v, after %q: %s, want %s", tt.komi, actions, got, tt.want)
		}
	}
}

func TestGuess(t *testing.T) {
	// White's corner has one eye on the plane. On the cylinder it is joined to the right side.
	const oneEye = `
		. O X . X O O
		O O X X X O .
		X X X . X O O
		. X . X X O .
		X X X . X O O
		. X . X X O .
		X X X . X O O`
	// Whoever fills A7 or F7 is captured, so both inner chains live.
	const seki = `
		. X X X X . O
		O O X X O O O
		X O O O O X X
		X X X X X X .
		. X . X X X X
		X X X X . X .
		. X . X X X X`
	// White can give up four stones in a square, which leave one eye.
	const nakade = `
		O . X O . O .
		O . X O O O O
		X X X O . O .
		O O O O O O O
		X X X X X X X
		X X X X X X X
		X . X . X . X`
	for _, tt := range []struct{ surface, picture, dead string }{
		{"plane", settled, "A4"},
		{"plane", oneEye, "B7 A6 B6"},
		{"cylinder", oneEye, ""},
		{"plane", seki, ""},
		{"plane", smallSeki, ""},
		{"plane", nakade, "C7 C6 A5 B5 C5"},
	} {
		p := positionOf(draw(tt.surface, baduk.ScoreAgreed, 0, tt.picture, "pass", "pass"))
		guess := Guess(p)
		if got := namesOf(p.Board(), guess.Dead); got != tt.dead {
			t.Errorf("%s: dead are %q, want %q%s", tt.surface, got, tt.dead, tt.picture)
		}
		for c, owner := range p.Goban().Count(guess.Dead).Owners {
			if owner != baduk.Empty && guess.Owners[c] != owner {
				t.Errorf("%s: %s is guessed %v, and counted %v%s", tt.surface, p.Board().Name(surface.Cell(c)), guess.Owners[c], owner, tt.picture)
			}
		}
	}
}

// The search may have spent its time on moves that change nothing, and only a playout on the one that does.
func TestOneLostPlayoutDoesNotMakeItPass(t *testing.T) {
	p := positionOf(draw("plane", baduk.ScoreAgreed, 0.5, strings.Replace(settled, ". . X X O O .", ". . X . O O .", 1)))
	tr := newTree(p, terms{komi: 0.5, policy: instinct}, nil, 1, 1)
	neutral := tr.root.along(tr.start.point("D7"))
	chosen := tr.decide(func(eighths int64, first *edge) {
		if tr.grow(t.Context(), 100*eighths, time.Time{}, first); first == nil {
			neutral.visits, neutral.earned = 1, 0
		}
	})
	if chosen != neutral {
		t.Errorf("plays %s, not the last neutral point", p.Board().Name(chosen.move))
	}
}
