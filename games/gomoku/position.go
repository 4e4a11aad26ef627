package gomoku

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Stone is what stands on a point.
type Stone uint8

// Black is seat 0 and moves first.
const (
	Empty Stone = iota
	Black
	White
)

// Seat returns the seat that plays s, or game.NoSeat for Empty.
func (s Stone) Seat() game.Seat { return game.Seat(s) - 1 }

// String returns "empty", "black" or "white".
func (s Stone) String() string { return [...]string{"empty", "black", "white"}[s] }

// Position is a game of gomoku in the form that a search needs: Make, Unmake
// and AppendMoves allocate nothing.
type Position struct {
	board  *Board
	stones []Stone
	moves  []surface.Cell
	winner Stone
}

// NewPosition returns an empty board with Black to move.
func NewPosition(b *Board) *Position {
	return &Position{board: b, stones: make([]Stone, b.Len()), moves: make([]surface.Cell, 0, b.Len())}
}

// Clone returns an independent copy.
func (p *Position) Clone() *Position {
	clone := NewPosition(p.board)
	copy(clone.stones, p.stones)
	clone.moves, clone.winner = append(clone.moves, p.moves...), p.winner
	return clone
}

// Board returns the board being played on.
func (p *Position) Board() *Board { return p.board }

// At returns the stone on c.
func (p *Position) At(c surface.Cell) Stone { return p.stones[c] }

// Moves returns a copy of the moves so far, in order.
func (p *Position) Moves() []surface.Cell { return slices.Clone(p.moves) }

// ToMove returns the colour of the next stone.
func (p *Position) ToMove() Stone { return Black + Stone(len(p.moves)%2) }

// Winner returns the colour that has five in a row, or Empty.
func (p *Position) Winner() Stone { return p.winner }

// Over reports whether a side has won or the board is full.
func (p *Position) Over() bool { return p.winner != Empty || len(p.moves) == len(p.stones) }

// Play puts the mover's stone on c, or says why not and changes nothing.
func (p *Position) Play(c surface.Cell) error {
	if err := p.check(c); err != nil {
		return err
	}
	p.Make(c)
	return nil
}

func (p *Position) check(c surface.Cell) error {
	switch {
	case p.Over():
		return p.turn().Allows(game.NoSeat)
	case !p.board.Has(c):
		return game.Refuse("off_board", "there is no cell %d", c)
	case p.stones[c] != Empty:
		return game.Refuse("occupied", "%s is taken", p.board.Name(c))
	}
	return nil
}

// AppendMoves appends the legal moves to dst in ascending order: the empty
// points, or none once the game is over.
func (p *Position) AppendMoves(dst []surface.Cell) []surface.Cell {
	if p.winner != Empty {
		return dst
	}
	for c, stone := range p.stones {
		if stone == Empty {
			dst = append(dst, surface.Cell(c))
		}
	}
	return dst
}

// CountMoves returns the number of moves that [Position.AppendMoves] would append.
func (p *Position) CountMoves() int {
	if p.winner != Empty {
		return 0
	}
	return len(p.stones) - len(p.moves)
}

// Make plays c, which must be a legal move. It checks nothing.
func (p *Position) Make(c surface.Cell) {
	mover := p.ToMove()
	p.stones[c] = mover
	p.moves = append(p.moves, c)
	for _, i := range p.board.through[c] {
		if p.fills(mover, p.board.sets[i]) {
			p.winner = mover
			return
		}
	}
}

// Unmake takes back the last move. There must be one.
func (p *Position) Unmake() {
	last := len(p.moves) - 1
	p.stones[p.moves[last]] = Empty
	p.moves, p.winner = p.moves[:last], Empty
}

func (p *Position) fills(s Stone, set Set) bool {
	for _, c := range set {
		if p.stones[c] != s {
			return false
		}
	}
	return true
}

func (p *Position) turn() game.Turn {
	if !p.Over() {
		return game.Turn{Seats: []game.Seat{p.ToMove().Seat()}}
	}
	result := game.Result{Reason: "five", Winner: p.winner.Seat()}
	if p.winner == Empty {
		result.Reason = "full"
	}
	return game.Turn{Seats: []game.Seat{}, Result: &result}
}
