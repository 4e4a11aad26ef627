package season

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// code returns that of a refusal, or "" for none.
func code(err error) string {
	if err == nil {
		return ""
	}
	return game.AsRefusal(err).Code
}

// begin starts a season and plays a script, whose actions are parted by commas.
func begin(t testing.TB, options game.Options, script string) *state {
	t.Helper()
	s := must(start(must(Definition().New(options, 7)).Record().Options, 7))
	play(t, s, script)
	return s
}

func play(t testing.TB, s *state, script string) {
	t.Helper()
	for action := range strings.FieldsFuncSeq(script, func(r rune) bool { return r == ',' }) {
		if err := s.Apply(strings.TrimSpace(action)); err != nil {
			t.Fatalf("%s: %v", action, err)
		}
	}
}

func bell(n int) string { return game.Wait(int64(n) * BellEvery) }

// received returns a seat's view as it is after a journey through JSON.
func received(s *state, seat game.Seat) (v View) {
	if err := json.Unmarshal(must(json.Marshal(s.View(seat))), &v); err != nil {
		panic(err)
	}
	return v
}

// anyMove returns a move that is well formed, and legal often enough.
func anyMove(v View, random *game.SplitMix64) string {
	site := random.Below(Sites)
	for i, owner := range v.Sigils.Owners {
		if v.Wallet != nil && owner == v.Wallet.Player && (i%2 == 0 || random.Below(2) == 0) {
			site = v.Sigils.Sites[i]
		}
	}
	y, x := Anchor(site)
	place := fmt.Sprint(max(0, min(Side-1, y+2*random.Below(17)-16)), max(0, min(Side-1, x+2*random.Below(17)-16)))
	var tokens Tokens
	if v.Wallet != nil {
		tokens = v.Wallet.Tokens
	}
	direction := directions[random.Below(len(directions))]
	moves := []string{
		fmt.Sprint("plant ", random.Below(Sites)),
		fmt.Sprint("plant ", random.Below(Sites), " ", Floor+random.Below(100_000)),
		fmt.Sprint("repair ", site),
		"glider " + direction + " " + place,
		"ram " + direction + " " + place,
		fmt.Sprint("ram N ", min(y+6, Side-1), " ", x), // at the sigil itself
		"post " + place,
		"claim",
		fmt.Sprint("buy ", random.Below(ETH/20)),
		fmt.Sprint("sell ", random.Below(2+int(tokens))),
	}
	return moves[random.Below(len(moves))]
}
