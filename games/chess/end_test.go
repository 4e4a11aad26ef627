package chess_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

const knightsOutAndBack = "g1f3 g8f6 f3g1 f6g8 "

func TestEndings(t *testing.T) {
	const rookEnding = "7k/8/6K1/8/8/8/8/R7 w - - "
	for _, tt := range []struct{ name, start, actions, want string }{
		{"fool's mate", "", "f2f3 e7e5 g2g4 d8h4", "checkmate"},
		{"no move and no check", "7k/5K2/8/6Q1/8/8/8/8 w", "g5g6", "stalemate"},
		{"stalemate outranks material", "k7/2K5/8/8/3B4/8/8/8 b", "", "stalemate"},
		{"twice is not enough", "", knightsOutAndBack, ""},
		{"the start counts as once", "", knightsOutAndBack + knightsOutAndBack, "repetition"},
		{"99 quiet plies", rookEnding + "98", "a1a2", ""},
		{"100 quiet plies", rookEnding + "99", "a1a2", "fifty_moves"},
		{"mate outranks them", rookEnding + "99", "a1a8", "checkmate"},
		{"a mere check does not", "7k/8/8/6K1/8/8/8/R7 w - - 99", "a1a8", "fifty_moves"},
		{"over at the start", rookEnding + "100", "", "fifty_moves"},
	} {
		p := play(t, surface.Plane, tt.start, tt.actions)
		if got := reason(p); got != tt.want {
			t.Errorf("%s: the game ends by %q, want %q", tt.name, got, tt.want)
		}
		if winner, over := p.Adjudicate(); tt.want != "stalemate" && (over != (tt.want != "" && tt.want != "checkmate") || winner != game.NoSeat) {
			t.Errorf("%s: Adjudicate = %v, %v", tt.name, winner, over)
		}
	}
}

func TestTooLittleMaterial(t *testing.T) {
	const picture = `
		8  . . . . k . . .
		4  . . . . . . . .
		1  . . . . K . . .`
	for rank4, drawnOn := range map[string][]string{
		". . . . . . . .": surfaces,
		"n . . . . . . .": surfaces,
		"b . . . . . . .": {surface.Plane, surface.Cylinder, surface.Mobius, surface.Torus},
		"p . . . . . . .": nil,
		"r . . . . . . .": nil,
		"n n . . . . . .": nil,
		"b N . . . . . .": nil,
	} {
		for _, name := range surfaces {
			p := draw(t, name, strings.Replace(picture, ". . . . . . . .", rank4, 1), "w")
			if got, want := reason(p) == "material", slices.Contains(drawnOn, name); got != want {
				t.Errorf("%s %v: drawn = %v, want %v", name, p, got, want)
			}
		}
	}
}

func TestALoneBishopMatesOnTheKleinBottle(t *testing.T) {
	// The bishop's lines wind over both colours, and cover all that the white king does not.
	const picture = `
		13  . . . k . K . .
		 5  . . . B . . . .`
	if got := reason(draw(t, surface.Klein, picture, "b")); got != "checkmate" {
		t.Errorf("the game ends by %q, want checkmate", got)
	}
}

func TestRepetitionSurvivesExportAndReload(t *testing.T) {
	for _, name := range surfaces {
		played := must(catalogue.Replay(record(name, "", knightsOutAndBack+"g1f3 g8f6 f3g1")))
		reloaded := must(catalogue.Replay(throughJSON(played.Record())))
		if err := reloaded.Apply("f6g8"); err != nil || reloaded.Turn().Result == nil {
			t.Errorf("%s: the record forgot the repetition (%v)", name, err)
		}
		p := must(throughJSON(played.View(chess.Black).(chess.View)).Position())
		if p.Make(must(p.ParseMove("f6g8"))); reason(p) != "repetition" {
			t.Errorf("%s: the view forgot the repetition", name)
		}
	}
}

func throughJSON[T any](value T) (decoded T) {
	if err := json.Unmarshal(must(json.Marshal(value)), &decoded); err != nil {
		panic(err)
	}
	return decoded
}

func TestTheLongestRecordStopsAtItsDraw(t *testing.T) {
	_, err := catalogue.Replay(record(surface.Torus, "", strings.Repeat(knightsOutAndBack, game.MaxActions/4)))
	if r := game.AsRefusal(err); code(err) != "game_over" || *r.Index != 8 {
		t.Errorf("got %v, want action 8 refused", err)
	}
}
