package everywhere

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/surface"
)

func judge(t *testing.T, size int, position string) Judgement {
	t.Helper()
	judgement, err := Judge(Request{Size: size, Position: position})
	if err != nil {
		t.Fatalf("%q: %v", position, err)
	}
	return judgement
}

// winners lists the surfaces on which anyone has five, each with B, W or both.
func winners(j Judgement) string {
	var won []string
	for _, v := range j.Verdicts {
		if who := "B"[:min(1, len(v.Lines[0]))] + "W"[:min(1, len(v.Lines[1]))]; who != "" {
			won = append(won, v.Surface+":"+who)
		}
	}
	return strings.Join(won, " ")
}

func TestExamplesShowWhatThePageSays(t *testing.T) {
	claims := map[string]string{
		"mirror":   "cylinder:B torus:B mobius:W klein:W projective:W",
		"fourWays": "torus:W mobius:B klein:BW projective:B",
		"middle":   "cylinder:B torus:B mobius:B klein:B projective:B",
		"corner":   "torus:B",
		"bend":     "sphere:W",
	}
	file, err := os.ReadFile("../../web/src/games/gomoku/everywhere/examples.json")
	if err != nil {
		t.Fatal(err)
	}
	var examples []struct {
		Name, Surface string
		Request
	}
	if err := json.Unmarshal(file, &examples); err != nil || len(examples) != len(claims) {
		t.Fatalf("%d examples for %d claims: %v", len(examples), len(claims), err)
	}
	for _, e := range examples {
		got := winners(judge(t, e.Size, e.Position))
		if got != claims[e.Name] || !strings.Contains(got, e.Surface) {
			t.Errorf("%s, which opens on %s: got %q, want %q", e.Name, e.Surface, got, claims[e.Name])
		}
	}
}

// Lines are found by walking, and a game is won by filling a set. They must agree on any stones.
func TestLinesCoverExactlyTheFilledSets(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	fives := 0
	for trial := range 120 {
		size := gomoku.MinSize + trial%5
		plane, _ := gomoku.NewBoard(surface.Plane, size)
		var points [3][]string
		for c := range plane.Cells() {
			pile := random.IntN(2 + trial%2)
			points[pile] = append(points[pile], plane.Name(c))
		}
		position := strings.Join(points[0], " ") + ";" + strings.Join(points[1], " ")
		for _, v := range judge(t, size, position).Verdicts {
			board, _ := gomoku.NewBoard(v.Surface, size)
			for seat, lines := range v.Lines {
				got, want := map[string]bool{}, filled(board, points[seat])
				for _, at := range slices.Concat(lines...) {
					got[at.Point] = true
				}
				fives += len(lines)
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("%s %d, seat %d, %q: lines cover %v, want %v", v.Surface, size, seat, position, got, want)
				}
			}
		}
	}
	if fives == 0 {
		t.Error("no trial had a five")
	}
}

func filled(board *gomoku.Board, held []string) map[string]bool {
	covered := map[string]bool{}
	for _, set := range board.Sets() {
		if !slices.ContainsFunc(set[:], func(c surface.Cell) bool { return !slices.Contains(held, board.Name(c)) }) {
			for _, c := range set {
				covered[board.Name(c)] = true
			}
		}
	}
	return covered
}

func TestALongStretchIsOneLine(t *testing.T) {
	for _, v := range judge(t, 7, "a4 b4 c4 d4 e4 f4 g4").Verdicts {
		if lines := v.Lines[0]; len(lines) != 1 || len(lines[0]) != 7 {
			t.Errorf("%s: got %v, want one line of seven", v.Surface, lines)
		}
	}
}

func TestPositionsAsPeopleTypeThem(t *testing.T) {
	want := judge(t, 9, "a1 b2;c3")
	for _, typed := range []string{"A1 B02;C3;w", " a1,b2 ;\r\nc3; B ", "\ufeffａ１，ｂ２；ｃ３"} {
		if got := judge(t, 9, typed); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, want %v", typed, got.Points, want.Points)
		}
	}
}

func TestRefusals(t *testing.T) {
	for request, code := range map[Request]string{
		{4, ""}:         "bad_option",
		{21, ""}:        "bad_option",
		{9, "j1"}:       "off_board",
		{9, "a1;a1"}:    "occupied",
		{9, "five"}:     "bad_action",
		{9, "a1;b2;c3"}: "bad_action",

		{9, strings.Repeat(" ", maxPositionBytes+1)}: "too_large",
	} {
		_, err := Judge(request)
		if refusal := new(game.Refusal); !errors.As(err, &refusal) || refusal.Code != code {
			t.Errorf("%d %.20q: got %v, want %s", request.Size, request.Position, err, code)
		}
	}
}

func FuzzJudge(f *testing.F) {
	f.Add(9, "h5 i5 a5 b5 c5;A1;w")
	f.Fuzz(func(t *testing.T, size int, position string) {
		first, err := Judge(Request{Size: size, Position: position})
		if err != nil {
			return
		}
		written := strings.Join(first.Points[0], " ") + ";" + strings.Join(first.Points[1], " ")
		if !reflect.DeepEqual(judge(t, size, written), first) {
			t.Errorf("%q changes when it is written as %q", position, written)
		}
	})
}
