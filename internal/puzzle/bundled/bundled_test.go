package bundled_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/puzzle"
	"github.com/tabletope/tabletope/internal/puzzle/bundled"
	"github.com/tabletope/tabletope/internal/puzzle/mine"
)

func read(t *testing.T) []puzzle.Puzzle {
	puzzles, err := puzzle.Read(strings.NewReader(bundled.File))
	if err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func TestEveryPuzzleIsProved(t *testing.T) {
	for _, p := range read(t) {
		if testing.Short() && p.Moves() > 1 {
			continue // the race detector would take a minute over what shares nothing
		}
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			if err := p.Verify(games.All()); err != nil {
				t.Fatal(err)
			}
			// The page promises a mate, though in shogi to leave no move also wins.
			whole := p.Record
			whole.Actions = append(whole.Actions, p.Solution...)
			end, err := games.All().Replay(whole)
			if err != nil {
				t.Fatal(err)
			}
			if result := end.Turn().Result; result == nil || result.Reason != "five" && result.Reason != "checkmate" {
				t.Errorf("it ends in %+v", result)
			}
		})
	}
}

func TestEveryBoardHasPuzzlesOfSeveralGrades(t *testing.T) {
	puzzles, ids, grades := read(t), map[string]bool{}, map[string]map[int]bool{}
	for _, b := range mine.Boards(games.All(), "", "") {
		grades[b.String()] = map[int]bool{}
	}
	for _, p := range puzzles {
		ids[p.ID] = true
		grades[fmt.Sprint(p.Record.Game, " on ", p.Record.Options["surface"])][p.Grade] = true
	}
	if len(ids) != len(puzzles) {
		t.Errorf("%d puzzles have %d ids", len(puzzles), len(ids))
	}
	for board, found := range grades {
		if len(found) < 3 {
			t.Errorf("%s has only grades %v", board, found)
		}
	}
}

// Links and saved progress hold ids, and the page numbers puzzles by their order.
func TestReleasedPuzzlesKeepTheirIDsAndOrder(t *testing.T) {
	const released, want = 298, "51c730eb18b87cd6"
	hash := sha256.New()
	for _, p := range read(t)[:released] {
		hash.Write([]byte(p.ID))
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
		t.Errorf("the first %d ids hash to %s: add puzzles only at the end", released, got)
	}
}
