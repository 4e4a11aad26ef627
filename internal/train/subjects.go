package train

import (
	"github.com/tabletope/tabletope/internal/ai/baduk"
	"github.com/tabletope/tabletope/internal/ai/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/gomoku"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/ai/shogi"
)

// Subjects lists the games that have policies.
func Subjects() []*policy.Subject {
	return []*policy.Subject{shogi.Subject(), chess.Subject(), baduk.Subject()}
}

// Fitted lists the games whose evaluations are fitted.
func Fitted() []*fitted.Subject {
	return []*fitted.Subject{
		shogi.Fitted(),
		chess.Fitted(),
		gomoku.Fitted(),
	}
}
