package match_test

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/api"
)

func TestABareKingDoesNotWinOnTime(t *testing.T) {
	for start, winner := range map[string]game.Seat{
		"k7/8/8/8/8/8/8/KQ6 w":  game.NoSeat,
		"k7/p7/8/8/8/8/8/KQ6 w": chess.Black,
		"k7/8/8/8/8/8/8/KQ6 b":  chess.White,
	} {
		tb := openTable(t, chess.Definition(), api.CreateRequest{Options: game.Options{"start": start}, Clock: &api.TimeControl{InitialMs: 5000}})
		for _, line := range []string{"bo join", "+5s"} {
			if err := tb.step(line); err != nil {
				t.Fatal(err)
			}
		}
		if want := (game.Result{Reason: game.Time, Winner: winner}); tb.Result == nil || *tb.Result != want {
			t.Errorf("%s: got %v, want %v", start, tb.Result, want)
		}
	}
}
