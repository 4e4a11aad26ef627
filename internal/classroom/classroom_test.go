package classroom

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
)

func TestACodeIsReadHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{"K7MW3P", "k7m w3p", " K7M-w3p\n", "ｋ７ｍ　Ｗ３Ｐ", "\ufeffK7M–W3P"} {
		if code, err := ParseCode(typed); code != "K7MW3P" {
			t.Errorf("%q is read as %q, %v", typed, code, err)
		}
	}
	for _, typed := range []string{"", "K7MW3", "K7MW3PP", "K7OW3P", "K7M\x00W3", "K7MW3P" + strings.Repeat(" ", 60)} {
		if code, err := ParseCode(typed); err == nil {
			t.Errorf("%q is read as %q", typed, code)
		}
	}
}

func FuzzParseCode(f *testing.F) {
	f.Add("k7m-w3p", uint64(1))
	f.Fuzz(func(t *testing.T, typed string, luck uint64) {
		codes := []string{NewCode(luck)}
		if code, err := ParseCode(typed); err == nil {
			codes = append(codes, code)
		}
		for _, code := range codes {
			if again, err := ParseCode(strings.ToLower(code)); again != code {
				t.Errorf("%q is read as %q, %v", code, again, err)
			}
		}
	})
}

func TestStandingsGoByPointsAndThenByTheOpponents(t *testing.T) {
	class := Class{
		State: State{
			Pupils: []Pupil{{1, "a", "Ada"}, {2, "b", "Bo"}, {3, "c", "Cy"}, {4, "d", "Di"}, {5, "e", "Ed"}, {6, "f", "Flo"}, {7, "g", "Gus"}},
			Rounds: []Round{
				{Boards: []Board{{"Bo beats Ada", [2]int{1, 2}}, {"Cy beats Di", [2]int{3, 4}}, {"Ed beats the computer", [2]int{5, 0}}}},
				{Boards: []Board{{"Ada draws with Ed", [2]int{5, 1}}, {"unfinished", [2]int{2, 3}}}},
			},
		},
		Winners: map[string]game.Seat{"Bo beats Ada": 1, "Cy beats Di": 0, "Ed beats the computer": 0, "Ada draws with Ed": game.NoSeat},
	}
	var got []string
	for _, p := range class.standings() {
		got = append(got, fmt.Sprint(p.Rank, " ", p.Name, " ", p.Points, p.Tiebreak, p.Wins, p.Draws, p.Losses))
	}
	want := []string{"1 Ed 1.5 0.5 1 1 0", "2 Bo 1 0.5 1 0 0", "3 Cy 1 0 1 0 0", "4 Ada 0.5 2.5 0 1 1", "5 Di 0 1 0 0 1", "6 Flo 0 0 0 0 0", "6 Gus 0 0 0 0 0"}
	if !slices.Equal(got, want) {
		t.Errorf("standings = %q\nwant        %q", got, want)
	}
}

func TestAClassHasItsLimits(t *testing.T) {
	class := Class{State: State{Teacher: "t", Rounds: make([]Round, maxRounds)}}
	for i := range maxPupils {
		if err := class.admit(match.Guest{ID: fmt.Sprint(i), Name: "Ada"}); err != nil {
			t.Fatal(err)
		}
	}
	for guest, want := range map[[2]string]string{{"late", api.Join}: "class_full", {"t", api.Start}: "too_many_rounds"} {
		if _, err := class.Command(match.World{}, match.Guest{ID: guest[0]}, api.ClassCommand{Type: guest[1]}); game.AsRefusal(err).Code != want {
			t.Errorf("%v: %v, want %s", guest, err, want)
		}
	}
}

func TestRemovingPupilsMakesRoomOnlySoOften(t *testing.T) {
	state := State{Teacher: "t", Admitted: maxAdmitted - 1}
	if err := state.admit(match.Guest{ID: "last"}); err != nil {
		t.Fatal(err)
	}
	if err := state.admit(match.Guest{ID: "late"}); err == nil || game.AsRefusal(err).Code != "class_full" {
		t.Errorf("one more is met with %v", err)
	}
}
