package arena

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/entrant"
)

// Drawn is the [Game.Winner] of a draw.
const Drawn = -1

// Game is a fixture that has been played.
type Game struct {
	Fixture
	// FromOpening is whether it began as all the games with its seed did.
	FromOpening bool
	Record      game.Record
	// Winner is an index in Sides, or [Drawn].
	Winner int
	// Fault is nil unless the game was lost by one.
	Fault *Fault
}

// FaultKind is a way to lose other than by the play.
type FaultKind string

// The kinds of fault.
const (
	Crash   FaultKind = "crash"
	Timeout FaultKind = "timeout"
	Refused FaultKind = "refused"
)

// Fault is a player's failure to make a turn, which ends the game.
type Fault struct {
	Kind    FaultKind `json:"kind"`
	Seat    game.Seat `json:"seat"`
	Message string    `json:"message"`
	Stderr  []byte    `json:"stderr"`
}

func sideOf(seat game.Seat) int { return int(seat) % 2 }

// referee holds one game.
type referee struct {
	rules   Rules
	game    *game.Playthrough
	sitters []entrant.Sitter
	fault   *Fault
}

func (p *Plan) play(ctx context.Context, fixture Fixture, opening []string) (*Game, error) {
	playthrough, err := p.Rules.New(p.Options, fixture.Seed)
	if err != nil {
		return nil, err
	}
	r := referee{rules: p.Rules, game: playthrough}
	if err := r.apply(opening); err != nil {
		return nil, err
	}
	defer r.dismiss(ctx)
	options, names := playthrough.Record().Options, playthrough.Seats()
	meta := &game.Meta{}
	for seat := range game.Seat(len(names)) {
		who := p.Entrants[fixture.Sides[sideOf(seat)]]
		sitter, err := who.Sit(entrant.Seating{Options: options, Seat: seat, Seed: fixture.Seed})
		if err != nil {
			return nil, err
		}
		r.sitters, meta.Names = append(r.sitters, sitter), append(meta.Names, who.Title())
	}
	for turns := len(opening); !r.over(); turns++ {
		if r.rules.MaxTurns > 0 && turns >= r.rules.MaxTurns {
			err = r.game.End(game.Result{Reason: game.Agreement, Winner: game.NoSeat})
		} else {
			err = r.playTurn(ctx)
		}
		if err != nil {
			return nil, err
		}
	}
	return r.finished(fixture, meta), nil
}

func (r *referee) finished(fixture Fixture, meta *game.Meta) *Game {
	played := &Game{Fixture: fixture, Record: r.game.Record(), Winner: r.winner(), Fault: r.fault}
	played.Record.Meta = meta
	return played
}

// playTurn has all who act together choose before it applies any choice.
func (r *referee) playTurn(ctx context.Context) error {
	var actions []string
	for _, seat := range r.game.Turn().Seats {
		action, err := r.ask(ctx, seat)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, entrant.ErrResigned):
			return r.game.End(game.Result{Reason: game.Resignation, Winner: r.after(seat)})
		case err != nil:
			r.fault = faultOf(seat, err)
			return r.forfeit(actions)
		}
		actions = append(actions, action)
	}
	return r.apply(actions)
}

// apply stops early if a seat resigns, which ends the game at once.
func (r *referee) apply(actions []string) error {
	for _, action := range actions {
		if r.over() {
			break
		}
		if err := r.game.Apply(action); err != nil {
			return err
		}
	}
	return nil
}

func (r *referee) over() bool { return r.game.Turn().Result != nil }

func (r *referee) after(seat game.Seat) game.Seat { return (seat + 1) % game.Seat(len(r.sitters)) }

// panicked is the error of a player in this process that panicked.
type panicked struct {
	cause any
	stack []byte
}

func (p panicked) Error() string { return fmt.Sprint("it panicked: ", p.cause) }

func (r *referee) ask(ctx context.Context, seat game.Seat) (action string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = panicked{cause, debug.Stack()}
		}
	}()
	if action, err = r.sitters[seat].Act(ctx, r.game.BriefView(seat), game.Limits{}); err != nil {
		return "", err
	}
	if err := r.game.Check(seat, action); err != nil {
		return "", entrant.Refused(action, err)
	}
	return action, nil
}

func faultOf(seat game.Seat, err error) *Fault {
	fault := &Fault{Kind: Crash, Seat: seat, Message: err.Error()}
	if crash, ok := errors.AsType[panicked](err); ok {
		fault.Stderr = crash.stack
	} else if _, refused := errors.AsType[*game.Refusal](err); refused {
		fault.Kind = Refused
	} else if errors.Is(err, context.DeadlineExceeded) {
		fault.Kind = Timeout
	}
	return fault
}

// forfeit ends the record against the seat at fault, after the actions that
// earlier seats chose in the same turn. Among more than two seats the game's own
// forfeit would let the rest play on, so there it ends outside the rules.
func (r *referee) forfeit(earlier []string) error {
	if err := r.apply(earlier); err != nil || r.over() {
		r.fault = nil // a resignation came first
		return err
	}
	if r.rules.Forfeit != "" && len(r.sitters) == 2 {
		return r.game.Apply(r.rules.Forfeit)
	}
	ending := game.Result{Reason: game.Abandonment, Winner: r.after(r.fault.Seat)}
	if r.fault.Kind == Timeout {
		ending.Reason = game.Time
	}
	return r.game.End(ending)
}

func (r *referee) winner() int {
	if r.fault != nil {
		return 1 - sideOf(r.fault.Seat)
	}
	if seat := r.game.Turn().Result.Winner; seat != game.NoSeat {
		return sideOf(seat)
	}
	if r.rules.Leaders == nil {
		return Drawn
	}
	var sides []int
	for _, seat := range r.rules.Leaders(r.game) {
		sides = append(sides, sideOf(seat))
	}
	if sides = slices.Compact(sides); len(sides) != 1 {
		return Drawn
	}
	return sides[0]
}

func (r *referee) dismiss(ctx context.Context) {
	for seat, sitter := range r.sitters {
		if r.fault != nil && r.fault.Seat == game.Seat(seat) {
			r.fault.Stderr = append(r.fault.Stderr, sitter.Leave(ctx, nil)...)
		} else {
			sitter.Leave(ctx, r.game.Turn().Result)
		}
	}
}
