package match

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// Command returns the match after a guest's command, or a [game.Refusal].
// The guest is present by having sent it, and whatever has fallen due comes first.
func (m *Match) Command(w World, guest Guest, c api.Command) (*Match, error) {
	if m.Season != nil {
		return m.commandSeason(w, guest, c)
	}
	if err := m.CheckViewer(guest.ID); err != nil {
		return nil, err
	}
	next := m.successor(w.Now)
	// A resignation waits for no turn, so that rules which fail at one trap nobody.
	if c.Type != api.Resign {
		if _, err := next.callTime(w.Rules); err != nil {
			return nil, err
		}
	}
	advanced := next.advance(w, guest.ID)
	if err := next.obey(w, guest, c); err != nil {
		return nil, err
	}
	if c.Type == api.Draft && !advanced && next.Turn == m.Turn {
		next.conceal(m)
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
	case api.Act, api.Draft:
		if m.simultaneous() {
			return m.choose(w.Rules, seat, c)
		} else if c.Type == api.Draft {
			return game.Refuse("no_draft", "%s has no drafts, since its players take turns", m.Game)
		}
		if err := cmp.Or(m.admit(seat, api.Playing), m.checkRevision(c.Revision, m.Basis)); err != nil {
			return err
		}
		return m.act(w.Rules, seat, c.Action)
	case api.Resign:
		return m.resign(seat, c.Revision)
	case api.OfferUndo, api.AcceptUndo, api.DeclineUndo,
		api.OfferDraw, api.AcceptDraw, api.DeclineDraw,
		api.OfferRematch, api.AcceptRematch, api.DeclineRematch:
		verb, subject, _ := strings.Cut(c.Type, "_")
		return m.negotiate(w, seat, c, verb, subject)
	}
	return game.Refuse("bad_command", "there is no command of type %.40q: there are join, close, act, draft and resign, "+
		"and offer_, accept_ or decline_ with undo, draw or rematch", c.Type)
}

// admit checks what every command of a player needs: a seat and a fitting phase.
func (m *Match) admit(seat game.Seat, phases ...string) error {
	if seat == game.NoSeat {
		return game.Refuse("not_a_player", "you have no seat in this match")
	}
	if !slices.Contains(phases, m.Phase) {
		return m.wrongPhase(phases[0])
	}
	return nil
}

// checkRevision accepts any revision from oldest to the one that m follows.
func (m *Match) checkRevision(revision, oldest int64) error {
	switch current := m.Revision - 1; {
	case revision == 0:
		return game.Refuse("stale_revision", `the command needs "revision", that of the snapshot that you saw; the match is at %d`, current)
	case revision < oldest || revision > current:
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
	case m.Phase == api.Waiting && m.Season != nil:
		return game.Refuse("not_started", "the season has not started yet")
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
	for seat, p := range m.Players {
		if p.Away && m.Patience != nil {
			m.Players[seat].PauseAt = m.Changed.Service // a host who is away has the whole pause to return in
		}
	}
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

func (m *Match) resign(seat game.Seat, revision int64) error {
	stale := m.checkRevision(revision, m.Basis)
	if m.simultaneous() {
		stale = m.checkRound(revision)
	}
	if err := cmp.Or(m.admit(seat, api.Playing, api.Paused), stale); err != nil {
		return err
	}
	m.lose(seat, game.Resignation)
	return nil
}

// checked returns a copy of the game in which the seat may take the action.
func (m *Match) checked(seat game.Seat, action string) (*game.Playthrough, error) {
	if err := m.play.Turn().Allows(seat); err != nil {
		return nil, err
	}
	if m.Full {
		return nil, game.Refuse("too_many_actions", "the game has all the %d actions allowed: resign or agree a draw", m.Edit.Kept)
	}
	play := m.Copy()
	return play, play.Check(seat, action)
}

func (m *Match) act(rules Rules, seat game.Seat, action string) error {
	play, err := m.checked(seat, action)
	if err != nil {
		return err
	}
	if err := play.Apply(action); err != nil {
		return err
	}
	m.play, m.Edit.Added = play, []string{action}
	m.Turn++
	m.noteAction(seat)
	m.movedOn(rules)
	return nil
}

func (m *Match) noteAction(seat game.Seat) {
	p := &m.Players[seat]
	p.Acted++
	if p.Computer {
		p.Assisted = !p.Machine
	} else {
		p.Awaited = 0
	}
	if m.Clock != nil {
		p.Remaining += m.Clock.IncrementMs
	}
	// As over the board, one offers a draw and then moves.
	if m.Offer != nil && (m.Offer.Type != api.Draw || m.Offer.By != seat) {
		m.Offer = nil
	}
}
