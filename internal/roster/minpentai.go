package roster

import (
	"fmt"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
	"github.com/tabletope/tabletope/surface"
)

var minpentaiParticulars = particulars{
	dialect:    jsonlines.Dialect{Board: minpentaiBoard, Choices: minpentaiChoices},
	decodeView: decodeAs[minpentai.View],
	rules:      arena.Rules{Forfeit: minpentai.Forfeit, Leaders: mostTowers},
	shownSeat:  func(game.Seat) game.Seat { return minpentai.Amber },
	check: func(view any, action string) error {
		_, err := view.(minpentai.View).Preview(action)
		return err
	},
}

func squareName(at minpentai.Point) string { return fmt.Sprintf("%d,%d", at.X, at.Y) }

func minpentaiBoard(view any) (jsonlines.Board, error) {
	guess, err := view.(minpentai.View).Guess()
	if err != nil {
		return jsonlines.Board{}, err
	}
	board := guess.Board()
	return jsonlines.Board{
		Width: board.Rules().Width, Height: board.Rules().Height,
		Name: func(c surface.Cell) string { return squareName(board.Point(c)) },
		// Its only seam, that of the rule wrap, turns nothing.
		Step: func(c surface.Cell, d surface.Dir) (surface.Cell, surface.Dir) { return board.Next(c, d), d },
	}, nil
}

// minpentaiChoices lists the turns of at most one placement, from which all others are made.
func minpentaiChoices(view any) jsonlines.Choices {
	v := view.(minpentai.View)
	legal := []string{minpentai.Pass}
	for _, at := range v.Placeable {
		square := squareName(at)
		legal = append(legal, "T"+square, "S"+square)
		for _, heading := range v.Headings {
			legal = append(legal, "G"+square+":"+heading.String())
		}
	}
	costs := map[string]int{minpentai.Pass: 0, "T": v.Costs.Tower, "S": v.Costs.Square, "G": v.Costs.Glider}
	return jsonlines.Choices{Legal: legal, Costs: costs}
}

func mostTowers(finished *game.Playthrough) (leaders []game.Seat) {
	towers := make([]int, len(finished.Seats()))
	for _, piece := range finished.BriefView(game.NoSeat).(minpentai.View).Pieces {
		if piece.Kind == minpentai.Tower {
			towers[piece.Seat]++
		}
	}
	for seat, count := range towers {
		if count == slices.Max(towers) {
			leaders = append(leaders, game.Seat(seat))
		}
	}
	return leaders
}
