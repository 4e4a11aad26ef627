package arena_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/entrant"
)

var heading = arena.Heading{Seed: 1, Terms: map[string]string{"board": "torus"}}

// resume runs six games with a journal that begins as text. It returns them, how many it played anew, and the journal.
func resume(t testing.TB, text string, h arena.Heading) (games []*arena.Game, anew int, kept string, err error) {
	file := filepath.Join(t.TempDir(), "journal")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	counted := entrant.Entrant{Name: "a", Sit: func(at entrant.Seating) (entrant.Sitter, error) {
		anew++
		return random("a").Sit(at)
	}}
	plan := gomokuPlan(3, counted, random("b"), always("c", saying("a1", nil)))
	plan.Pairings = arena.Gauntlet(3)
	if plan.Journal, err = arena.OpenJournal(file); err == nil {
		if err = plan.Journal.Adopt(h); err == nil {
			err = plan.Run(t.Context(), func(g *arena.Game) error {
				games = append(games, g)
				return nil
			})
		}
		err = errors.Join(err, plan.Journal.Close())
	}
	data, unread := os.ReadFile(file)
	return games, anew, string(data), errors.Join(err, unread)
}

func TestARunGoesOnFromAnyInterruption(t *testing.T) {
	want, _, whole, err := resume(t, "", heading)
	if err != nil || want[1].Fault == nil {
		t.Fatal(err, whole)
	}
	lines := strings.SplitAfter(whole, "\n")
	for text, missing := range map[string]int{
		whole: 0, lines[0]: 6, lines[0] + lines[1][:9]: 6, whole[:len(whole)-1]: 1, whole[:len(whole)-40]: 1,
		lines[0] + lines[5] + lines[2]:                         4,
		"\ufeff" + strings.ReplaceAll(whole, "\n", "\r\n\r\n"): 0,
	} {
		got, anew, kept, err := resume(t, text, heading)
		if err != nil || anew != missing || !reflect.DeepEqual(got, want) {
			t.Errorf("played %d games, want %d: %v\n%s", anew, missing, err, text)
		}
		if _, anew, _, err := resume(t, kept, heading); err != nil || anew != 0 {
			t.Errorf("a finished run played %d more games: %v\n%s", anew, err, kept)
		}
	}
}

func TestAWrongJournalIsRefusedAndLeftAlone(t *testing.T) {
	_, _, whole, _ := resume(t, "", heading)
	for want, tt := range map[string]struct {
		text    string
		heading arena.Heading
	}{
		"not a journal":                 {"my notes", heading},
		`seed is "1", not "2"`:          {whole, arena.Heading{Seed: 2}},
		`board is "torus", not "klein"`: {whole, arena.Heading{Seed: 1, Terms: map[string]string{"board": "klein"}}},
		"remove its line 8":             {whole + "{\n", heading},
		"the line with number 0":        {strings.Replace(whole, `"actions":[`, `"actions":["z9",`, 1), heading},
		"the line with number 1":        {strings.Replace(whole, `"seat":1`, `"seat":2`, 1), heading},
	} {
		if _, _, kept, err := resume(t, tt.text, tt.heading); err == nil || !strings.Contains(err.Error(), want) || kept != tt.text {
			t.Errorf("want %q, got %v\n%s", want, err, kept)
		}
	}
}

func FuzzJournal(f *testing.F) {
	_, _, whole, _ := resume(f, "", heading)
	f.Add(whole)
	f.Fuzz(func(t *testing.T, text string) {
		if games, _, _, err := resume(t, text, heading); err == nil && len(games) != 6 {
			t.Errorf("got %d games", len(games))
		}
	})
}
