package postcard

import (
	"image/color"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/players"
)

func TestPiecesStandOnTheirSquares(t *testing.T) {
	picture, err := Paint(game.Record{Game: minpentai.Name, Actions: []string{"T4,3", "T10,6"}})
	if err != nil {
		t.Fatal(err)
	}
	// Ten rows fill the height, so a square is 56 pixels, and the board begins at (45, 35).
	for _, tt := range []struct {
		x, y int
		want color.NRGBA
	}{{4, 3, seats[0]}, {10, 6, seats[1]}, {7, 2, stone}, {5, 8, ground}, {0, 0, glows[0]}, {14, 0, glows[1]}, {7, 3, contested}} {
		if got := color.NRGBAModel.Convert(picture.At(45+56*tt.x+28, 35+56*tt.y+28)); got != tt.want {
			t.Errorf("square %d,%d is %v, want %v", tt.x, tt.y, got, tt.want)
		}
	}
}

func TestEveryBoardAndRuleIsPainted(t *testing.T) {
	for seed := range uint64(18) {
		options := game.Options{"draw": "six", "board": []string{"standard", "large", "four"}[seed%3]}
		makers := make([]players.Maker, len(minpentai.Definition().Seats(options)))
		for seat := range makers {
			makers[seat] = players.Level(minpentai.Name, 4)
		}
		match, err := players.Match(t.Context(), minpentai.Definition(), options, seed, game.Limits{}, makers...)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Paint(match.Record()); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestOtherRecordsAreRefused(t *testing.T) {
	for want, record := range map[string]game.Record{
		"unknown_game": {Game: "gomoku"},
		"out_of_reach": {Game: minpentai.Name, Actions: []string{"T9,9"}},
	} {
		if _, err := Paint(record); err == nil || game.AsRefusal(err).Code != want {
			t.Errorf("%v gives %v, want %s", record, err, want)
		}
	}
}
