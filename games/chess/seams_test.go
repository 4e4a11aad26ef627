package chess_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

// wantDestinations checks where the man on a square may go.
func wantDestinations(t *testing.T, p *chess.Position, from, want string) {
	t.Helper()
	var cells chess.Set
	for _, m := range p.AppendMoves(nil) {
		if p.Board().Name(m.From()) == from {
			cells = cells.With(m.To())
		}
	}
	if got := strings.Join(names(p.Board(), cells), " "); got != want {
		t.Errorf("%s %v: %s goes to %q, want %q", p.Board().Surface(), p, from, got, want)
	}
}

func wantRefusal(t *testing.T, p *chess.Position, action, want string) {
	t.Helper()
	if _, err := p.ParseMove(action); code(err) != want {
		t.Errorf("%s %v: %s meets %q (%v), want %q", p.Board().Surface(), p, action, code(err), err, want)
	}
}

func TestAMirroredSeamTurnsADiagonal(t *testing.T) {
	const picture = `
		14  P . . . . . . .
		13  . B . . . . . .
		12  P . P . . . . .
		 8  . . . . k . . .
		 5  . . . . K . . .
		 2  . . . n n . . .`
	for name, want := range map[string]string{
		surface.Torus:  "c14 d1 e2",
		surface.Genus2: "c14 d1 e2",
		surface.Mobius: "c14 d2 e1",
		surface.Klein:  "c14 d2 e1",
	} {
		wantDestinations(t, draw(t, name, picture, "w"), "b13", want)
	}
}

func TestABishopsLinesAreLong(t *testing.T) {
	for name, want := range map[string]int{surface.Torus: 55, surface.Klein: 83} {
		b := must(chess.NewBoard(name))
		for c := range b.Cells() {
			if got := b.Attacks(chess.NewPiece(chess.White, chess.Bishop), c, chess.Set{}).Len(); got != want {
				t.Errorf("%s: from %s a bishop attacks %d squares, want %d", name, b.Name(c), got, want)
			}
		}
	}
}

func TestNothingPassesAConePoint(t *testing.T) {
	// On genus2, ranks 4 and 5 run on into 11 and 12, and the top right corner of h5 is a cone point.
	const king = `
		8  . . . . k . . .
		5  . . . . . . . K
		2  . . . . P . . .`
	wantDestinations(t, draw(t, surface.Torus, king, "w"), "h5", "a4 a5 a6 g4 g5 g6 h4 h6")
	wantDestinations(t, draw(t, surface.Genus2, king, "w"), "h5", "a11 a12 g4 g5 g6 h4 h6")
	const knight = `
		8  . . . . k . . .
		5  . . . . . . . N
		1  . . . . K . . .`
	wantDestinations(t, draw(t, surface.Torus, knight, "w"), "h5", "a3 a7 b4 b6 f4 f6 g3 g7")
	wantDestinations(t, draw(t, surface.Genus2, knight, "w"), "h5", "b11 f4 f6 g3 g7")
}

func TestOneRookChecksBothWaysRoundARing(t *testing.T) {
	const picture = `
		6  . n . . . . . .
		4  R . . . k . . .
		1  . . . . K . . .`
	wantDestinations(t, draw(t, surface.Plane, picture, "b"), "b6", "a4 c4")
	// A block on c4 leaves the other way open, but taking the rook ends both checks.
	p := draw(t, surface.Cylinder, picture, "b")
	wantDestinations(t, p, "b6", "a4")
	if got, want := walk(p.Board(), p.CheckRoutes()), []string{"a4 b4 c4 d4 e4", "a4 h4 g4 f4 e4"}; !slices.Equal(got, want) {
		t.Errorf("the checks run %q, want %q", got, want)
	}
}

func TestAKingCannotShelterBehindItself(t *testing.T) {
	// The check comes from the right, round the ring, and would run on to d4.
	wantDestinations(t, draw(t, surface.Cylinder, `
		8  . . . . k . . .
		4  r P . . K . . .`, "w"), "e4", "d3 d5 e3 e5 f3 f5")
}

func TestAManPinnedOnTwoLinesCannotLeaveEither(t *testing.T) {
	// Both diagonals from a1 pass through e5, one of them by way of h2.
	const picture = `
		8  . . . . . . k .
		7  . . b . . . b .
		5  . . . . Q . . .
		1  K . . . . . . .`
	wantDestinations(t, draw(t, surface.Plane, picture, "w"), "e5", "b2 c3 d4 f6 g7")
	wantDestinations(t, draw(t, surface.Cylinder, picture, "w"), "e5", "")
}

func TestEnPassantCrossesTheSeam(t *testing.T) {
	const picture = `
		8  . . . . k . . .
		7  p . . . . . . .
		5  . . K p r . . P`
	// Both pawns would leave the fifth rank, and open it to the rook.
	p := play(t, surface.Cylinder, fen(8, picture, "b"), "a7a5")
	wantRefusal(t, p, "h5a6", "king_exposed")

	p = play(t, surface.Cylinder, fen(8, strings.Replace(picture, "r", ".", 1), "b"), "a7a5 h5a6")
	if got, want := p.String(), "4k3/8/P7/2Kp4/8/8/8/8 b - - 0 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCastlingMayNotOpenTheCornerToARook(t *testing.T) {
	// Once h1 is empty, the black rook reaches g1 through the seam.
	const picture = `
		8  . . . . k . . .
		1  . r . N K . . R`
	wantRefusal(t, draw(t, surface.Plane, picture, "w K"), "e1g1", "")
	wantRefusal(t, draw(t, surface.Cylinder, picture, "w K"), "e1g1", "king_exposed")
}

func TestAPawnChangesFrontsByCapturing(t *testing.T) {
	p := play(t, surface.Genus2, fen(14, `
		12  n . . . . . . .
		 8  . . . . k . . .
		 4  . . . . . . . P
		 1  . . . . K . . .`, "w"), "h4a12 e8d8")
	wantDestinations(t, p, "a12", "a11")
}

func TestRoutes(t *testing.T) {
	const picture = `
		 8  . . . . k . . .
		 4  . . R . . . . .
		 2  . . . P . . . .
		 1  . N . . K . . R`
	for _, tt := range []struct{ action, want string }{
		{"c4a4", "c4 b4 a4, c4 d4 e4 f4 g4 h4 a4"},
		{"b1h13", "b1 g14 g13 h13"},
		{"d2d4", "d2 d3 d4"},
		{"e1g1", "e1 f1 g1"},
		{"e1d14", "e1 d14"},
	} {
		p := draw(t, surface.Klein, picture, "w K")
		if got := strings.Join(walk(p.Board(), p.Routes(must(p.ParseMove(tt.action)))), ", "); got != tt.want {
			t.Errorf("%s goes by %q, want %q", tt.action, got, tt.want)
		}
	}
}
