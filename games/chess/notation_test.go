package chess_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

func TestARefusedMoveSaysWhy(t *testing.T) {
	p := draw(t, surface.Plane, `
		8  . . . . r . k .
		7  . P . . . . . .
		3  . . . . . . . b
		2  P . . . N . . .
		1  R N . . K . . R`, "w KQ")
	for want, all := range map[string][]string{
		"":                {"a2a4", "b7b8n", "e1d1"},
		"bad_action":      {"", "a2", "A2A4", "a2 a4", "a02a4", "a2a0", "a2a400", "b7b8k", "b7b8Q", "b7b8qq", "Nc3", "O-O"},
		"off_board":       {"a2a9", "i2a4"},
		"no_piece":        {"d4d5"},
		"not_your_piece":  {"e8e7"},
		"unreachable":     {"a2a5", "a2b3", "a1a3", "a1b1", "a1a1", "e1h1", "e1c1", "b7a8q"},
		"king_exposed":    {"e2c3", "e1f1", "e1g1"},
		"needs_promotion": {"b7b8"},
		"cannot_promote":  {"a2a3q", "b1c3q"},
	} {
		for _, action := range all {
			wantRefusal(t, p, action, want)
		}
	}
	wantRefusal(t, play(t, surface.Plane, "4k3/8/8/8/8/8/8/4K2R w -", ""), "e1g1", "unreachable")
	wantRefusal(t, play(t, surface.Plane, "", "f2f3 e7e5 g2g4 d8h4"), "a2a3", "game_over")
}

func TestTidyForgivesTyping(t *testing.T) {
	for typed, want := range map[string]string{"E2 e4": "e2e4", "e7-e8=Q": "e7e8q", "ｅ１４ｅ１２": "e14e12"} {
		if got := chess.Definition().Tidy(typed); got != want {
			t.Errorf("Tidy(%q) = %q, want %q", typed, got, want)
		}
	}
}

const kings = "4k3/8/8/8/8/8/8/4K3"

var badStarts = map[string][]string{
	"start_syntax": {
		" ", "startpos", kings + " x", kings + " w KK", kings + " w A", kings + " w - e9", kings + " w - - x", kings + " w - - 0 1.5",
		kings + " w - - 0 1 e2e4", "4k3/8/8/8/8/8/08/4K3", "4k3/8/8/8/8/8/7?/4K3", kings + strings.Repeat(" ", 1024),
	},
	"start_size":      {"4k3/8/4K3", kings + "/8", "4k3/8/8/8/8/8/9/4K3", "4k3/8/8/8/8/7/9/4K3", "8/8/8/8/8/8/" + kings},
	"start_counter":   {kings + " w - - -1 1", kings + " w - - 0 1000000001"},
	"start_kings":     {"8/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/K3K3"},
	"start_pawn_rank": {"P3k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/P3K3", "p3k3/8/8/8/8/8/8/4K3"},
	"start_castling":  {kings + " w K", "4k3/8/8/8/8/8/8/3K3R w K", "4k2r/8/8/8/8/8/8/4K3 w q", "4k3/8/8/8/8/8/8/r3K3 w Q"},
	"start_in_check":  {"4k3/8/8/8/8/8/4R3/4K3 w", "8/8/8/8/8/8/8/3kK3 w", "8/8/8/8/8/8/8/k6K w"},
}

func TestABadStartSaysWhy(t *testing.T) {
	for want, starts := range badStarts {
		for _, start := range starts {
			if _, err := catalogue.Replay(record(surface.Cylinder, start, "")); code(err) != want {
				t.Errorf("%.60q meets %q (%v), want %q", start, code(err), err, want)
			}
		}
	}
	if _, err := chess.NewBoard(surface.Sphere); code(err) != "bad_option" {
		t.Errorf("the sphere meets %v", err)
	}
}

