package shogi_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/surface"
)

// wantActions checks the legal actions that begin with a prefix.
func wantActions(t *testing.T, p *shogi.Position, prefix, want string) {
	t.Helper()
	got := slices.DeleteFunc(legal(p), func(action string) bool { return !strings.HasPrefix(action, prefix) })
	if !slices.Equal(got, slices.Sorted(strings.FieldsSeq(want))) {
		t.Errorf("%s %s: the actions %s... are %v, want %s", p.Board().Surface(), p, prefix, got, want)
	}
}

// wantRefusal checks the code with which an action is refused: "" if it is legal.
func wantRefusal(t *testing.T, p *shogi.Position, action, want string) {
	t.Helper()
	if _, err := p.ParseMove(action); codeOf(err) != want {
		t.Errorf("%s %s: %q meets %q (%v), want %q", p.Board().Surface(), p, action, codeOf(err), err, want)
	}
}

func TestSilverAtTheSideSeam(t *testing.T) {
	const picture = `e . . . . . . . . S`
	for name, beyond := range map[string]string{"plane": "", "torus": "1e9d 1e9f", "klein": "1e9m 1e9o", "genus2": "1e9m 1e9o"} {
		wantActions(t, draw(t, name, picture, "b -"), "", "1e1d 1e2d 1e2f "+beyond)
	}
}

func TestKleinSeamTurnsAFacing(t *testing.T) {
	// Both knights land on the ninth file. Only the Klein bottle's now jumps downward.
	const picture = `
		a . . . . k . . . .
		f . . . . . . . . N`
	torus, klein := draw(t, "torus", picture, "b -"), draw(t, "klein", picture, "b -")
	play(t, torus, "1f9d 5a5b")
	wantActions(t, torus, "", "9d8b 9d8b+ 9d1b 9d1b+")
	play(t, klein, "1f9o 5a5b")
	wantActions(t, klein, "", "9o8q 9o8q+ 9o1b 9o1b+")
	if c, _ := klein.Board().Parse("9o"); klein.At(c).Facing() != surface.S {
		t.Errorf("the knight does not face down in %s", klein)
	}
}

func TestNothingPassesAConePoint(t *testing.T) {
	// The point is at the top right corner of 1d.
	wantActions(t, draw(t, "genus2", `d . . . . . . . . K`, "b -"), "1d9", "1d9m 1d9n")
	wantActions(t, draw(t, "genus2", `e . . . . . . . . N`, "b -"), "", "1e2c 1e2c+")
	bishop := draw(t, "genus2", `
		d . . . . . . G . .
		e . . . . . . . B .
		f . . . . . . G . G`, "b -")
	wantActions(t, bishop, "2e", "2e1d")
	// Nor does a check.
	const picture = `
		c k . . . . . . . .
		e . . . . . . . B .`
	if draw(t, "genus2", picture, "w -").InCheck() || !draw(t, "torus", picture, "w -").InCheck() {
		t.Error("the bishop should check on the torus, and only there")
	}
}

func TestOneRookChecksBothWays(t *testing.T) {
	const picture = `e . k . . . R . . .`
	wantActions(t, draw(t, "plane", picture, "w g"), "G*", "G*5e G*6e G*7e")
	p := draw(t, "torus", picture, "w g")
	wantActions(t, p, "", "8e7d 8e8d 8e9d 8e7f 8e8f 8e9f")
	routes := p.CheckRoutes()
	if len(routes) != 2 || !slices.Equal(routes[0].Steps, slices.Repeat([]surface.Dir{surface.W}, 4)) ||
		!slices.Equal(routes[1].Steps, slices.Repeat([]surface.Dir{surface.E}, 5)) {
		t.Errorf("the check goes by %v", routes)
	}
}

func TestKingCannotRetreatAlongARing(t *testing.T) {
	// The lance goes one way only, but through the square that the king leaves.
	p := draw(t, "torus", `
		a . . . . k . . . .
		e . . . . L . . . .`, "w -")
	wantRefusal(t, p, "5a5r", "king_exposed")
	wantRefusal(t, p, "5a4r", "")
}

func TestPinnedPieceCannotAnswerTheCheckFromBehind(t *testing.T) {
	// The rook checks by the seam and pins directly. To take it is the one way to end both.
	wantActions(t, draw(t, "torus", `e . K . R . r . . .`, "b -"), "6e", "6e4e")
}

