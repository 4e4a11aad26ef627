package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/classroom/pairing"
	"github.com/tabletope/tabletope/internal/match"
)

// Step is what a command does.
type Step struct {
	After State
	// Stops are the games that must end first. The command is then to be given again.
	Stops []Stop
	// Dealt are the games that begin with it, on the terms of the latest round.
	Dealt []Board
	// Erased is set if the class is to be deleted.
	Erased bool
}

// Stop ends a game by its teacher's ruling.
type Stop struct {
	Match  string
	Ruling match.Ruling
}

// Command returns what a guest's command does, or a [game.Refusal]. It leaves
// the terms of a round to be checked by whoever makes its matches.
func (c *Class) Command(w match.World, guest match.Guest, command api.ClassCommand) (step Step, err error) {
	step.After = c.State
	switch {
	case command.Type != api.Join && guest.ID != c.Teacher:
		return step, game.Refuse("not_teacher", "only its teacher can run a class")
	case c.Closed && command.Type != api.Erase:
		return step, game.Refuse("class_closed", "this class has closed")
	}
	switch command.Type {
	case api.Join:
		err = step.After.admit(guest)
	case api.Start:
		err = c.start(w, &step, command)
	case api.Seat:
		err = c.deal(w, &step)
	case api.Award:
		err = c.award(&step, command.Pupil)
	case api.Remove:
		err = c.remove(&step, command.Pupil)
	case api.Lock, api.Unlock:
		step.After.Locked = command.Type == api.Lock
	case api.End, api.Close, api.Erase:
		step.After.Closed, step.Erased = command.Type != api.End, command.Type == api.Erase
		for _, board := range c.unfinished() {
			step.Stops = append(step.Stops, Stop{board.Match, match.Ruling{Loser: game.NoSeat}})
		}
	default:
		err = game.Refuse("bad_command", "a class has no command of type %.40q: there are join, start, seat, end, award, remove, lock, unlock, close and erase", command.Type)
	}
	return step, err
}

func (s *State) admit(guest match.Guest) error {
	switch {
	case s.Role(guest.ID) != api.RoleVisitor:
		return game.Refuse("already_seated", "you are in this class already")
	case s.Locked:
		return game.Refuse("class_locked", "the teacher has locked this class")
	case len(s.Pupils) >= maxPupils:
		return game.Refuse("class_full", "a class has at most %d pupils", maxPupils)
	case s.Admitted >= maxAdmitted:
		return game.Refuse("class_full", "a class admits at most %d pupils, counting those who were removed", maxAdmitted)
	}
	name := guest.Name
	for namesakes := 2; slices.ContainsFunc(s.Pupils, func(p Pupil) bool { return alike(p.Name, name) }); namesakes++ {
		name = fmt.Sprintf("%s (%d)", guest.Name, namesakes)
	}
	s.Admitted++
	s.Pupils = append(slices.Clip(s.Pupils), Pupil{Number: s.Admitted, Guest: guest.ID, Name: name})
	return nil
}

func alike(a, b string) bool {
	return slices.EqualFunc(strings.Fields(a), strings.Fields(b), strings.EqualFold)
}

func (c *Class) start(w match.World, step *Step, command api.ClassCommand) error {
	switch playing := len(c.unfinished()); {
	case playing > 0:
		return game.Refuse("round_unfinished", "the round still has %d games under way: wait, or end it", playing)
	case len(c.Rounds) >= maxRounds:
		return game.Refuse("too_many_rounds", "a class has at most %d rounds", maxRounds)
	}
	round := Round{Game: command.Game, Options: command.Options, Clock: command.Clock, Level: cmp.Or(command.Level, 1)}
	step.After.Rounds = append(slices.Clip(c.Rounds), round)
	return c.deal(w, step)
}

// deal pairs those who are here and free, and have had no game in the latest round.
func (c *Class) deal(w match.World, step *Step) error {
	if len(step.After.Rounds) == 0 {
		return game.Refuse("not_started", "the class has had no round yet")
	}
	round, records := step.After.Latest(), c.records()
	var entrants []pairing.Entrant
	for _, p := range c.Pupils {
		seated := slices.ContainsFunc(round.Boards, func(b Board) bool { return b.seatOf(p.Number) != game.NoSeat })
		if !seated && c.Whereabouts[p.Guest] == (Whereabouts{Present: true}) {
			entrants = append(entrants, pairing.Entrant{ID: p.Number, Score: records[p.Number].points(), Games: records[p.Number].games})
		}
	}
	if len(entrants) == 0 {
		return game.Refuse("nobody_waiting", "no pupil is here and free to play")
	}
	for _, pair := range pairing.Round(entrants, w.Luck) {
		step.Dealt = append(step.Dealt, Board{Match: w.NewID(), Seats: pair})
	}
	round.Boards = slices.Concat(round.Boards, step.Dealt)
	step.After.Rounds = append(slices.Clone(step.After.Rounds[:len(step.After.Rounds)-1]), round)
	return nil
}

func (c *Class) award(step *Step, number int) error {
	return c.stopGameOf(step, number, func(seat game.Seat) match.Ruling { return match.Ruling{Loser: 1 - seat} })
}

func (c *Class) remove(step *Step, number int) error {
	step.After.Pupils = slices.DeleteFunc(slices.Clone(c.Pupils), func(p Pupil) bool { return p.Number == number })
	return c.stopGameOf(step, number, func(seat game.Seat) match.Ruling { return match.Ruling{Loser: seat, Expelled: true} })
}

// stopGameOf stops any game that a pupil has under way, by the ruling for their seat.
func (c *Class) stopGameOf(step *Step, number int, ruling func(game.Seat) match.Ruling) error {
	if c.Pupil(number).Number == 0 {
		return game.Refuse("no_pupil", "the class has no pupil with the number %d", number)
	}
	for _, board := range c.unfinished() {
		if seat := board.seatOf(number); seat != game.NoSeat {
			step.Stops = append(step.Stops, Stop{board.Match, ruling(seat)})
		}
	}
	return nil
}
