package review

import (
	"slices"

	"github.com/tabletope/tabletope/game"
)

// script is a record cut into turns.
type script struct {
	definition *game.Definition
	record     game.Record
	result     *game.Result
	// A turn is one action, or one by each seat.
	perTurn, turns int
	// choices holds those that may be judged: all but giving up.
	choices []choice
}

// choice is what one seat did in one turn, which counts from 0.
type choice struct {
	turn   int
	seat   game.Seat
	action string
}

// scriptOf leaves out an ending outside the rules, and a last turn in which
// a seat gave up, so that the last position is judged as it stood.
func scriptOf(played *game.Playthrough) script {
	s := script{definition: played.Definition(), record: played.Record(), result: played.Turn().Result, perTurn: 1}
	if s.definition.Style == game.Simultaneous {
		s.perTurn = len(played.Seats())
	}
	s.turns = len(s.record.Actions) / s.perTurn
	if s.result != nil && s.turns*s.perTurn == len(s.record.Actions) && s.isQuit(s.result.Reason) {
		s.turns--
	}
	p, _ := s.at(0) // it has been played, so nothing is refused
	for i, action := range s.record.Actions[:s.turns*s.perTurn] {
		if !s.isQuit(action) {
			s.choices = append(s.choices, choice{i / s.perTurn, p.Turn().Seats[0], action})
		}
		_ = p.Apply(action)
	}
	return s
}

func (s script) isQuit(action string) bool { return slices.Contains(s.definition.Quits, action) }

// at returns the game after a number of turns.
func (s script) at(turn int) (*game.Playthrough, error) {
	return s.replay(s.record.Actions[:turn*s.perTurn])
}

// instead returns the game just after a choice, had the seat taken another action and the others theirs.
func (s script) instead(c choice, action string) (*game.Playthrough, error) {
	actions := slices.Clone(s.record.Actions[:(c.turn+1)*s.perTurn])
	actions[c.turn*s.perTurn+int(c.seat)%s.perTurn] = action
	return s.replay(actions)
}

func (s script) replay(actions []string) (*game.Playthrough, error) {
	record := s.record
	record.Actions, record.Ending = actions, nil
	return game.Catalogue{s.definition}.Replay(record)
}
