package gomoku

import (
	"context"
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/search"
)

var surfaces = rules.Definition().Options[0].Choices

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// viewAfter returns the view of a game after the given moves.
func viewAfter(surfaceName string, size int, moves string) rules.View {
	return rules.View{Surface: surfaceName, Size: size, History: strings.Fields(moves)}
}

// draw reads a square picture in which X is to move against O.
func draw(surfaceName, picture string) Setup {
	rows := strings.Split(strings.TrimSpace(picture), "\n")
	setup := Setup{Board: must(rules.NewBoard(surfaceName, len(rows)))}
	for y, row := range rows {
		for x, mark := range strings.Fields(row) {
			switch mark {
			case "X":
				setup.Own = append(setup.Own, setup.Board.At(x, y))
			case "O":
				setup.Other = append(setup.Other, setup.Board.At(x, y))
			}
		}
	}
	return setup
}

// randomGame plays up to the given number of random moves, none of which makes five.
func randomGame(board *rules.Board, moves int, random *game.SplitMix64) *rules.Position {
	p := rules.NewPosition(board)
	for range moves {
		legal := p.AppendMoves(nil)
		if p.Make(legal[random.Below(len(legal))]); p.Over() {
			p.Unmake()
		}
	}
	return p
}

// searcherAfter returns a searcher with no limit, which has played the moves of a game.
func searcherAfter(played *rules.Position) *searcher {
	meter := search.NewBudget(game.Limits{}, time.Time{}).Meter(context.Background())
	s := newSearcher(newPosition(Setup{Board: played.Board()}, builtIn(), 1), nil, meter, maxFours)
	for _, c := range played.Moves() {
		s.play(c)
	}
	return s
}

func viewOf(surfaceName string, p *rules.Position) rules.View {
	view := rules.View{Surface: surfaceName, Size: p.Board().Width()}
	for _, c := range p.Moves() {
		view.History = append(view.History, p.Board().Name(c))
	}
	return view
}
