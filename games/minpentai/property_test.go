package minpentai_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
)

// Each seat hands its turns to the next, which must then see what it saw.
func TestPlayCommutesWithTurningTheBoard(t *testing.T) {
	var turned game.State
	for match, actions := range randomTurns(3) {
		if len(match.Record().Actions) == 0 {
			turned = match.Clone()
		}
		handed := make([]string, len(actions))
		for i, action := range actions {
			seat, next := game.Seat(i), game.Seat((i+1)%len(actions))
			mine, theirs := match.BriefView(seat).(minpentai.View), viewOf(turned, next)
			if got, want := encode(theirs.AsAmber()), encode(mine.AsAmber()); got != want {
				t.Fatalf("%v, seat %d:\n got %s\nwant %s", match.Record(), seat, got, want)
			}
			// Seat 2 is one on from Amber, as is seat 0 of two.
			mine.Seat = game.Seat(2 % len(actions))
			handed[next] = mine.FromAmber(action)
		}
		play(turned, handed...)
	}
}

func TestPieceOrderIsIrrelevant(t *testing.T) {
	reverse := func(list, separator string) string {
		words := strings.Split(list, separator)
		slices.Reverse(words)
		return strings.Join(words, separator)
	}
	for match, actions := range randomTurns(2) {
		fields := strings.Fields(match.Position())
		for i, field := range fields {
			name, list, _ := strings.Cut(field, "=")
			fields[i] = name + "=" + reverse(list, ";")
		}
		other := must(minpentai.ParsePosition(match.Record().Options, reverse(strings.Join(fields, " "), " "))).State()
		same := play(match.Clone(), actions...)
		for _, action := range actions {
			play(other, reverse(action, " "))
		}
		if other.Position() != same.Position() || encode(other.View(minpentai.Amber)) != encode(same.View(minpentai.Amber)) {
			t.Fatalf("%v then %q:\n got %s\nwant %s", match.Record(), actions, other.Position(), same.Position())
		}
	}
}

func TestGuessAsAmberIsTheGuessOfTheTurnedView(t *testing.T) {
	var fast minpentai.Position
	for match := range randomTurns(2) {
		p := positionOf(match)
		for _, seat := range match.Turn().Seats {
			var sent minpentai.View
			if err := json.Unmarshal([]byte(encode(match.BriefView(seat))), &sent); err != nil {
				t.Fatal(err)
			}
			p.GuessAsAmber(&fast, seat)
			if want := must(sent.AsAmber().Guess()); fast.String() != want.String() {
				t.Fatalf("%v, seat %d:\n got %s\nwant %s", match.Record(), seat, &fast, want)
			}
		}
	}
}

func TestATurnAllocatesNothing(t *testing.T) {
	for match := range randomTurns(1) {
		var p, guess minpentai.Position
		start := positionOf(match)
		if n := testing.AllocsPerRun(4, func() {
			p = *start
			p.GuessAsAmber(&guess, minpentai.Cyan)
			p.Run()
		}); n != 0 {
			t.Fatalf("%v allocations from %s", n, start)
		}
	}
}
