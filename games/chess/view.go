package chess

import "github.com/tabletope/tabletope/game"

// View is what any seat sees of a game, since chess has no secrets.
type View struct {
	Surface string `json:"surface"`
	// Start is the FEN from which play began, in canonical form, or "" for the board's usual array.
	Start string `json:"start"`
	// History holds the moves in order.
	History []string `json:"history"`
	// Legal holds the legal moves, unless the game is over or the viewer must wait.
	Legal []string `json:"legal"`
	// Text is the present position as FEN.
	Text string `json:"position"`
	// Check says whether the side to move is in check.
	Check bool `json:"check"`
}

// LegalActions returns v.Legal.
func (v View) LegalActions() []string { return v.Legal }

// Position replays the view's history, so the result knows what has been repeated.
func (v View) Position() (*Position, error) {
	s, err := newState(v.Surface, v.Start)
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
	p := s.position
	var legal []Move
	if (seat == game.NoSeat || seat == p.ToMove()) && p.Result() == nil {
		legal = p.AppendMoves(nil)
	}
	return View{
		Surface: p.board.Surface(),
		Start:   s.start,
		History: p.board.actions(p.Moves()),
		Legal:   p.board.actions(legal),
		Text:    p.String(),
		Check:   p.InCheck(),
	}
}

func (b *Board) actions(moves []Move) []string {
	actions := make([]string, len(moves))
	for i, m := range moves {
		actions[i] = b.Action(m)
	}
	return actions
}
