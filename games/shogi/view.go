package shogi

import "github.com/tabletope/tabletope/game"

// View is what any seat sees of a game, since shogi has no secrets.
type View struct {
	Surface string `json:"surface"`
	// Start is the SFEN from which the game began, in canonical form, or empty for the usual start.
	Start string `json:"start"`
	// History holds the actions in order.
	History []string `json:"history"`
	// Legal holds the legal actions, unless the game is over or the viewer must wait.
	Legal []string `json:"legal"`
	// Text is the present position as SFEN.
	Text string `json:"position"`
	// Check says that the king of the seat to move is attacked.
	Check bool `json:"check"`
}

// LegalActions returns v.Legal.
func (v View) LegalActions() []string { return v.Legal }

// Position replays the view's history from its start, which restores the repetition counts.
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
	p, b := s.position, s.position.board
	var legal []Move
	if _, over := p.Adjudicate(); !over && (seat == game.NoSeat || seat == p.toMove) {
		legal = p.AppendMoves(make([]Move, 0, p.CountMoves()))
	}
	return View{
		Surface: b.Surface(),
		Start:   s.start,
		History: b.actions(p.Moves()),
		Legal:   b.actions(legal),
		Text:    p.String(),
		Check:   p.InCheck(),
	}
}

// actions cuts them all from one string, since a view may hold thousands.
func (b *Board) actions(moves []Move) []string {
	text, ends := make([]byte, 0, maxAction*len(moves)), make([]int32, len(moves)+1)
	for i, m := range moves {
		text = b.appendAction(text, m)
		ends[i+1] = int32(len(text))
	}
	all, actions := string(text), make([]string, len(moves))
	for i := range actions {
		actions[i] = all[ends[i]:ends[i+1]]
	}
	return actions
}
