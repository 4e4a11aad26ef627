package season

import (
	"fmt"
	"slices"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// Settled is the reason for which a season ends. It has standings, and no winner.
const Settled = "settled"

// state is a season in progress.
type state struct {
	Settings
	ledger
	key uint64
	// These never change, so clones share them.
	card     *critters.Card
	purses   []purse
	arrivals []int64

	now                   int64
	rung, arrived, traded int
	// idle counts the waits that rang no bell.
	idle int

	board *critters.Board
	// sigils are oldest first. By site, sold holds an index in them plus 1, or 0.
	sigils    []sigil
	sold      [Sites]uint16
	curve     Curve
	cellPrice int64
	// placed counts the weapon cells since the last bell.
	placed int
	gauge  gauge
	events []Event

	// These are replaced, never changed.
	last       *Bell
	settlement *Settlement
}

func (s *state) Clone() game.State { return s.clone() }

func (s *state) clone() *state {
	c := *s
	c.ledger, c.board, c.sigils, c.events = s.ledger.clone(), s.board.Clone(), slices.Clone(s.sigils), slices.Clone(s.events)
	return &c
}

func (s *state) add(g sigil) {
	s.sigils = append(s.sigils, g)
	s.sold[g.site] = uint16(len(s.sigils))
}

// sigilAt returns nil if the site is unsold.
func (s *state) sigilAt(site int) *sigil {
	if s.sold[site] == 0 {
		return nil
	}
	return &s.sigils[s.sold[site]-1]
}

func (s *state) nextBell() int64 { return int64(min(s.rung+1, Bells)) * BellEvery }

func (s *state) Turn() game.Turn {
	if s.settlement != nil {
		return game.Turn{Seats: []game.Seat{}, Result: &game.Result{Reason: Settled, Winner: game.NoSeat}}
	}
	// Arrivals are shown with the hourly trade: there are too many for a wait each, and their times are secret.
	due := s.nextBell()
	if s.Crowd > 0 || s.Fees > 0 {
		due = min(due, s.nextTrade())
	}
	return game.Turn{Seats: []game.Seat{}, Timetable: &game.Timetable{Now: s.now, Due: due, End: Length, Seated: len(s.people)}}
}

func (s *state) Check(seat game.Seat, text string) error {
	a, err := s.read(text)
	if err != nil {
		return err
	}
	if a.verb != wait && a.seat != seat {
		return game.Refuse("not_seated", "that is an action of seat %d", a.seat)
	}
	return s.clone().take(a)
}

func (s *state) Apply(text string) error {
	a, err := s.read(text)
	if err != nil {
		return err
	}
	if a.verb == wait || a.time < s.nextEvent() {
		return s.take(a)
	}
	// What is due comes first, and a refusal must undo that too.
	next := s.clone()
	if err := next.take(a); err != nil {
		return err
	}
	*s = *next
	return nil
}

// read parses an action, and returns any refusal that needs nothing to happen first.
func (s *state) read(text string) (action, error) {
	if s.settlement != nil {
		return action{}, s.Turn().Allows(game.NoSeat)
	}
	a, err := parseAction(text)
	switch {
	case err != nil:
		return a, err
	case a.time < s.now:
		return a, game.Refuse("bad_time", "the time may not fall, from %d to %d", s.now, a.time)
	case a.verb == wait && a.time < s.nextBell() && s.idle >= s.spareWaits():
		return a, game.Refuse("wait_limit", "this season's record has room for %d waits that ring no bell", s.spareWaits())
	case a.verb == wait:
	case a.time >= Length:
		return a, game.Refuse("game_over", "the season ends at %d, before this move", Length)
	case a.verb != join && int(a.seat) >= len(s.people):
		return a, game.Refuse("not_seated", "seat %d has not joined", a.seat)
	}
	return a, nil
}

// take changes nothing by a refusal, unless an event was due.
func (s *state) take(a action) error {
	if a.verb == wait && a.time < s.nextBell() {
		s.idle++
	}
	s.catchUp(a.time)
	switch a.verb {
	case wait:
		s.now = min(a.time, Length)
	case join:
		return s.join(a)
	default:
		q, err := s.quote(a.time, Player(a.seat), a.move)
		if err != nil {
			return err
		}
		s.now = a.time
		s.perform(Player(a.seat), a.move, q)
	}
	return nil
}

func (s *state) join(a action) error {
	seat, brought := len(s.people), purse{balance: s.Grant}
	if a.carried != nil {
		brought = *a.carried
	} else if seat < len(s.purses) {
		brought = s.purses[seat]
	}
	switch {
	case int(a.seat) != seat:
		return game.Refuse("bad_action", "a join takes the next seat, which is %d, not %d", seat, a.seat)
	case seat == s.Players:
		return game.Refuse("table_full", "all %d seats of this season are taken", s.Players)
	case a.carried != nil || seat < len(s.purses):
		if s.issued+brought.balance > maxIssued {
			return game.Refuse("table_full", "a season cannot take in more than %d units", maxIssued)
		}
	}
	s.now = a.time
	s.people = append(s.people, account{})
	s.issue(&s.people[seat], brought)
	return nil
}

// nextEvent is the time of the next thing that happens by itself.
func (s *state) nextEvent() int64 {
	next := min(s.nextBell(), s.nextTrade())
	if s.arrived < len(s.arrivals) {
		next = min(next, s.arrivals[s.arrived])
	}
	return next
}

// catchUp lets all happen that is due by time t. Within a second the order is bell, trader, arrivals.
func (s *state) catchUp(t int64) {
	for s.settlement == nil && s.nextEvent() <= t {
		switch s.now = s.nextEvent(); s.now {
		case s.nextBell():
			s.ring()
		case s.nextTrade():
			s.trade()
		default:
			s.arrive()
		}
	}
}

// Position sums the state up. Its digest covers the board, the sigils and every account.
func (s *state) Position() string {
	return fmt.Sprintf("t=%d bells=%d seats=%d sold=%d standing=%d chest=%d pool=%d/%d cell=%d digest=%x",
		s.now, s.rung, len(s.people), len(s.sigils), s.standing, s.chest, s.pool.Units, s.pool.Tokens, s.cellPrice, s.digest())
}
