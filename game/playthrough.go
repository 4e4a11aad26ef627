package game

import (
	"maps"
	"slices"
	"strings"
)

// The reasons for which a game can end outside its rules.
const (
	Resignation = "resignation"
	Time        = "time"
	Agreement   = "agreement"
	Abandonment = "abandonment"
)

// Playthrough is a [State] that keeps its own record, and that can also end
// for a reason outside the rules.
type Playthrough struct {
	definition *Definition
	record     Record // but for its actions
	last       *played
	state      State
}

// played is an action and all before it. It never changes, so clones share it,
// and a clone costs the same however long the game is.
type played struct {
	action string
	before *played
	count  int
}

func (a *played) length() int {
	if a == nil {
		return 0
	}
	return a.count
}

func (a *played) list() []string {
	if a == nil {
		return nil
	}
	actions := make([]string, a.count)
	for ; a != nil; a = a.before {
		actions[a.count-1] = a.action
	}
	return actions
}

var _ State = (*Playthrough)(nil)

// Definition returns the game being played.
func (p *Playthrough) Definition() *Definition { return p.definition }

// Seats names the seats, in order.
func (p *Playthrough) Seats() []string { return p.definition.Seats(p.record.Options) }

// Record returns a copy of the record so far, with every option spelled out.
func (p *Playthrough) Record() Record {
	r := p.record
	r.Options, r.Actions, r.Meta = maps.Clone(r.Options), p.last.list(), r.Meta.clone()
	if r.Ending != nil {
		r.Ending = new(*r.Ending)
	}
	return r
}

// Turn says who may act, or how the game ended, by the rules or outside them.
func (p *Playthrough) Turn() Turn {
	if p.record.Ending != nil {
		return Turn{Seats: []Seat{}, Result: new(*p.record.Ending)}
	}
	return p.state.Turn()
}

// Check returns the refusal that the action would meet if seat took it now.
func (p *Playthrough) Check(seat Seat, action string) error {
	if err := p.closed(); err != nil {
		return err
	}
	return p.state.Check(seat, action)
}

// Apply takes and records the next action, or refuses it and changes nothing.
func (p *Playthrough) Apply(action string) error {
	if err := p.closed(); err != nil {
		return err
	}
	if err := p.state.Apply(action); err != nil {
		return err
	}
	p.last = &played{action, p.last, p.last.length() + 1}
	return nil
}

// closed returns the refusal of every action once the record can take no more.
func (p *Playthrough) closed() error {
	switch {
	case p.record.Ending != nil:
		return p.Turn().Allows(NoSeat)
	case p.last.length() >= MaxActions:
		return errTooManyActions()
	}
	return nil
}

// End finishes the game by [Resignation], [Time], [Agreement] or [Abandonment].
// The winner of a draw is [NoSeat], which is not the zero Seat.
func (p *Playthrough) End(ending Result) error {
	if turn := p.Turn(); turn.Result != nil {
		return turn.Allows(NoSeat)
	}
	reasons := []string{Resignation, Time, Agreement, Abandonment}
	switch {
	case !slices.Contains(reasons, ending.Reason):
		return Refuse("bad_ending", "the ending's reason must be one of %s, not %.40q", strings.Join(reasons, ", "), ending.Reason)
	case ending.Winner < NoSeat || int(ending.Winner) >= len(p.Seats()):
		return Refuse("bad_ending", "the ending's winner is seat %d, which this game lacks", ending.Winner)
	case ending.Reason == Resignation && ending.Winner == NoSeat && len(p.Seats()) == 2:
		return Refuse("bad_ending", "a resignation needs a winner")
	case ending.Reason == Agreement && ending.Winner != NoSeat:
		return Refuse("bad_ending", "an agreement is a draw, but its winner is seat %d", ending.Winner)
	}
	p.record.Ending = &ending
	return nil
}

// View returns the rules' view for seat. It knows nothing of [Playthrough.End].
func (p *Playthrough) View(seat Seat) any { return p.state.View(seat) }

// BriefView is the view to give a computer player: View, unless the state is a [BriefViewer].
func (p *Playthrough) BriefView(seat Seat) any {
	if brief, ok := p.state.(BriefViewer); ok {
		return brief.BriefView(seat)
	}
	return p.state.View(seat)
}

// CannotWin is false, unless the state is [Hopeless] and says otherwise.
func (p *Playthrough) CannotWin(seat Seat) bool {
	state, ok := p.state.(Hopeless)
	return ok && state.CannotWin(seat)
}

// Position returns the game's canonical text for the state.
func (p *Playthrough) Position() string { return p.state.Position() }

// Clone returns an independent copy, which is also a *Playthrough.
func (p *Playthrough) Clone() State {
	clone := *p // nothing that the record points to is ever changed
	clone.state = p.state.Clone()
	return &clone
}
