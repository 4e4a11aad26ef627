// Package match holds the rules of a table: seats, consent, clocks and absence.
// A season is a match too, with any number of seats and a clock that waits for nobody.
//
// It is pure. It is told the time, who is present and a random number, and each
// step returns a new [Match] and leaves the old one as it was, so that a step
// whose commit fails has never happened.
package match

import (
	"cmp"
	"slices"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// Rules are the host's settings.
type Rules struct {
	// WaitAway and WaitTotal close a waiting table whose host has been away
	// for the one, or that has been open for the other.
	WaitAway, WaitTotal time.Duration
	// WaitPrivate is the longest wait that a private table may ask for instead.
	WaitPrivate time.Duration
	// Takeover is how long play pauses for one absent player, in all, between two of its actions.
	Takeover time.Duration
	// Abandon is how long a game waits with all its players absent.
	Abandon time.Duration
	// MaxActions bounds one round.
	MaxActions int
	Seasons    SeasonRules
}

// DefaultRules returns the settings of a server that was given none.
func DefaultRules() Rules {
	return Rules{
		WaitAway:    2 * time.Minute,
		WaitTotal:   30 * time.Minute,
		WaitPrivate: 7 * 24 * time.Hour,
		Takeover:    90 * time.Second,
		Abandon:     30 * 24 * time.Hour,
		MaxActions:  2000,
		Seasons:     SeasonRules{Long: 14 * 24 * time.Hour, Fast: 20 * time.Minute, Wait: 10 * time.Minute},
	}
}

// Time is a moment on two clocks, in milliseconds.
type Time struct {
	// Wall is Unix time, for dates.
	Wall int64 `json:"wall"`
	// Service stands still while no server runs. Clocks and deadlines use it.
	Service int64 `json:"service"`
}

// World is all that a step knows of what lies outside its match.
type World struct {
	Rules Rules
	Now   Time
	// Present says by guest id who is here. Anyone left out is as before.
	Present map[string]bool
	// Heard has the service time at which each absent guest was last heard from.
	Heard map[string]int64
	// Luck is a fresh random number, from which seats and seeds are drawn.
	Luck uint64
	// Purse is what a guest who sits down in a season brings from earlier ones.
	Purse string
	// NewID names a season that a step opens.
	NewID func() string
}

// Guest is someone who can take a seat.
type Guest struct {
	ID   string `json:"guest"`
	Name string `json:"name"`
}

// Player is a seat and its owner, whose ID is empty while it is free.
type Player struct {
	Guest
	Away     bool `json:"away,omitzero"`
	Computer bool `json:"computer,omitzero"`
	// Machine is set if the seat has no owner, and is the computer's for good.
	Machine bool `json:"machine,omitzero"`
	// Assisted is set once the computer has acted for it in this round.
	Assisted bool `json:"assisted,omitzero"`
	// Awaited is how long play has paused for it since its owner last acted.
	// Only acting earns a new pause, or coming and going could stall a game for ever.
	Awaited int64 `json:"awaited,omitzero"`
	// Acted counts the seat's actions in this round.
	Acted int `json:"acted,omitzero"`
	// Remaining is what its clock showed at [State.Changed].
	Remaining int64 `json:"remaining,omitzero"`
	// PauseAt is when its absence pauses a game that has [Patience].
	PauseAt int64 `json:"pauseAt,omitzero"`
	// Draft is its secret choice for a simultaneous turn, final once it has left [State.ToMove].
	Draft string `json:"draft,omitempty"`
}

// State is a match without its actions. Its JSON is stored with every
// revision, so fields may be added but never renamed.
type State struct {
	ID         string           `json:"id"`
	Game       string           `json:"game"`
	Options    game.Options     `json:"options"`
	Visibility string           `json:"visibility"`
	Clock      *api.TimeControl `json:"clock,omitempty"`
	Patience   *Patience        `json:"patience,omitempty"`
	Host       string           `json:"host"`
	// WaitUntil closes the table if it is still waiting. Unless it is Patient,
	// its host's absence does so sooner.
	WaitUntil int64 `json:"waitUntil,omitzero"`
	Patient   bool  `json:"patient,omitzero"`

	Revision int64 `json:"revision"`
	// Basis is the revision at which the game last moved on. A command decided
	// on any since is not stale, whoever has come or gone meanwhile.
	Basis int64 `json:"basis"`
	// Opened is the round's first revision.
	Opened  int64 `json:"opened"`
	Changed Time  `json:"changed"`
	// Drafted is set if a draft, which makes no revision, has come since.
	Drafted Time `json:"drafted,omitzero"`

	Round     int          `json:"round"`
	Seed      uint64       `json:"seed"`
	CreatedAt int64        `json:"createdAt"`
	EndedAt   int64        `json:"endedAt,omitzero"`
	Phase     string       `json:"phase"`
	Players   []Player     `json:"players"`
	Turn      int          `json:"turn"`
	ToMove    []game.Seat  `json:"toMove,omitempty"`
	Result    *game.Result `json:"result,omitempty"`
	Offer     *Offer       `json:"offer,omitempty"`
	Deadline  *Deadline    `json:"deadline,omitempty"`
	// LimitMs is the time that the rules give for this simultaneous turn, if they do.
	LimitMs int64 `json:"limitMs,omitzero"`
	// Full is set while the round has all the actions that [Rules] allow.
	Full bool `json:"full,omitzero"`
	// Season is set in a season, which has a [Roster] and no Players.
	Season *Season `json:"season,omitempty"`
	// Lesson is set in a game of a class, and Stopped if its teacher ended it.
	Lesson  *Lesson `json:"lesson,omitempty"`
	Stopped bool    `json:"stopped,omitzero"`
}

// Edit is what one revision did to the round's actions: it kept the first
// few, and added some.
type Edit struct {
	Kept  int
	Added []string
}

// Match is one revision of a table. Its State never changes and may be shared,
// but its methods use the game, and so are for one goroutine at a time.
type Match struct {
	State
	// Edit leads from the actions of the revision before to this one's.
	Edit Edit
	// Roster is a season's. The store restores it apart from the actions.
	Roster *Roster
	// A season's revision may have seated a Newcomer, settled the Purses, and
	// opened a Sequel. They are stored with it, and not restored.
	Newcomer *Guest
	Purses   []Purse
	Sequel   *Match

	play *game.Playthrough
}

// SeatOf returns a guest's seat, or NoSeat.
func (s *State) SeatOf(guest string) game.Seat {
	if guest == "" {
		return game.NoSeat
	}
	return game.Seat(slices.IndexFunc(s.Players, func(p Player) bool { return p.ID == guest }))
}

// Guests returns the ids of those who are seated.
func (s *State) Guests() []string {
	var ids []string
	for _, p := range s.Players {
		if p.ID != "" {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// Over reports whether the round has finished or the table has closed.
func (s *State) Over() bool { return s.Phase == api.Finished || s.Phase == api.Closed }

// started reports whether play ever began at a table.
func (s *State) started() bool {
	return s.Lesson != nil || s.Players[0].ID != "" && s.Players[1].ID != ""
}

// Written returns the time of the step that led to this state.
func (s *State) Written() Time { return cmp.Or(s.Drafted, s.Changed) }

// Deserted reports whether nobody who is seated is here.
func (s *State) Deserted() bool {
	return !slices.ContainsFunc(s.Players, func(p Player) bool { return p.ID != "" && !p.Away })
}

func (s *State) underWay() bool { return s.Phase == api.Playing || s.Phase == api.Paused }

// Definition returns the game being played.
func (m *Match) Definition() *game.Definition { return m.play.Definition() }

// View returns the game's view for a seat, or for a spectator.
func (m *Match) View(seat game.Seat) any { return m.play.View(seat) }

// Copy returns the game, for the caller to keep or to change.
func (m *Match) Copy() *game.Playthrough { return m.play.Clone().(*game.Playthrough) }

// successor begins the next revision, with the clocks brought up to now. It
// shares the game, which a step must therefore replace and not change.
func (m *Match) successor(now Time) *Match {
	next := &Match{State: m.State, Edit: Edit{Kept: m.Edit.Kept + len(m.Edit.Added)}, Roster: m.Roster, play: m.play}
	if m.Season != nil {
		next.Season = new(*m.Season)
	}
	next.Players = slices.Clone(m.Players)
	for seat := range next.Players {
		next.Players[seat].Remaining = m.Remaining(game.Seat(seat), now)
	}
	next.Revision, next.Drafted = m.Revision+1, Time{}
	// Nodes' clocks differ a little, and no stretch of time may be charged twice.
	next.Changed = Time{Wall: now.Wall, Service: max(now.Service, m.Changed.Service)}
	if m.Deadline != nil && m.Deadline.Type == api.DeadlineTakeover {
		next.Players[m.awaited()].Awaited += next.Changed.Service - m.Changed.Service
	}
	return next
}

// movedOn takes note of a new position, which makes older decisions stale.
func (m *Match) movedOn(rules Rules) {
	m.Basis = m.Revision
	m.Full = m.Edit.Kept+len(m.Edit.Added) >= rules.MaxActions
	turn := m.play.Turn()
	m.ToMove = turn.Seats
	if turn.Result != nil {
		m.end(api.Finished, turn.Result)
		return
	}
	if m.simultaneous() {
		m.LimitMs = turn.LimitMs
		for seat := range m.Players {
			m.Players[seat].Draft, m.Players[seat].Remaining = "", turn.LimitMs
		}
	}
	if m.Patience != nil {
		m.bear() // after the first turn, an absence is no longer a cancellation
	}
}

func (m *Match) end(phase string, result *game.Result) {
	m.Phase, m.Result, m.EndedAt, m.Basis = phase, result, m.Changed.Wall, m.Revision
	m.ToMove, m.Offer, m.Deadline, m.LimitMs = nil, nil, nil, 0
	for seat := range m.Players {
		m.Players[seat].Computer, m.Players[seat].Draft = false, ""
	}
}

func (m *Match) lose(seat game.Seat, reason string) {
	m.end(api.Finished, &game.Result{Reason: reason, Winner: opponent(seat)})
}

func opponent(seat game.Seat) game.Seat { return 1 - seat }
