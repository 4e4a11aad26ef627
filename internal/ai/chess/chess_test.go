package chess

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/alphabeta/alphabetatest"
	"github.com/tabletope/tabletope/surface"
)

var subject = alphabetatest.Subject{Rules: rules.Definition(), Search: &chess, Fitted: Fitted(), SwapSeats: swapSeats}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// swapSeats reflects a position between the two home ranks, and changes every man's colour.
func swapSeats(surfaceName, fen string) string {
	b := must(rules.NewBoard(surfaceName))
	var image [maxCells]surface.Cell
	for file := range b.Width() {
		// Going up from White's home is going down from Black's, through any seam.
		up, down := b.At(file, b.Height()-1), b.At(file, b.Height()-1-pawnSteps)
		for range b.Height() {
			image[up] = down
			if next, _ := b.Step(up, surface.N); next != surface.NoCell {
				up = next
				down, _ = b.Step(down, surface.S)
			}
		}
	}
	was := must(rules.ParseSetup(b, fen))
	// No term of the evaluation reads the rights to castle or to take en passant.
	is := rules.Setup{Board: b, Pieces: make([]rules.Piece, b.Len()), ToMove: opponent(was.ToMove), EnPassant: surface.NoCell, HalfMoves: was.HalfMoves}
	for c, piece := range was.Pieces {
		if piece != 0 {
			is.Pieces[image[c]] = rules.NewPiece(opponent(piece.Seat()), piece.Role())
		}
	}
	return is.String()
}

func TestListsEveryMoveAndFavoursNeitherSeat(t *testing.T) { subject.Run(t) }

func TestExchanges(t *testing.T) {
	for _, tt := range []struct {
		why, surface, start, action string
		loss                        int
	}{
		{"a free pawn", "plane", "4k3/8/7p/p7/8/8/8/R3K3 w - - 0 1", "a1a5", 0},
		{"it is guarded across the seam", "cylinder", "4k3/8/7p/p7/8/8/8/R3K3 w - - 0 1", "a1a5", 420},
		{"the second rook backs up the first", "plane", "r3k3/8/8/p7/8/8/R7/R3K3 w - - 0 1", "a2a5", 0},
		{"a king cannot take a guarded man", "plane", "8/8/1k6/p7/8/8/R7/R3K3 w - - 0 1", "a2a5", 0},
		{"en passant", "cylinder", "4k3/8/8/p6P/8/8/8/4K3 w - a6 0 1", "h5a6", 0},
	} {
		p := subject.Open(t, tt.surface, tt.start)
		if m := alphabetatest.Move(t, p, tt.action); tt.loss > 0 && !p.Loses(m, tt.loss-1) || p.Loses(m, tt.loss) {
			t.Errorf("%s: %s does not lose just %d", tt.why, tt.action, tt.loss)
		}
	}
}

func TestEvaluationPrefers(t *testing.T) {
	for _, tt := range []struct{ why, surface, better, worse string }{
		{"a knight in the centre", "plane", "4k3/7p/8/8/3N4/8/7P/4K3 w - - 0 1", "4k3/7p/8/8/8/8/7P/N3K3 w - - 0 1"},
		{"a king behind its pawns", "plane", "rq2k2r/8/8/8/8/8/5PPP/RQ3RK1 w - - 0 1", "rq2k2r/8/8/8/8/8/PPP5/RQ3RK1 w - - 0 1"},
		{"pawns linked across the seam", "cylinder", "4k3/8/8/8/P6P/8/8/4K3 w - - 0 1", "4k3/8/8/8/P5P1/8/8/4K3 w - - 0 1"},
		{"a pawn near promotion on the rear front", "torus", "8/8/8/8/P7/8/4k3/8/8/8/8/8/8/4K3 w - - 0 1", "8/P7/8/8/8/8/4k3/8/8/8/8/8/8/4K3 w - - 0 1"},
		{"a bare king at the rim", "plane", "4k3/8/4K3/8/8/8/8/R7 w - - 0 1", "8/8/8/4k3/8/4K3/8/R7 w - - 0 1"},
	} {
		if better, worse := subject.Open(t, tt.surface, tt.better).Evaluate(), subject.Open(t, tt.surface, tt.worse).Evaluate(); better <= worse {
			t.Errorf("%s: %d against %d", tt.why, better, worse)
		}
	}
}

func TestAppraisalIsForEachOwnerAndLeavesOutShields(t *testing.T) {
	p, worths := subject.Open(t, "plane", "4k3/pp2r3/8/8/8/8/PP2N3/3QK3 b - - 0 1"), map[string][]int{}
	p.Appraise(func(piece string, worth int) { worths[piece] = append(worths[piece], worth) })
	if len(worths["knight"]) != 0 || len(worths["pawn"]) != 4 || slices.Min(worths["pawn"]) <= 0 ||
		worths["rook"][0] <= slices.Max(worths["pawn"]) || worths["queen"][0] <= worths["rook"][0] {
		t.Errorf("got %v", worths)
	}
}

func TestWhatIsRememberedChangesNoAnswer(t *testing.T) {
	if len(terms.Weights) > len(worths{}) {
		t.Fatalf("there is no room for %d terms", len(terms.Weights))
	}
	for i, name := range rules.Definition().Options[0].Choices {
		b, random := must(rules.NewBoard(name)), game.SplitMix64(i)
		p := newPosition(must(rules.NewPosition(b.Start())), tablesOf(b), tablesOf(b).fitted)
		for ply := 0; ply < 150 && p.HasMove(); ply++ {
			if !p.InCheck() && p.Evaluate() != p.Fork().Evaluate() {
				t.Fatalf("%s %s is worth %d after the game, and %d afresh", name, p, p.Evaluate(), p.Fork().Evaluate())
			}
			for c := range each(p.occupied()) {
				if p.Reach(c, p.occupied()) != b.Attacks(p.At(c), c, p.occupied()) {
					t.Fatalf("%s %s: the attacks from %s are stale", name, p, b.Name(c))
				}
			}
			legal := p.AppendMoves(nil)
			p.Position.Make(legal[random.Below(len(legal))])
		}
	}
}

func TestWorthKeepsBothSigns(t *testing.T) {
	for _, a := range []pair{{3, 5}, {-3, 5}, {3, -5}, {-3, -5}} {
		if w := a.packed()*7 - (pair{1, 1}).packed(); w.early() != int(7*a.early-1) || w.late() != int(7*a.late-1) {
			t.Errorf("%v comes to %d and %d", a, w.early(), w.late())
		}
	}
}
