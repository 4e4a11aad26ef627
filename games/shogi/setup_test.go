package shogi_test

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/surface"
)

const (
	kings     = "4k4/9/9/9/9/9/9/9/4K4"
	emptyHalf = "/9/9/9/9/9/9/9/9/9"
)

var starts = []struct{ surface, sfen, code string }{
	{"plane", " ", "start_syntax"},
	{"plane", kings, "start_syntax"},
	{"plane", kings + " b - 1 moves", "start_syntax"},
	{"plane", kings + " x - 1", "start_syntax"},
	{"plane", kings + " b 2 1", "start_syntax"},
	{"plane", kings + " b 0P 1", "start_syntax"},
	{"plane", kings + " b +P 1", "start_syntax"},
	{"plane", kings + " b - one", "start_syntax"},
	{"plane", kings + " b - 1000001", "start_syntax"},
	{"plane", kings + " b - 1" + strings.Repeat(" ", 4096), "start_syntax"},
	{"plane", "4q4/9/9/9/9/9/9/9/4K4 b -", "start_syntax"},
	{"plane", "4+g4/9/9/9/9/9/9/9/4K4 b -", "start_syntax"},
	{"plane", "8+/9/9/9/9/9/9/9/4K4 b -", "start_syntax"},
	{"torus", "4k^4/9/9/9/9/9/9/9/4K4" + emptyHalf + " b -", "start_syntax"},
	{"torus", "4gv4/9/9/9/9/9/9/9/4K4" + emptyHalf + " b -", "start_syntax"},
	{"plane", "4k5/9/9/9/9/9/9/9/4K3 b -", "start_size"},
	{"plane", kings + emptyHalf + " b -", "start_size"},
	{"torus", kings + " b -", "start_size"},
	{"plane", "k3k4/9/9/9/9/9/9/9/4K4 b -", "start_kings"},
	{"plane", kings + " b k", "start_hand"},
	{"plane", kings + " b 160P", ""},
	{"plane", kings + " b 160Pp", "start_material"},
	{"plane", kings + " b 99999999999999999999P", "start_material"},
	{"plane", "4k4/9/9/Gv8/9/9/9/9/4K4 b -", "start_facing"},
	{"plane", "P3k4/9/9/9/9/9/9/9/4K4 b -", "start_dead_piece"},
	{"plane", "4k4/9/9/9/9/9/9/n8/4K4 b -", "start_dead_piece"},
	{"torus", "P3k4/9/9/9/9/9/9/n8/4K4" + emptyHalf + " b -", ""},
	{"plane", "4k4/9/P8/9/P8/9/9/9/4K4 b -", "start_two_pawns"},
	{"klein", kings + "/Pv8/9/9/9/9/9/9/9/Pv8 b -", "start_two_pawns"},
	{"klein", kings + "/Pv8/9/9/9/9/9/9/9/P8 b -", ""},
	{"plane", "4k4/9/9/9/4L4/9/9/9/4K4 b -", "start_in_check"},
	{"plane", "4k4/9/9/9/4L4/9/9/9/9 w -", ""},
	{"sphere", "", "bad_option"},
}

func TestStartRefusals(t *testing.T) {
	for _, tt := range starts {
		if _, err := shogi.Definition().New(game.Options{"surface": tt.surface, "start": tt.sfen}, 0); codeOf(err) != tt.code {
			t.Errorf("%s %.80q meets %q (%v), want %q", tt.surface, tt.sfen, codeOf(err), err, tt.code)
		}
	}
	if _, err := shogi.NewBoard(surface.Sphere); codeOf(err) != "bad_option" {
		t.Errorf("a board on the sphere: %v", err)
	}
}

func TestSetupsThatNoSFENDescribes(t *testing.T) {
	for i, tt := range []struct {
		spoil func(*shogi.Setup)
		code  string
	}{
		{func(s *shogi.Setup) { s.Board = nil }, "start_size"},
		{func(s *shogi.Setup) { s.Pieces = s.Pieces[1:] }, "start_size"},
		{func(s *shogi.Setup) { s.Pieces[40] = math.MaxUint8 }, "start_syntax"},
		{func(s *shogi.Setup) { s.Pieces[40] = shogi.NewPiece(2, shogi.Gold, false, surface.N) }, "start_syntax"},
		{func(s *shogi.Setup) { s.ToMove = game.NoSeat }, "start_syntax"},
		{func(s *shogi.Setup) { s.MoveNumber = -1 }, "start_syntax"},
		{func(s *shogi.Setup) { s.Hands[0][shogi.Pawn] = -1 }, "start_hand"},
		{func(s *shogi.Setup) { s.Hands[0][shogi.NoRole] = 1 }, "start_hand"},
		{func(s *shogi.Setup) { s.Hands[0][shogi.Pawn], s.Hands[1][shogi.Pawn] = math.MaxInt, math.MaxInt }, "start_material"},
	} {
		setup := board(t, "plane").Start()
		tt.spoil(&setup)
		if _, err := shogi.NewPosition(setup); codeOf(err) != tt.code {
			t.Errorf("case %d, %s, meets %q (%v), want %q", i, setup, codeOf(err), err, tt.code)
		}
	}
}

func TestPastedSFEN(t *testing.T) {
	for pasted, want := range map[string]string{
		"  sfen " + kings + "  w\t- 12\r\n":   kings + " w - 12",
		"position sfen " + kings + " b -":     kings + " b - 1",
		kings + " b - 0":                      kings + " b - 1",
		kings + " b p2PrG10pRP 3":             kings + " b RG3Pr11p 3",
		"1111k22/9/9/9/9/9/9/9/4K4 b - 00007": kings + " b - 7",
	} {
		if got := fromSFEN(t, "plane", pasted).String(); got != want {
			t.Errorf("%q reads as %q, want %q", pasted, got, want)
		}
		// A view's start is sent on to other programs, which forgive nothing.
		p, err := shogi.Definition().New(game.Options{"start": pasted}, 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := p.View(game.NoSeat).(shogi.View).Start; got != want {
			t.Errorf("%q starts as %q, want %q", pasted, got, want)
		}
	}
}

func FuzzSFEN(f *testing.F) {
	for _, tt := range starts {
		f.Add(tt.sfen)
	}
	f.Add(board(f, "klein").Start().String())
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range surfaces {
			setup, err := shogi.ParseSetup(board(t, name), text)
			var p *shogi.Position
			if err == nil {
				p, err = shogi.NewPosition(setup)
			}
			if err != nil {
				if !strings.HasPrefix(codeOf(err), "start_") {
					t.Fatalf("the refusal %v has the code %q", err, codeOf(err))
				}
				continue
			}
			if again := fromSFEN(t, name, p.String()).Setup(); !reflect.DeepEqual(again, setup) {
				t.Fatalf("%s reads back as %s", setup, again)
			}
			compare(t, p, &sightings{})
		}
	})
}
