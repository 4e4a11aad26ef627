package gomoku

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// View is what any seat sees of a game, since gomoku has no secrets.
type View struct {
	Surface string `json:"surface"`
	Size    int    `json:"size"`
	// History holds the moves in order. Black made those at even indices.
	History []string `json:"history"`
	// Legal holds the empty points, unless the game is over or the viewer must wait.
	Legal []string `json:"legal"`
	// Lines holds each stretch of five or more that the winning move completed.
	Lines [][]Visit `json:"lines"`
}

// Visit is a winning line passing through a point. Seams turn a line, so its
// heading on the diagram can differ from point to point.
type Visit struct {
	Point   string      `json:"point"`
	Heading surface.Dir `json:"heading"`
}

// LegalActions returns v.Legal.
func (v View) LegalActions() []string { return v.Legal }

// Position replays the view's history.
func (v View) Position() (*Position, error) {
	s, err := newState(v.Surface, v.Size)
	if err != nil {
		return nil, err
	}
	for _, action := range v.History {
		if err := s.Apply(action); err != nil {
			return nil, err
		}
	}
	return s.position, nil
}

func (s *state) View(seat game.Seat) any {
	p, board := s.position, s.position.board
	v := View{Surface: s.surface, Size: board.Width(), History: make([]string, len(p.moves)), Legal: []string{}}
	for i, c := range p.moves {
		v.History[i] = board.Name(c)
	}
	if !p.Over() && (seat == game.NoSeat || seat == p.ToMove().Seat()) {
		v.Legal = p.pointsOf(Empty)
	}
	v.Lines = board.named(p.winningLines())
	return v
}
