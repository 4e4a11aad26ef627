package classroom

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// View returns what a guest, or a visitor with no id, may see.
func (c *Class) View(guest string) api.Class {
	view := api.Class{
		Code: c.Code, Role: c.Role(guest), Locked: c.Locked, Closed: c.Closed, ExpiresAt: c.ExpiresAt,
		You: c.numberOf(guest), Pupils: []api.Pupil{}, Rounds: []api.ClassRound{},
	}
	switch view.Role {
	case api.RoleVisitor:
		return view
	case api.RolePupil:
		view.Pupils, view.Elsewhere = c.standings(), c.elsewhere(guest)
	case api.RoleTeacher:
		view.Pupils = c.standings()
		for i, row := range view.Pupils {
			pupil := c.Pupil(row.Number).Guest
			view.Pupils[i].Away, view.Pupils[i].Busy = !c.Whereabouts[pupil].Present, c.elsewhere(pupil) != ""
		}
	}
	for _, round := range c.Rounds {
		shown := api.ClassRound{Game: round.Game, Options: round.Options, Clock: round.Clock, Level: round.Level, Boards: []api.ClassBoard{}}
		for _, board := range round.Boards {
			if view.Role == api.RoleTeacher || board.seatOf(view.You) != game.NoSeat {
				shown.Boards = append(shown.Boards, c.show(board))
			}
		}
		view.Rounds = append(view.Rounds, shown)
	}
	return view
}

func (c *Class) show(board Board) api.ClassBoard {
	shown := api.ClassBoard{Match: board.Match, Pupils: board.Seats[:], Points: []float64{}}
	if winner, over := c.Winners[board.Match]; over {
		shown.Points = []float64{record{}.after(0, winner).points(), record{}.after(1, winner).points()}
	}
	return shown
}

// Summary returns the class's entry in a guest's list.
func (s *State) Summary(guest string) api.ClassSummary {
	return api.ClassSummary{Code: s.Code, Role: s.Role(guest), Closed: s.Closed, CreatedAt: s.CreatedAt}
}
