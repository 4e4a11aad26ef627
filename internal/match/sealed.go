package match

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// In a simultaneous turn each seat's choice waits in its [Player.Draft]. The
// game hears of none until it hears of all, so no view can give one away.

func (m *Match) simultaneous() bool { return m.Definition().Style == game.Simultaneous }

// choose keeps a seat's draft, or commits its action.
func (m *Match) choose(rules Rules, seat game.Seat, c api.Command) error {
	phases := []string{api.Playing}
	if c.Type == api.Draft {
		phases = append(phases, api.Paused)
	}
	if err := cmp.Or(m.admit(seat, phases...), m.checkRound(c.Revision)); err != nil {
		return err
	}
	switch {
	case c.Turn != m.Turn:
		return game.Refuse("stale_revision", "the match is at turn %d, not %d", m.Turn, c.Turn)
	case !slices.Contains(m.ToMove, seat):
		return game.Refuse("not_your_turn", "seat %d has nothing more to choose in this turn", seat)
	}
	if _, err := m.checked(seat, c.Action); err != nil {
		return err
	}
	quits := slices.Contains(m.Definition().Quits, c.Action)
	if quits && c.Type == api.Draft {
		return game.Refuse("bad_command", "%q cannot be a draft: send it with act", c.Action)
	}
	m.Players[seat].Draft = c.Action
	switch {
	case c.Type == api.Draft:
		return nil
	case quits:
		m.Players[opponent(seat)].Draft = ""
		return m.seal(rules, m.ToMove...)
	}
	return m.seal(rules, seat)
}

// checkRound accepts any revision of this round, or none.
func (m *Match) checkRound(revision int64) error {
	if revision == 0 {
		return nil
	}
	return m.checkRevision(revision, m.Opened)
}

// seal makes some seats' choices final, and plays the turn if they were the last.
func (m *Match) seal(rules Rules, seats ...game.Seat) error {
	for _, seat := range seats {
		m.noteAction(seat)
	}
	m.ToMove = slices.DeleteFunc(slices.Clone(m.ToMove), func(seat game.Seat) bool { return slices.Contains(seats, seat) })
	if len(m.ToMove) > 0 {
		return nil
	}
	play := m.Copy()
	for _, seat := range play.Turn().Seats {
		if play.Turn().Result != nil {
			break
		}
		action := cmp.Or(m.Players[seat].Draft, m.Definition().Idle)
		if err := play.Apply(action); err != nil {
			// Not as a refusal, which would show one seat's action to the other.
			return fmt.Errorf("the rules went back on seat %d's action: %s", seat, err.Error())
		}
		m.Edit.Added = append(m.Edit.Added, action)
	}
	m.play = play
	m.Turn++
	m.movedOn(rules)
	return nil
}

// callTime plays a simultaneous turn whose time is up, and reports whether it did.
func (m *Match) callTime(rules Rules) (bool, error) {
	if !m.simultaneous() || m.overdue() == game.NoSeat {
		return false, nil
	}
	return true, m.seal(rules, m.ToMove...)
}

// conceal makes m the same revision as before, down to the arithmetic of its
// clocks, so that a draft changes nothing that anyone else is shown.
func (m *Match) conceal(before *Match) {
	m.Revision, m.Changed, m.Drafted = before.Revision, before.Changed, m.Changed
	for seat, p := range before.Players {
		m.Players[seat].Remaining = p.Remaining
	}
}
