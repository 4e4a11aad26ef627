package shogi

import (
	"slices"
	"testing"

	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/alphabeta/alphabetatest"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/surface"
)

var subject = alphabetatest.Subject{Rules: rules.Definition(), Search: &shogi, Fitted: Fitted(), SwapSeats: swapSeats}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// swapSeats gives a position a half turn about 5e, and gives every piece to the other side.
func swapSeats(surfaceName, sfen string) string {
	b := must(rules.NewBoard(surfaceName))
	was := must(rules.ParseSetup(b, sfen))
	is := rules.Setup{Board: b, Pieces: make([]rules.Piece, b.Len()), ToMove: opponent(was.ToMove)}
	is.Hands[0], is.Hands[1] = was.Hands[1], was.Hands[0]
	for c := range b.Cells() {
		if piece := was.Pieces[c]; piece != 0 {
			x, y := b.XY(c)
			image := b.At(b.Width()-1-x, (ranks-1-y+b.Height())%b.Height())
			is.Pieces[image] = rules.NewPiece(opponent(piece.Seat()), piece.Role(), piece.Promoted(), piece.Facing().Reverse())
		}
	}
	return is.String()
}

func TestListsEveryMoveAndFavoursNeitherSeat(t *testing.T) { subject.Run(t) }

// rear is the empty second chart of a closed board.
const rear = "/9/9/9/9/9/9/9/9/9"

func TestExchangesSeeGuardsAcrossSeams(t *testing.T) {
	// The rook takes a pawn on 9e, whose neighbour is the gold on 1e only on a torus.
	const front = "4k4/9/9/9/p7g/9/9/9/R3K4"
	for surface, start := range map[string]string{"plane": front, "torus": front + rear, "klein": front + rear} {
		p := subject.Open(t, surface, start+" b - 1")
		if loses := p.Loses(alphabetatest.Move(t, p, "9i9e"), 0); loses != (surface == "torus") {
			t.Errorf("%s: Loses = %v", surface, loses)
		}
	}
}

func TestOnlyAPromotionThatLosesNoMoveOutdoes(t *testing.T) {
	p := subject.Open(t, "plane", "k8/9/9/4P1S1R/9/9/9/9/4K4 b - 1")
	for action, want := range map[string]bool{"5d5c": true, "1d1c": true, "3d3c": false, "5d5c+": false, "1d1e": false} {
		if got := alphabetatest.Move(t, p, action).Outdone; got != want {
			t.Errorf("%s: Outdone = %v", action, got)
		}
	}
}

func TestEvaluationPrefers(t *testing.T) {
	for _, tt := range []struct{ why, surface, better, worse string }{
		{"a gold beside its king", "plane", "4k4/9/9/9/9/9/9/9/KG7 b - 1", "4k4/9/9/9/9/9/9/9/K7G b - 1"},
		{"a gold beside its king across the seam", "torus", "4k4/9/9/9/9/9/9/9/K7G" + rear + " b - 1", "4k4/9/9/9/9/9/9/9/K3G4" + rear + " b - 1"},
		{"a king toward the side", "plane", "4k4/9/9/9/9/9/9/9/3K5 b - 1", "4k4/9/9/9/9/9/9/9/4K4 b - 1"},
		{"a rook off the side", "plane", "4k4/9/9/9/9/9/PPPPPPPPP/7R1/4K1SNL b - 1", "4k4/9/9/9/9/9/PPPPPPPPP/8R/4K1SNL b - 1"},
		{"an open bishop", "plane", "4k4/9/9/9/9/2P6/9/1B7/4K4 b - 1", "4k4/9/9/9/9/9/2P6/1B7/4K4 b - 1"},
		{"a rook in hand to a pawn", "plane", "4k4/9/9/9/9/9/9/9/4K4 b Rp 1", "4k4/9/9/9/9/9/9/9/4K4 b Pr 1"},
		{"an attack, with no king of its own", "plane", "4k4/9/4G4/9/9/9/9/9/9 b G 1", "4k4/9/G8/9/9/9/9/9/9 b G 1"},
	} {
		if better, worse := subject.Open(t, tt.surface, tt.better).Evaluate(), subject.Open(t, tt.surface, tt.worse).Evaluate(); better <= worse {
			t.Errorf("%s: %d against %d", tt.why, better, worse)
		}
	}
}

func TestEvaluationSeesAMateByADrop(t *testing.T) {
	for _, tt := range []struct {
		why, surface, start string
		mates               bool
	}{
		{"a gold on the king's head", "plane", "4k4/9/4P4/9/9/9/9/9/4K4 b G 1", true},
		{"a silver leaves it the sides", "plane", "4k4/9/4P4/9/9/9/9/9/4K4 b S 1", false},
		{"the square is guarded", "plane", "3gk4/9/4P4/9/9/9/9/9/4K4 b G 1", false},
		{"it steps back over the seam", "torus", "4k4/9/4P4/9/9/9/9/9/4K4" + rear + " b G 1", false},
	} {
		slopes := subject.Open(t, tt.surface, tt.start).Slopes()
		if got := slices.Contains(slopes, fitted.Slope{Weight: uint16(terms.mate.At(1)), By: 1}); got != tt.mates {
			t.Errorf("%s: a mate is seen: %v", tt.why, got)
		}
	}
}

func TestBearingsGoThroughSeams(t *testing.T) {
	for name, want := range map[string]int{"plane": nearBearings + 8, "torus": bearingOf(2, 1)} {
		b := must(rules.NewBoard(name))
		pawn := rules.NewPiece(rules.Sente, rules.Pawn, false, surface.N)
		if got := tablesOf(b).traits[pawn].compass[b.At(8, 2)][b.At(0, 4)]; int(got) != want {
			t.Errorf("%s: the bearing is %d, want %d", name, got, want)
		}
	}
}
