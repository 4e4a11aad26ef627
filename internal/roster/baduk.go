package roster

import (
	"fmt"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	badukai "github.com/tabletope/tabletope/internal/ai/baduk"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/outside"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
	"github.com/tabletope/tabletope/surface"
)

var goParticulars = particulars{
	dialect: jsonlines.Dialect{Board: goBoard}, decodeView: decodeAs[baduk.View], nodes: 5000,
	rules:    arena.Rules{MaxTurns: 4000},
	unaided:  func(level int, seed uint64) game.Player { return badukai.NewUnaided(level, seed) },
	language: language{protocol: outside.GTP, position: goPosition},
	opening:  openingStyle{plies: 4, nodes: 500, margin: 120, sensible: inlandPoints},
}

func goPosition(view any) (outside.Position, error) {
	v := view.(baduk.View)
	if v.Scoring != baduk.ScoreBoard {
		return outside.Position{}, fmt.Errorf("GTP cannot agree on dead stones: play with scoring=%s", baduk.ScoreBoard)
	}
	return outside.Position{Surface: v.Surface, Size: v.Size, Komi: v.Komi, Start: v.Start, Moves: v.History}, nil
}

// inlandPoints returns the legal points that are neither on an edge nor next to one.
func inlandPoints(view any) []string {
	v := view.(baduk.View)
	board, err := baduk.NewBoard(v.Surface, v.Size)
	if err != nil {
		return nil
	}
	most := 0
	for c := range surface.Cell(board.Len()) {
		most = max(most, len(board.Neighbours(c)))
	}
	onEdge := func(c surface.Cell) bool { return len(board.Neighbours(c)) < most }
	return slices.DeleteFunc(slices.Clone(v.Legal), func(action string) bool {
		c, err := board.Parse(action)
		return err != nil || onEdge(c) || slices.ContainsFunc(board.Neighbours(c), onEdge)
	})
}

func goBoard(view any) (jsonlines.Board, error) {
	v := view.(baduk.View)
	board, err := baduk.NewBoard(v.Surface, v.Size)
	if err != nil {
		return jsonlines.Board{}, err
	}
	told := jsonlines.Board{Name: board.Name, Points: board.Len(), Adjacent: board.Neighbours}
	if grid := board.Grid(); grid != nil {
		told.Width, told.Height, told.Step = grid.Width(), grid.Height(), grid.Step
	}
	return told, nil
}
