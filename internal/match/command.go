package match

import (
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// Command returns the match after a guest's command, or a [game.Refusal].
// The guest is present by having sent it, and whatever has fallen due comes first.
func (m *Match) Command(w World, guest Guest, c api.Command) (*Match, error) {
	if err := m.CheckViewer(guest.ID); err != nil {
		return nil, err
	}
	next := m.successor(w.Now)
	next.advance(w, guest.ID)
	if err := next.obey(w, guest, c); err != nil {
		return nil, err
	}
	return next, nil
}

func (m *Match) obey(w World, guest Guest, c api.Command) error {
	seat := m.SeatOf(guest.ID)
	switch c.Type {
	case api.Join:
		return m.join(w.Rules, guest)
	case api.Close:
		return m.close(guest)
	case api.Act:
		if err := m.admit(seat, c, api.Playing); err != nil {
			return err
		}
		return m.act(w.Rules, seat, c.Action)
	case api.Resign:
		if err := m.admit(seat, c, api.Playing, api.Paused); err != nil {
			return err
		}
		m.lose(seat, game.Resignation)
		return nil
	case api.OfferUndo, api.AcceptUndo, api.DeclineUndo,
		api.OfferDraw, api.AcceptDraw, api.DeclineDraw,
		api.OfferRematch, api.AcceptRematch, api.DeclineRematch:
		verb, subject, _ := strings.Cut(c.Type, "_")
		return m.negotiate(w, seat, c, verb, subject)
	}
	return game.Refuse("bad_command", "there is no command of type %.40q", c.Type)
}

// admit checks what every command of a player needs: a seat, a fitting phase
// and a revision that is not stale.
func (m *Match) admit(seat game.Seat, c api.Command, phases ...string) error {
	if seat == game.NoSeat {
		return game.Refuse("not_a_player", "you have no seat in this match")
	}
	for _, phase := range phases {
		if m.Phase == phase {
			return m.checkRevision(c.Revision, m.Basis)
		}
	}
	return m.wrongPhase(phases[0])
}

// checkRevision accepts any revision from oldest to the one that m follows.
func (m *Match) checkRevision(revision, oldest int64) error {
	if current := m.Revision - 1; revision < oldest || revision > current {
		return game.Refuse("stale_revision", "the match is at revision %d, not %d", current, revision)
	}
	return nil
}

func (m *Match) wrongPhase(wanted string) error {
	switch {
	case m.Phase == api.Closed:
		return game.Refuse("table_closed", "this table has closed")
	case wanted == api.Waiting:
		return game.Refuse("already_started", "play has already started")
	case m.Phase == api.Waiting:
		return game.Refuse("not_started", "the table is still waiting for a player")
	case m.Phase == api.Finished:
		return game.Refuse("game_over", "the game is already over")
	case wanted == api.Finished:
		return game.Refuse("not_finished", "the game is not over yet")
	}
	return game.Refuse("paused", "play is paused while a player is away")
}

func (m *Match) join(rules Rules, guest Guest) error {
	switch {
	case m.Phase == api.Closed:
		return m.wrongPhase(api.Waiting)
	case m.SeatOf(guest.ID) != game.NoSeat:
		return game.Refuse("already_seated", "you already have a seat at this table")
	case m.Phase != api.Waiting:
		return game.Refuse("table_full", "every seat is taken")
	}
	m.Players[opponent(m.SeatOf(m.Host))].Guest = guest
	m.WaitUntil, m.Patient = 0, false
	m.begin(rules)
	return nil
}

func (m *Match) begin(rules Rules) {
	m.Phase = api.Playing
	m.regroup(rules)
	m.movedOn(rules)
}

func (m *Match) close(guest Guest) error {
	switch {
	case guest.ID != m.Host:
		return game.Refuse("not_host", "only its host can close a table")
	case m.Phase != api.Waiting:
		return m.wrongPhase(api.Waiting)
	}
	m.end(api.Closed, nil)
	return nil
}

func (m *Match) act(rules Rules, seat game.Seat, action string) error {
	if err := m.play.Turn().Allows(seat); err != nil {
		return err
	}
	if m.Full {
		return game.Refuse("too_many_actions", "the game has all the %d actions allowed: resign or agree a draw", m.Edit.Kept)
	}
	play := m.play.Clone().(*game.Playthrough)
	if err := play.Check(seat, action); err != nil {
		return err
	}
	if err := play.Apply(action); err != nil {
		return err
	}
	m.play, m.Edit.Added = play, []string{action}
	m.Turn++
	m.Players[seat].Acted++
	if m.Clock != nil {
		m.Players[seat].Remaining += m.Clock.IncrementMs
	}
	// As over the board, one offers a draw and then moves.
	if m.Offer != nil && (m.Offer.Type != api.Draw || m.Offer.By != seat) {
		m.Offer = nil
	}
	m.movedOn(rules)
	return nil
}
