package match

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// advanceSeason starts a season that has waited, or rings all the bells that are
// due: however many an outage has left, the rules take them in order.
func (m *Match) advanceSeason(w World) (*Match, error) {
	if m.Over() || w.Now.Wall < m.Season.DueAt {
		return m, nil
	}
	next := m.successor(w.Now)
	next.keepTime()
	if w.Now.Wall < next.Season.DueAt {
		return next, nil
	}
	return next, next.record(w, game.Wait(next.stamp()))
}

// commandSeason checks no revision. A move that is late meets the rules as they
// are by then, since they ring the bells that are due before any action.
func (m *Match) commandSeason(w World, guest Guest, c api.Command) (*Match, error) {
	next := m.successor(w.Now)
	next.keepTime()
	if err := next.obeyInSeason(w, guest, c); err != nil {
		return nil, err
	}
	return next, nil
}

func (m *Match) obeyInSeason(w World, guest Guest, c api.Command) error {
	seat := m.Roster.SeatOf(guest.ID)
	switch c.Type {
	case api.Join:
		return m.seat(w, guest)
	case api.Act:
		if err := m.admit(seat, api.Playing); err != nil {
			return err
		}
		return m.record(w, game.Move(m.stamp(), seat, c.Action))
	case api.Start:
		return m.startSeason(guest)
	case api.Close:
		return m.closeSeason(guest)
	case api.Continue:
		return m.continueRun(w, guest, c.WaitMs)
	}
	return game.Refuse("bad_command", "a season takes no command of type %.40q: it takes join, act, start, close and continue", c.Type)
}

// seat gives a guest the next seat, with the purse in w.
func (m *Match) seat(w World, guest Guest) error {
	switch {
	case m.Over():
		return m.wrongPhase(api.Playing)
	case m.Roster.SeatOf(guest.ID) != game.NoSeat:
		return game.Refuse("already_seated", "you already have a seat in this season")
	}
	if err := m.record(w, game.Join(m.stamp(), game.Seat(m.Season.Seats), w.Purse)); err != nil {
		return err
	}
	m.Roster, m.Newcomer = m.Roster.With(guest), &guest
	m.Season.Seats++
	return nil
}

func (m *Match) startSeason(guest Guest) error {
	switch {
	case guest.ID != m.Host:
		return game.Refuse("not_host", "only its host can start a season")
	case m.Phase != api.Waiting:
		return m.wrongPhase(api.Waiting)
	}
	m.Season.StartsAt = m.Changed.Wall
	m.keepTime()
	return nil
}

func (m *Match) closeSeason(guest Guest) error {
	switch {
	case guest.ID != m.Host:
		return game.Refuse("not_host", "only its host can close a season")
	case m.Over():
		return m.wrongPhase(api.Playing)
	case m.Phase == api.Playing && m.Season.Seats > 1:
		return game.Refuse("not_alone", "others are playing this season, so it goes on to its end")
	}
	m.end(api.Closed, nil)
	return nil
}

// continueRun is open to all who have a purse in the run, so that nobody can keep the
// others from theirs by playing a season without them, or by closing one.
func (m *Match) continueRun(w World, guest Guest, waitMs int64) error {
	switch {
	case w.Purse == "" && m.Roster.SeatOf(guest.ID) == game.NoSeat:
		return game.Refuse("not_a_player", "you have played no season of this run")
	case !m.Over():
		return m.wrongPhase(api.Finished)
	case m.Season.Next != "":
		return game.Refuse("already_continued", "the next season is open already: join it")
	}
	return m.openSequel(w, guest, waitMs)
}

// stamp returns the game's time for an action. It never falls, though nodes' clocks differ a little.
func (m *Match) stamp() int64 {
	return max(m.Season.secondAt(m.Changed.Wall), m.play.Turn().Timetable.Now)
}

// record plays one action, which may settle the season.
func (m *Match) record(w World, action string) error {
	play := m.Copy()
	if err := play.Apply(action); err != nil {
		return err
	}
	m.play, m.Edit.Added = play, []string{action}
	m.Turn++
	if result := play.Turn().Result; result != nil {
		return m.settle(w, result)
	}
	m.keepTime()
	return nil
}

// keepTime ends the wait if its time is up, and notes when the next thing is due.
func (m *Match) keepTime() {
	if m.Phase == api.Waiting && m.Season.StartsAt <= m.Changed.Wall {
		m.Phase = api.Playing
	}
	switch m.Phase {
	case api.Waiting:
		m.Season.DueAt = m.Season.StartsAt
	case api.Playing:
		m.Season.DueAt = m.Season.wallAt(m.play.Turn().Timetable.Due)
	}
}

func (m *Match) settle(w World, result *game.Result) error {
	m.end(api.Finished, result)
	_, purses, err := m.play.Sequel()
	if err != nil {
		return err
	}
	for seat, text := range purses {
		m.Purses = append(m.Purses, Purse{Guest: m.Roster.ids[seat], Text: text})
	}
	if m.Season.Fast() {
		return nil
	}
	return m.openSequel(w, Guest{}, 0)
}
