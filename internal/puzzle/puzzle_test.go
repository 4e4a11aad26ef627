package puzzle_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/puzzle"
)

// On the cylinder, Black's h2, i2 and b2 lack a2, which makes an open four across the seam.
const brokenThree = "h2 a9 i2 c9 b2 e7"

func gomoku(surface, actions, solution string) puzzle.Puzzle {
	record := game.Record{Game: "gomoku", Options: game.Options{"surface": surface, "size": 9}, Actions: strings.Fields(actions)}
	return puzzle.Puzzle{ID: "439a7c59", Grade: 2, Record: record, Solution: strings.Fields(solution)}
}

func TestVerify(t *testing.T) {
	sound := gomoku("cylinder", brokenThree, "a2 g2 c2")
	if err := sound.Verify(games.All()); err != nil {
		t.Fatal(err)
	}
	if err := sound.VerifyWithin(games.All(), 3); game.AsRefusal(err).Code != "too_hard" {
		t.Errorf("three nodes gave %v", err)
	}
	regraded, renamed, ofGo := sound, sound, sound
	regraded.Grade, renamed.ID, ofGo.Record = 3, "00000000", game.Record{Game: "go"}
	for _, tt := range []struct {
		want   string
		puzzle puzzle.Puzzle
	}{
		{"no_win", gomoku("plane", brokenThree, "a2 g2 c2")},
		{"other_solution", gomoku("cylinder", brokenThree, "c2 a2 g2")},
		{"other_solution", gomoku("cylinder", "h2 a9 i2 c9 a2 e7", "b2 g2 c2")},
		{"other_solution", gomoku("cylinder", brokenThree, "a2 e5 c2")}, // a defence that leaves two fives
		{"shorter_win", gomoku("cylinder", brokenThree, "e5 e4 a2 g2 c2")},
		{"no_seam", gomoku("cylinder", "c2 a9 d2 c9 f2 e7", "e2 b2 g2")},
		{"occupied", gomoku("cylinder", brokenThree, "a2 a2 c2")},
		{"game_over", gomoku("cylinder", brokenThree+" a2 g2 c2", "e5")},
		{"bad_puzzle", gomoku("cylinder", brokenThree, "a2 g2")},
		{"bad_puzzle", gomoku("cylinder", brokenThree, "")},
		{"wrong_grade", regraded},
		{"wrong_id", renamed},
		{"unknown_game", ofGo},
	} {
		if err := tt.puzzle.Verify(games.All()); err == nil || game.AsRefusal(err).Code != tt.want {
			t.Errorf("%v: got %v, want %s", tt.puzzle, err, tt.want)
		}
	}
}

func TestRefute(t *testing.T) {
	for _, tt := range []struct{ move, preferred, want string }{
		{"c2", "a2", "a2"},
		{"c2", "e5", "a2"}, // which would not stop the four
		{"e5", "d4", "d4"},
		{"a2", "g2", ""},
	} {
		p, err := games.All().Replay(gomoku("cylinder", brokenThree+" "+tt.move, "").Record)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := puzzle.Refute(p.View(game.NoSeat), 1, tt.preferred); got != tt.want || (err == nil) != (got != "") {
			t.Errorf("%+v: got %q, %v", tt, got, err)
		}
	}
}

func written(t testing.TB, puzzles ...puzzle.Puzzle) string {
	var file bytes.Buffer
	if err := puzzle.Write(&file, puzzles); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestRead(t *testing.T) {
	clean := written(t, gomoku("cylinder", brokenThree, "a2 g2 c2"), gomoku("torus", "a1", "b2"))
	utf16 := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	for _, text := range []string{clean, utf16, "\ufeff\r\n" + strings.ReplaceAll(clean, "\n", "\r\n\r\n")} {
		if got, err := puzzle.Read(strings.NewReader(text)); err != nil || written(t, got...) != clean {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"":                     "line 1 is not valid JSON",
		"My puzzles\n" + clean: "line 1 is not valid JSON",
		clean[:len(clean)-9]:   "line 3 is not valid JSON",
		"{}":                   "a JSON list",
		"[null]":               "puzzle 1 needs",
		`[{"grade":"hard"}]`:   "puzzle 1 needs",
		`[{"record":{}}]`:      "puzzle 1: this is not a record",
		strings.Repeat(" ", puzzle.MaxFileBytes+1): "at most 16 MiB",
	} {
		if _, err := puzzle.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(written(f, gomoku("cylinder", brokenThree, "a2 g2 c2")))
	f.Fuzz(func(t *testing.T, text string) {
		puzzles, err := puzzle.Read(strings.NewReader(text))
		if err != nil {
			return
		}
		again, err := puzzle.Read(strings.NewReader(written(t, puzzles...)))
		if err != nil || !reflect.DeepEqual(again[0].Solution, puzzles[0].Solution) {
			t.Errorf("written and read again, it is %v, %v", again, err)
		}
		_ = puzzles[0].VerifyWithin(games.All(), 1000) // which must not panic
	})
}
