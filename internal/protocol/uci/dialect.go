package uci

import (
	"fmt"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	chessai "github.com/tabletope/tabletope/internal/ai/chess"
	shogiai "github.com/tabletope/tabletope/internal/ai/shogi"
)

// Dialect is a protocol with its game.
type Dialect struct {
	// Name is "uci" or "usi", which is also the greeting.
	Name string
	Game *game.Definition

	notation string    // the word before a position's text
	colours  [2]string // the letter of each seat in "wtime" and "binc"
	noMove   string    // the best move when there is none
	// matesInPlies is whether the distance to mate counts the moves of both sides.
	matesInPlies bool
	// The names of the options that the two spell differently.
	hash, ponder, overhead string

	newPlayer func(level int, seed uint64) *alphabeta.Player
	setUp     func(surface, start string, actions []string) (position, error)
}

// UCI is the Universal Chess Interface.
var UCI = &Dialect{
	Name: "uci", Game: chess.Definition(),
	notation: "fen", colours: [2]string{"w", "b"}, noMove: "0000",
	hash: "Hash", ponder: "Ponder", overhead: "Move Overhead",
	newPlayer: chessai.New,
	setUp: func(surface, start string, actions []string) (position, error) {
		p, err := chess.View{Surface: surface, Start: start}.Position()
		if err != nil {
			return position{}, err
		}
		return advance(p, p.Board().Action, actions)
	},
}

// USI is the Universal Shogi Interface, as Shogidokoro extends it.
var USI = &Dialect{
	Name: "usi", Game: shogi.Definition(),
	notation: "sfen", colours: [2]string{"b", "w"}, noMove: "resign", matesInPlies: true,
	hash: "USI_Hash", ponder: "USI_Ponder", overhead: "MoveOverhead",
	newPlayer: shogiai.New,
	setUp: func(surface, start string, actions []string) (position, error) {
		p, err := shogi.View{Surface: surface, Start: start}.Position()
		if err != nil {
			return position{}, err
		}
		return advance(p, p.Board().Action, actions)
	},
}

// score words an analysis's score for an info line.
func (d *Dialect) score(a game.Analysis) string {
	switch {
	case a.WinIn == 0:
		return fmt.Sprintf("cp %d", a.Score)
	case d.matesInPlies:
		return fmt.Sprintf("mate %d", a.WinIn)
	}
	return fmt.Sprintf("mate %d", a.WinIn/2+a.WinIn%2)
}

// position is what a search starts from. The zero value has no move.
type position struct {
	rules  any
	toMove game.Seat
	moves  int
}

type playable[M any] interface {
	ParseMove(action string) (M, error)
	AppendMoves([]M) []M
	Make(M)
	ToMove() game.Seat
}

// advance plays actions. They may go on past a draw, since a board can wait for it to be claimed.
func advance[M any](p playable[M], actionOf func(M) string, actions []string) (position, error) {
	for i, action := range actions {
		m, err := p.ParseMove(action)
		if err != nil {
			moves := p.AppendMoves(nil)
			found := slices.IndexFunc(moves, func(m M) bool { return actionOf(m) == action })
			if found < 0 {
				return position{}, fmt.Errorf("move %d, %.20q: %w", i+1, action, err)
			}
			m = moves[found]
		}
		p.Make(m)
	}
	return position{rules: p, toMove: p.ToMove(), moves: len(p.AppendMoves(nil))}, nil
}
