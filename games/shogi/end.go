package shogi

import "github.com/tabletope/tabletope/game"

// endingRepeats is how often a position has occurred before when it ends the game.
const endingRepeats = 3

// Repeats returns how many times the position has occurred before.
func (p *Position) Repeats() int { return int(p.history.now().repeats) }

// Adjudicate judges repetition, the one ending other than having no move. The
// fourth occurrence of a position is a draw, with winner [game.NoSeat], unless
// just one seat has given check with every move since the first: that seat loses.
func (p *Position) Adjudicate() (winner game.Seat, over bool) {
	h := &p.history
	now := h.now()
	if now.repeats < endingRepeats {
		return game.NoSeat, false
	}
	movesEach := (int32(h.plies()) - now.first) / 2
	theyChecked, weChecked := now.checks >= movesEach, h.frames[h.plies()-1].checks >= movesEach
	switch {
	case theyChecked == weChecked:
		return game.NoSeat, true
	case theyChecked:
		return p.toMove, true
	default:
		return opponent(p.toMove), true
	}
}

// Result returns how the game ended, or nil while it goes on. The reason is
// "checkmate", "no_moves", "repetition" or "perpetual_check".
func (p *Position) Result() *game.Result {
	switch winner, over := p.Adjudicate(); {
	case over && winner == game.NoSeat:
		return &game.Result{Reason: "repetition", Winner: winner}
	case over:
		return &game.Result{Reason: "perpetual_check", Winner: winner}
	case p.HasMove():
		return nil
	case p.InCheck():
		return &game.Result{Reason: "checkmate", Winner: opponent(p.toMove)}
	default:
		return &game.Result{Reason: "no_moves", Winner: opponent(p.toMove)}
	}
}

func (p *Position) turn() game.Turn {
	if result := p.Result(); result != nil {
		return game.Turn{Seats: []game.Seat{}, Result: result}
	}
	return game.Turn{Seats: []game.Seat{p.toMove}}
}
