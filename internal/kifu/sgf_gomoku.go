package kifu

import (
	"cmp"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/surface"
)

// sgfGomoku is the value of GM for gomoku, whose colours and points are written as Go's.
const sgfGomoku = "4"

var gomokuColours = [2]string{"B", "W"}

func writeGomokuSGF(out *strings.Builder, p *game.Playthrough, v gomoku.View) error {
	position, err := v.Position()
	if err != nil {
		return err
	}
	result := ""
	if ended := p.Turn().Result; ended != nil {
		result = sgfOutcome(*ended, p.Record().Ending != nil)
	}
	root := sgfRoot(p, sgfGomoku, v.Size, "", result)
	root.putSurface(v.Surface, "")
	wrap(out, root)

	var moves sgfWords
	for i, c := range position.Moves() {
		if v.Surface == surface.Plane {
			moves = append(moves, ";"+gomokuColours[i%2]+sgfXY(position.Board().XY(c)))
		} else {
			moves.put(";"+sgfAction, v.History[i])
		}
	}
	wrap(out, append(moves, ")"))
	return nil
}

// playGomoku is [sgfGame.play] for gomoku.
func (g *sgfGame) playGomoku(read Game) (Game, error) {
	if len(g.setup) > 0 {
		return Game{}, game.Refuse("bad_file", "line %d sets up stones with %v, and gomoku begins on an empty board", g.setup[0].line, g.setup[0])
	}
	g.facts["SZ"] = cmp.Or(g.facts["SZ"], "15")
	surfaceName := strings.ToLower(cmp.Or(g.facts[sgfSurface], surface.Plane))
	gridName := surface.Plane
	if custom.Is(surfaceName) { // which may be wider than any plane
		gridName = surfaceName
	}
	grid, err := g.newBoard(gridName)
	if err != nil {
		return Game{}, err
	}
	p, err := gomoku.Definition().New(game.Options{"surface": surfaceName, "size": grid.Size()}, 0)
	if err != nil {
		return Game{}, err
	}
	board, err := gomoku.NewBoard(surfaceName, grid.Size())
	if err != nil {
		return Game{}, err
	}
	for i, move := range g.moves {
		action, err := gomokuAction(board, grid, move, i)
		if err == nil {
			err = p.Apply(action)
		}
		if err != nil {
			return Game{}, g.refuse(i, i, err)
		}
	}
	read.Record = p.Record()
	read.Record.Meta = g.meta()
	if p.Turn().Result == nil {
		read.end(g.result(), game.NoSeat)
	}
	return read, nil
}

func gomokuAction(board *gomoku.Board, grid *baduk.Board, move property, ply int) (string, error) {
	if move.name == sgfAction {
		return move.value, nil
	}
	if move.name != gomokuColours[ply%2] || isPass(grid, move) {
		return "", game.Refuse("not_your_turn", "in gomoku Black begins, the sides take turns, and nobody passes")
	}
	x, y, err := sgfPoint(grid, move.value)
	if err != nil {
		return "", err
	}
	return board.Name(board.At(x, y)), nil
}
