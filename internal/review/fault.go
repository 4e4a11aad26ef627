package review

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/tabletope/tabletope/game"
)

// Grade is how bad a fault is.
type Grade string

// The grades.
const (
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

// The least loss of each grade, in points of percent.
const (
	inaccuracyLoss = 6
	mistakeLoss    = 12
	blunderLoss    = 20
)

// Fault is an action that lowered its seat's chances, where another would not have.
type Fault struct {
	// Turn counts from 0, so it is also the index of the estimate before.
	Turn   int       `json:"turn"`
	Seat   game.Seat `json:"seat"`
	Played string    `json:"played"`
	Better string    `json:"better"`
	// Loss is in points of percent.
	Loss  int   `json:"loss"`
	Grade Grade `json:"grade"`
}

func gradeOf(loss int) Grade {
	switch {
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss:
		return Mistake
	}
	return Inaccuracy
}

func inOrderOfPlay(a, b Fault) int { return cmp.Or(a.Turn-b.Turn, int(a.Seat-b.Seat)) }

// fall is how far a seat's chances fell over a turn.
func (r *Review) fall(c choice) int {
	return lead(r.estimates[c.turn], r.estimates[c.turn+1], c.seat)
}

// lead is how much better one position is for a seat than another, or 0 if either has no chances.
func lead(of, over Estimate, seat game.Seat) int {
	if of.Chances == nil || over.Chances == nil {
		return 0
	}
	return of.Chances[seat] - over.Chances[seat]
}

// suspects returns the choices still to be examined, those with the widest swing first.
// A rise counts too: it shows that the estimate before it missed something.
func (r *Review) suspects() []choice {
	swing := func(c choice) int { return max(r.fall(c), -r.fall(c)) }
	found := slices.DeleteFunc(slices.Clone(r.choices), func(c choice) bool { return swing(c) < inaccuracyLoss || r.examined[c] })
	slices.SortStableFunc(found, func(a, b choice) int { return swing(b) - swing(a) })
	return found[:min(len(found), maxExamined-r.examinations)]
}

// examine takes the next step toward a verdict on a choice.
func (r *Review) examine(ctx context.Context, c choice) error {
	for _, turn := range []int{c.turn, c.turn + 1} {
		if !r.estimates[turn].Deep {
			return r.deepen(ctx, turn)
		}
	}
	switch before := r.estimates[c.turn]; {
	case r.fall(c) > 0:
		better, gain, err := r.alternative(ctx, c)
		if err != nil {
			return err
		}
		// An engine tends to favour the side to move, which makes every move look like
		// a fall. The gain is free of that: it compares two positions of the same turn.
		if loss := min(r.fall(c), gain); loss >= inaccuracyLoss {
			r.faults = append(r.faults, Fault{c.turn, c.seat, c.action, better, loss, gradeOf(loss)})
		}
	case before.WinIn < 0: // a proof outranks the next search, which missed it
		r.estimates[c.turn+1].Chances = before.Chances
	case r.perTurn == 1:
		r.concede(c)
	}
	r.examined[c] = true
	r.examinations++
	return nil
}

// concede accepts a move that did better than the engine thought possible. The position
// was then worth that much already, and the move that led to it must be judged again.
func (r *Review) concede(c choice) {
	before, after := &r.estimates[c.turn], r.estimates[c.turn+1]
	before.Chances, before.Line, before.WinIn = after.Chances, append([]string{c.action}, after.Line...), 0
	if after.WinIn < 0 {
		before.WinIn = 1 - after.WinIn
	}
	maps.DeleteFunc(r.examined, func(earlier choice, _ bool) bool { return earlier.turn == c.turn-1 })
	r.faults = slices.DeleteFunc(r.faults, func(f Fault) bool { return f.Turn == c.turn-1 })
}

// alternative returns the engine's own choice, and how much better it leaves the seat than what was played.
func (r *Review) alternative(ctx context.Context, c choice) (action string, gain int, err error) {
	p, err := r.at(c.turn)
	if err != nil {
		return "", 0, err
	}
	if action, err = r.engine.Advise(ctx, p, c.seat, r.estimates[c.turn]); err != nil || action == c.action {
		return action, 0, err
	}
	if p, err = r.instead(c, action); err != nil {
		return "", 0, err
	}
	after, err := estimate(ctx, r.engine, p, deep)
	return action, lead(after, r.estimates[c.turn+1], c.seat), err
}

// turningPoint returns the costliest fault that was never made good: one by a seat that did not
// win, and whose chances never came halfway back. An inaccuracy is too slight to count.
func turningPoint(faults []Fault, estimates []Estimate, result *game.Result) *Fault {
	var worst *Fault
	for _, f := range faults {
		halfway := (estimates[f.Turn].Chances[f.Seat] + estimates[f.Turn+1].Chances[f.Seat]) / 2
		mended := slices.ContainsFunc(estimates[f.Turn+1:], func(e Estimate) bool { return e.Chances[f.Seat] > halfway })
		won := result != nil && result.Winner == f.Seat
		if f.Grade != Inaccuracy && !mended && !won && (worst == nil || f.Loss > worst.Loss) {
			worst = &f
		}
	}
	return worst
}
