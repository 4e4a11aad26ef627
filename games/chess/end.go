package chess

import "github.com/tabletope/tabletope/game"

const (
	// drawingRepeats is how many earlier occurrences make a position a draw.
	drawingRepeats = 2
	// drawingHalfMoves is fifty moves by each side.
	drawingHalfMoves = 100
)

// Result returns how the game has ended, or nil while it goes on. The reason is
// "checkmate", "stalemate", "material", "repetition" or "fifty_moves".
func (p *Position) Result() *game.Result {
	if !p.HasMove() {
		if p.InCheck() {
			return &game.Result{Reason: "checkmate", Winner: opponent(p.toMove)}
		}
		return &game.Result{Reason: "stalemate", Winner: game.NoSeat}
	}
	if reason := p.drawReason(); reason != "" {
		return &game.Result{Reason: reason, Winner: game.NoSeat}
	}
	return nil
}

// Adjudicate reports the endings other than having no move, which in chess are
// all draws. Mate outranks them, so it never calls a checkmate a draw.
func (p *Position) Adjudicate() (winner game.Seat, over bool) {
	return game.NoSeat, p.drawReason() != "" && (!p.InCheck() || p.HasMove())
}

func (p *Position) drawReason() string {
	switch {
	case p.tooLittleMaterial():
		return "material"
	case p.Repeats() >= drawingRepeats:
		return "repetition"
	case p.halfMoves >= drawingHalfMoves:
		return "fifty_moves"
	}
	return ""
}

func (p *Position) tooLittleMaterial() bool {
	men := p.occupied().Minus(p.Pieces(White, King).Or(p.Pieces(Black, King)))
	if men.Empty() {
		return true
	}
	c, others := men.Pop()
	role := p.At(c).Role()
	return others.Empty() && (role == Knight || role == Bishop && !p.board.variant.loneBishopMates)
}

// Repeats returns how many times the position has occurred before. It looks back
// only to the last capture or pawn's move, so in a game at most 100 plies.
func (p *Position) Repeats() (n int) {
	// Each side needs two moves to come back.
	for back := 4; back <= int(p.reversible); back += 2 {
		if p.past[len(p.past)-back].key == p.key {
			n++
		}
	}
	return n
}