func TestASetupMadeInCodeIsCheckedToo(t *testing.T) {
	for i, tt := range []struct {
		spoil func(*chess.Setup)
		want  string
	}{
		{func(s *chess.Setup) { *s = chess.Setup{} }, "start_size"},
		{func(s *chess.Setup) { s.Pieces = s.Pieces[1:] }, "start_size"},
		{func(s *chess.Setup) { s.Pieces[20] = 200 }, "start_syntax"},
		{func(s *chess.Setup) { s.Pieces[20] = chess.NewPiece(chess.Black, chess.NoRole) }, "start_syntax"},
		{func(s *chess.Setup) { s.ToMove = game.NoSeat }, "start_syntax"},
		{func(s *chess.Setup) { s.Castling = 16 }, "start_syntax"},
		{func(s *chess.Setup) { s.EnPassant = 999 }, ""},
	} {
		s := must(chess.NewBoard(surface.Plane)).Start()
		tt.spoil(&s)
		if _, err := chess.NewPosition(s); code(err) != tt.want {
			t.Errorf("setup %d, %v, meets %v, want %q", i, s, err, tt.want)
		}
	}
}

func TestAPastedFENIsPutInOrder(t *testing.T) {
	const (
		rooks  = "r3k2r/8/8/8/8/8/8/R3K2R"
		passed = "4k3/8/8/3pP3/8/8/8/4K3"
		behind = "4k3/3n4/8/3pP3/8/8/8/4K3"
		pinned = "4k3/4r3/8/3pP3/8/8/8/4K3"
	)
	for pasted, want := range map[string]string{
		"  " + rooks + "  b\tqK  -  3 40\r\n": rooks + " b Kq - 3 40",
		rooks + " w KQkq -":                   rooks + " w KQkq - 0 1",
		rooks:                                 rooks + " w - - 0 1",
		rooks + " w - - 0 0":                  rooks + " w - - 0 1",
		passed + " w - d6":                    passed + " w - d6 0 1",
		passed + " w - f6":                    passed + " w - - 0 1", // no pawn has skipped it
		behind + " w - d6":                    behind + " w - - 0 1", // the pawn did not come from d7
		pinned + " w - d6":                    pinned + " w - - 0 1",
	} {
		view := must(catalogue.Replay(record(surface.Plane, pasted, ""))).View(game.NoSeat).(chess.View)
		if view.Text != want || view.Start != want {
			t.Errorf("%q starts as %q and stands as %q, want %q", pasted, view.Start, view.Text, want)
		}
	}
}

func FuzzFEN(f *testing.F) {
	for i, name := range surfaces {
		f.Add(uint8(i), must(chess.NewBoard(name)).Start().String())
	}
	f.Add(uint8(0), "4k3/8/8/3pP3/8/8/8/4K3 w - d6")
	f.Fuzz(func(t *testing.T, board uint8, text string) {
		name := surfaces[int(board)%len(surfaces)]
		p, err := chess.View{Surface: name, Start: text}.Position()
		if err != nil {
			if !strings.HasPrefix(code(err), "start_") {
				t.Fatalf("refused with %q: %v", code(err), err)
			}
			return
		}
		if again := play(t, name, p.String(), ""); again.String() != p.String() || again.Key() != p.Key() {
			t.Fatalf("%v reads back as %v", p, again)
		}
		d := duet{T: t, met: map[string]bool{}}
		d.play(p, 1)
	})
}

func FuzzAction(f *testing.F) {
	for _, action := range []string{"e2e4", "e1g1", "a14h1n", "e9e8q", "a1a100"} {
		f.Add(uint64(0), action)
	}
	f.Fuzz(func(t *testing.T, seed uint64, action string) {
		random := game.SplitMix64(seed)
		p := randomPosition(must(chess.NewBoard(pick(&random, surfaces))), &random)
		m, err := p.ParseMove(action)
		legal := p.Result() == nil && slices.Contains(actions(p, p.AppendMoves(nil)), action)
		if legal != (err == nil) || legal && p.Board().Action(m) != action || code(err) == "failed" {
			t.Fatalf("%v: %q gives %d, %v, but legal = %v", p, action, m, err, legal)
		}
	})
}