func TestPieceMayBePinnedOnTwoLines(t *testing.T) {
	// On the Klein bottle the diagonals from 5c come round and cross on 5g. The
	// pawns close the way back. To take either bishop would let the other through.
	const picture = `
		c . . . . K . . . .
		d . . . . . . . p .
		f . . . . . b . . .
		g . . . . S . . . .
		h . . . . . b . . .
		i . . . . . . p . .`
	wantActions(t, draw(t, "klein", picture, "b -"), "5g", "")
	wantActions(t, draw(t, "klein", strings.Replace(picture, "b", ".", 1), "b -"), "5g", "5g4h 5g6f")
}

func TestTwoPawnsCountByFacing(t *testing.T) {
	p := draw(t, "torus", `e . . . . P +P p . .`, "b P")
	for action, want := range map[string]string{"P*5n^": "two_pawns", "P*5nv": "", "P*4n^": "", "P*3nv": ""} {
		wantRefusal(t, p, action, want)
	}
}

func TestPawnDropMate(t *testing.T) {
	// The gold could take the pawn, but the rook pins it.
	const pinned = `
		a . . . . R . . g k
		c . . . . . . . G .`
	wantRefusal(t, draw(t, "plane", pinned, "b P"), "P*1b", "pawn_drop_mate")
	wantRefusal(t, draw(t, "plane", strings.Replace(pinned, "R", ".", 1), "b P"), "P*1b", "")

	// On the torus the king has squares beyond the corner.
	const cornered = `
		a . . . . . . . . k
		c . . . . . . . +R .`
	wantRefusal(t, draw(t, "plane", cornered, "b P"), "P*1b", "pawn_drop_mate")
	wantRefusal(t, draw(t, "torus", cornered, "b P"), "P*1b^", "")

	// The pawn would cut the rook off from 4b, and so let the king out.
	const shadowed = `
		a . . . l k l . . .
		b R . . . . . . . .`
	wantRefusal(t, draw(t, "plane", shadowed, "b P"), "P*5b", "")

	// Any other piece may mate by a drop.
	p := draw(t, "plane", pinned, "b L")
	play(t, p, "L*1b")
	wantResult(t, p, &game.Result{Reason: "checkmate", Winner: shogi.Sente})
}

func TestHavingNoMoveLoses(t *testing.T) {
	const picture = `
		a . . . . . . . . k
		c . . . . . . . +R .`
	wantResult(t, draw(t, "plane", picture, "w -"), &game.Result{Reason: "no_moves", Winner: shogi.Sente})
	wantResult(t, draw(t, "plane", picture, "w p"), nil)
	wantRefusal(t, draw(t, "plane", picture, "w -"), "1a1b", "game_over")
}

func TestRefusalsSayWhy(t *testing.T) {
	const picture = `
		a k . . . . . . . .
		b . . . . . . . . P
		d . . . G r . . . .
		g . . P . S . . . .
		i . . . . K . . . .`
	for action, want := range map[string]string{
		"": "bad_action", "7g": "bad_action", "7G7F": "bad_action", "7g7f=": "bad_action", "7g7f^": "bad_action",
		"p*3e": "bad_action", "X*3e": "bad_action", ".*3e": "bad_action", "P*3e+": "bad_action", "7g7f++": "bad_action",
		"7g7j": "off_board", "0g7f": "off_board", "P*3z": "off_board",
		"3e3d": "no_piece", "5d5e": "not_your_piece", "7g7e": "unreachable", "7g7g": "unreachable",
		"5g4f": "king_exposed", "5g5f": "",
		"1b1a": "needs_promotion", "1b1a+": "", "7g7f+": "cannot_promote", "6d6c+": "cannot_promote",
		"G*3e": "not_in_hand", "K*3e": "not_in_hand", "P*5d": "drop_occupied", "P*3e^": "needless_facing",
		"P*3a": "dead_piece", "N*3b": "dead_piece", "N*3c": "", "P*7e": "two_pawns",
	} {
		wantRefusal(t, draw(t, "plane", picture, "b NP"), action, want)
	}
	closed := draw(t, "torus", picture, "b RP")
	for action, want := range map[string]string{"P*3e": "needs_facing", "R*3ev": "needless_facing", "R*3e": "king_exposed", "R*5m": ""} {
		wantRefusal(t, closed, action, want)
	}
}
