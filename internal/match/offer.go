package match

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// Offer is a proposal that awaits the other seat's consent.
type Offer struct {
	Type string    `json:"type"`
	By   game.Seat `json:"by"`
	// Revision is the first to show it: nobody consents to what they have not seen.
	Revision int64 `json:"revision"`
}

// negotiate offers, accepts or declines an undo, a draw or a rematch.
func (m *Match) negotiate(w World, seat game.Seat, c api.Command, verb, subject string) error {
	phase := api.Playing
	if subject == api.Rematch {
		phase = api.Finished
	}
	if err := cmp.Or(m.admit(seat, phase), m.checkRevision(c.Revision, m.Basis)); err != nil {
		return err
	}
	standing := m.Offer != nil && m.Offer.Type == subject
	theirs := standing && m.Offer.By != seat
	switch {
	case verb == "decline" && standing:
		m.Offer = nil
		return nil
	case verb == "accept" && theirs:
		if err := m.checkRevision(c.Revision, m.Offer.Revision); err != nil {
			return err
		}
		return m.agree(w)
	case verb != "offer":
		return game.Refuse("no_offer", "your opponent has offered no %s", subject)
	case theirs && subject != api.Undo: // two undos would take back different actions
		return m.agree(w)
	}
	return m.offer(seat, subject)
}

func (m *Match) offer(seat game.Seat, subject string) error {
	switch {
	case subject == api.Undo && !m.Definition().Policy.Undo:
		return game.Refuse("no_undo", "%s allows no undo", m.Game)
	case subject == api.Undo && m.Players[seat].Acted == 0:
		return game.Refuse("nothing_to_undo", "you have not moved yet")
	case subject == api.Rematch && m.Lesson != nil:
		return game.Refuse("not_teacher", "in a class it is the teacher who starts the next game")
	case m.Players[opponent(seat)].Away || m.Players[opponent(seat)].Machine:
		return game.Refuse("opponent_away", "your opponent is not here to answer")
	case m.Offer != nil:
		return game.Refuse("offer_pending", "the %s that was offered awaits an answer", m.Offer.Type)
	}
	m.Offer = &Offer{Type: subject, By: seat, Revision: m.Revision}
	return nil
}

func (m *Match) agree(w World) error {
	offer := m.Offer
	m.Offer = nil
	switch offer.Type {
	case api.Undo:
		return m.undo(w.Rules, offer.By)
	case api.Rematch:
		return m.rematch(w)
	}
	m.end(api.Finished, &game.Result{Reason: game.Agreement, Winner: game.NoSeat})
	return nil
}

// undo goes back to just before seat's last action. Seats need not alternate
// strictly, so only a replay can tell which that was.
func (m *Match) undo(rules Rules, seat game.Seat) error {
	play, err := m.Definition().New(m.Options, m.Seed)
	if err != nil {
		return err
	}
	acted, kept := make([]int, len(m.Players)), 0
	for _, action := range m.play.Record().Actions {
		mover := play.Turn().Seats[0]
		if mover == seat && acted[seat] == m.Players[seat].Acted-1 {
			break
		}
		if err := play.Apply(action); err != nil {
			return err
		}
		acted[mover]++
		kept++
	}
	for i := range m.Players {
		m.Players[i].Acted = acted[i]
	}
	m.play, m.Edit, m.Turn = play, Edit{Kept: kept}, kept
	m.movedOn(rules)
	return nil
}

func (m *Match) rematch(w World) error {
	seed := w.Luck & game.MaxSeed
	play, err := m.Definition().New(m.Options, seed)
	if err != nil {
		return err
	}
	slices.Reverse(m.Players)
	for i, p := range m.Players {
		m.Players[i] = Player{Guest: p.Guest}
	}
	m.play, m.Edit, m.Seed, m.Turn, m.Result = play, Edit{}, seed, 0, nil
	m.Round, m.Opened, m.CreatedAt, m.EndedAt = m.Round+1, m.Revision, w.Now.Wall, 0
	m.windClocks()
	m.begin(w.Rules)
	return nil
}
