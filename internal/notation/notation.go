// Package notation writes moves as players of chess and shogi do, and reads
// them back. It finds which move a text means; the rules say whether it is legal.
package notation

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
)

// Written returns the history of a view of chess or shogi as players write it:
// in SAN, or for shogi in Western notation or, with kanji, in Japanese. It
// returns nil for any other view.
func Written(view any, kanji bool) []string {
	switch v := view.(type) {
	case chess.View:
		return history(v.Position, writeSAN)
	case shogi.View:
		if kanji {
			return history(v.Position, writeJapanese)
		}
		return history(v.Position, writeWestern)
	}
	return nil
}

// Line returns actions that follow one another from the end of a game, as Written
// has them. Where the game has no notation, or refuses one, they stay as they are.
func Line(p *game.Playthrough, actions []string) []string {
	after := p.Clone()
	for _, action := range actions {
		if after.Apply(action) != nil {
			return actions
		}
	}
	if moves := Written(after.View(game.NoSeat), false); len(moves) >= len(actions) {
		return moves[len(moves)-len(actions):]
	}
	return actions
}

// KIF returns the history of a view as that format writes it.
func KIF(v shogi.View) []string { return history(v.Position, writeKIF) }

// Action returns the legal action that a person means by typed, in a view of
// chess or shogi: a move in any notation of that game, or an action in any case.
func Action(view any, typed string) (string, error) {
	switch v := view.(type) {
	case chess.View:
		p, err := v.Position()
		if err != nil {
			return "", err
		}
		m, err := ParseTypedSAN(p, typed)
		if err != nil {
			return "", err
		}
		return p.Board().Action(m), nil
	case shogi.View:
		p, err := v.Position()
		if err != nil {
			return "", err
		}
		made := append([]shogi.Move{0}, p.Moves()...)
		m, err := ParseShogi(p, typed, made[len(made)-1])
		if err != nil {
			return "", err
		}
		return p.Board().Action(m), nil
	}
	return "", game.Refuse("failed", "a %T has no notation", view)
}

// line is a position that remembers its moves.
type line[Move any] interface {
	Moves() []Move
	Unmake()
}

// history writes each move of a view, given the position and the move before it.
func history[Move any, Position line[Move]](replay func() (Position, error), write func(p Position, m, previous Move) string) []string {
	p, err := replay()
	if err != nil {
		return nil
	}
	moves := append(make([]Move, 1), p.Moves()...)
	written := make([]string, len(moves)-1)
	for i := range slices.Backward(written) {
		p.Unmake()
		written[i] = write(p, moves[i+1], moves[i])
	}
	return written
}

// compact drops spaces, and narrows the full-width forms that a Chinese or Japanese keyboard types.
func compact(text string) string {
	return strings.Join(strings.Fields(width.Fold.String(text)), "")
}
