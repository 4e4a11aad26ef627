package proof

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/shogi"
)

// Board is a position of gomoku, chess or shogi.
type Board interface {
	Position
	// Parse returns the legal move that an action names, and Action undoes it.
	Parse(action string) (Move, error)
	Action(Move) string
	// NeedsSeam says whether a move can be made, gives check or makes five only across a seam.
	NeedsSeam(Move) bool
}

// Of returns the position that a view shows.
func Of(view any) (Board, error) {
	switch v := view.(type) {
	case gomoku.View:
		p, err := v.Position()
		if err != nil {
			return nil, err
		}
		return Gomoku(p), nil
	case chess.View:
		p, err := v.Position()
		if err != nil {
			return nil, err
		}
		return &men[chess.Move]{rules: p, board: p.Board().Board, action: p.Board().Action}, nil
	case shogi.View:
		p, err := v.Position()
		if err != nil {
			return nil, err
		}
		return &men[shogi.Move]{rules: p, board: p.Board().Board, action: p.Board().Action, stalemateWins: true}, nil
	}
	return nil, game.Refuse("unknown_game", "only gomoku, chess and shogi have puzzles")
}
