package minpentai

import "github.com/tabletope/tabletope/game"

// The reasons for which a match ends, beside Resign and Forfeit.
const (
	reasonWipe  = "wipe"
	reasonLimit = "limit"
)

// wipe puts out each seat that has no tower.
func (p *Position) wipe() {
	if p.guessed {
		return
	}
	for seat := range p.board.seats() {
		if !p.out[seat] && p.towers[seat] == (Cells{}) {
			p.putOut(seat)
		}
	}
	p.endIfAlone(reasonWipe)
}

// quit puts a seat out by its own action, which is Resign or Forfeit.
func (p *Position) quit(seat game.Seat, action string) {
	p.putOut(seat)
	p.endIfAlone(action)
}

// putOut takes a seat from the match. Among four, its pieces vanish.
func (p *Position) putOut(seat game.Seat) {
	p.out[seat] = true
	if p.board.seats() == 2 {
		return
	}
	// In a step, its towers have gone and been noted already.
	hadTowers := p.towers[seat] != (Cells{})
	if hadTowers {
		p.noteSightings()
	}
	for c := range p.towers[seat].Or(p.squares[seat]).All() {
		p.clear(c)
	}
	p.dropGliders(func(g *glider) bool { return game.Seat(g.seat) == seat })
	if hadTowers {
		p.updateSight()
	}
}

// endIfAlone ends the match once at most one seat is left, which wins.
func (p *Position) endIfAlone(reason string) {
	winner := game.NoSeat
	for seat := range p.board.seats() {
		if p.out[seat] {
			continue
		}
		if winner != game.NoSeat {
			return
		}
		winner = seat
	}
	p.result = game.Result{Reason: reason, Winner: winner}
}

// countTowers ends the match at its last step. A shared top is a draw.
func (p *Position) countTowers() {
	winner, most := game.NoSeat, 0
	for seat := range p.board.seats() {
		switch n := p.towers[seat].Len(); {
		case n > most:
			winner, most = seat, n
		case n == most:
			winner = game.NoSeat
		}
	}
	p.result = game.Result{Reason: reasonLimit, Winner: winner}
}

func (p *Position) seatsOut() []game.Seat {
	out := []game.Seat{}
	for seat := range p.board.seats() {
		if p.out[seat] {
			out = append(out, seat)
		}
	}
	return out
}
