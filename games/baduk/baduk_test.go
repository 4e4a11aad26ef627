package baduk_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

func TestAgreeingOnDeadStones(t *testing.T) {
	// Black walls off the left three columns, in which White has a chain of two.
	//
	//	. . X O .
	//	O . X O .
	//	O . X O .
	//	. . X O .
	//	. . X O .
	options := game.Options{"size": 5, "komi": 0.5, "scoring": baduk.ScoreAgreed, "start": "C1 C2 C3 C4 C5;D1 D2 D3 D4 D5 A3 A4;b"}
	for actions, want := range map[string]string{
		"pass,pass,dead A3 A4,accept":            "black", // 15 to 10
		"pass,pass,dead,accept":                  "white", // 5 to 12
		"pass,pass,dead,dead A4 A3,accept":       "black",
		"pass,pass,resume,B3":                    "",
		"pass,dead":                              "not_marking",
		"pass,pass,B3":                           "marking",
		"pass,pass,accept":                       "no_proposal",
		"pass,pass,dead,resume,pass,pass,accept": "no_proposal",
		"pass,pass,dead A3":                      "part_of_chain",
		"pass,pass,dead B3":                      "no_stone",
	} {
		p, err := game.Catalogue{baduk.Definition()}.Replay(game.Record{Game: baduk.Name, Options: options, Actions: strings.Split(actions, ",")})
		got := ""
		if err != nil {
			got = game.AsRefusal(err).Code
		} else if result := p.Turn().Result; result != nil {
			got = p.Seats()[result.Winner]
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", actions, got, want)
		}
	}
}

// Chains are kept up move by move. A position read from its text finds them anew.
// A view's start is sent on to other programs, which forgive nothing.
func TestAViewHasItsStartInCanonicalForm(t *testing.T) {
	for typed, want := range map[string]string{
		"":                   "",
		"F6 D4;E5;w":         "F6 D4;E5;w",
		" d4\tf6 ; e5 ; W\n": "F6 D4;E5;w",
	} {
		p, err := baduk.Definition().New(game.Options{"size": 9, "start": typed}, 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := p.View(game.NoSeat).(baduk.View).Start; got != want {
			t.Errorf("%q starts as %q, want %q", typed, got, want)
		}
	}
}

func TestChainsKeptInPlayEqualThoseFoundAfresh(t *testing.T) {
	random := game.SplitMix64(1)
	for _, name := range baduk.Definition().Options[0].Choices {
		size := map[string]int{surface.Diamond: 2, surface.Laves: 2, surface.Cubic: 3, surface.Genus2: 3}[name]
		board, err := baduk.NewBoard(name, cmp.Or(size, 4))
		if err != nil {
			t.Fatal(err)
		}
		p := baduk.NewPosition(board)
		for range 3 * board.Len() {
			moves := p.AppendMoves(nil)
			if len(moves) == 0 {
				break
			}
			p.Make(moves[random.Below(max(len(moves)-1, 1))]) // pass only when forced
			afresh, err := baduk.ParsePosition(board, p.String())
			if err != nil || afresh.Goban().Key() != p.Goban().Key() {
				t.Fatalf("%s %v: the key differs, or %v", name, p, err)
			}
			for c := range surface.Cell(board.Len()) {
				if got, want := liberties(p, c), liberties(afresh, c); !slices.Equal(got, want) {
					t.Fatalf("%s %v: %s has the liberties %v, want %v", name, p, board.Name(c), got, want)
				}
				if all := liberties(p, c); all != nil {
					a, b, two := p.Goban().TwoLiberties(c)
					if two != (len(all) == 2) || two && (min(a, b) != all[0] || max(a, b) != all[1]) {
						t.Fatalf("%s %v: TwoLiberties(%s) = %d, %d, %v, but it has %v", name, p, board.Name(c), a, b, two, all)
					}
				}
			}
		}
	}
}

func liberties(p *baduk.Position, c surface.Cell) []surface.Cell {
	if p.Goban().At(c) == baduk.Empty {
		return nil
	}
	return slices.Sorted(slices.Values(p.Goban().AppendLiberties(nil, c, p.Board().Len())))
}

func FuzzParsePosition(f *testing.F) {
	board, _ := baduk.NewBoard(surface.Klein, 5)
	for _, text := range []string{";;b", "a1 B2;C3; W", "A1;A1;b", "I1;;b", "1,1,1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := baduk.ParsePosition(board, text)
		if err != nil {
			return
		}
		if again, err := baduk.ParsePosition(board, p.String()); err != nil || again.String() != p.String() {
			t.Errorf("%q was read as %v, and that as %v, %v", text, p, again, err)
		}
	})
}

func TestSelfAtariAgreesWithPlayingTheStone(t *testing.T) {
	random := game.SplitMix64(2)
	for name, size := range map[string]int{surface.Plane: 5, surface.Projective: 3, surface.Sphere: 4, surface.Cubic: 3, surface.Laves: 2} {
		board, err := baduk.NewBoard(name, size)
		if err != nil {
			t.Fatal(err)
		}
		for p := baduk.NewPosition(board); len(p.Moves()) < 3*board.Len() && p.CountMoves() > 1; {
			moves := p.AppendMoves(nil)
			points := moves[:len(moves)-1]
			for _, c := range points {
				after := p.Goban().Clone()
				want := after.Put(c, p.ToMove()) == 0 && after.InAtari(c)
				if got := p.Goban().IsSelfAtari(c, p.ToMove()); got != want {
					t.Fatalf("%s, %s: IsSelfAtari(%s) = %v", name, p, board.Name(c), got)
				}
			}
			p.Make(points[random.Below(len(points))])
		}
	}
}
