package baduk

import "github.com/tabletope/tabletope/game"

// The phases of a game.
const (
	Playing = "playing"
	// Marking follows two passes under [ScoreAgreed].
	Marking = "marking"
	Scored  = "scored"
)

// View is what any seat sees of a game, since Go has no secrets.
type View struct {
	Terms
	// History holds the actions in order. The seats take them in turn.
	History []string `json:"history"`
	// Legal holds the legal actions, unless the game is over or the viewer must
	// wait. Of the proposals it has only "dead", which marks no stone.
	Legal []string `json:"legal"`
	// Text is the position, as in option "start".
	Text  string `json:"position"`
	Phase string `json:"phase"`
	// Dead is the last proposal, which stands once the game is scored. It is nil if there is none.
	Dead []string `json:"dead"`
}

// LegalActions returns v.Legal.
func (v View) LegalActions() []string { return v.Legal }

// Position replays the view's history. Stones marked dead are still on its board.
func (v View) Position() (*Position, error) {
	s, err := newState(v.Terms)
	for i := 0; err == nil && i < len(v.History); i++ {
		err = s.Apply(v.History[i])
	}
	if err != nil {
		return nil, err
	}
	return s.position, nil
}

func (s *state) View(seat game.Seat) any {
	board := s.position.Board()
	v := View{Terms: s.terms, History: append([]string{}, s.history...), Legal: []string{}, Text: s.Position(), Phase: Playing}
	if s.proposal != nil {
		v.Dead = board.namesOf(s.proposal)
	}
	switch {
	case s.result != nil:
		v.Phase = Scored
	case s.marking() && s.proposal != nil:
		v.Phase, v.Legal = Marking, []string{AcceptAction, DeadAction, ResumeAction}
	case s.marking():
		v.Phase, v.Legal = Marking, []string{DeadAction, ResumeAction}
	default:
		v.Legal = board.namesOf(s.position.AppendMoves(nil))
	}
	if seat != game.NoSeat && seat != s.position.toMove.Seat() {
		v.Legal = []string{}
	}
	return v
}
