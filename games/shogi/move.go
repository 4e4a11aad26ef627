package shogi

import (
	"strings"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Move is a move on the board or a drop. 0 is no move.
type Move uint32

// From the low end, a Move has a byte each for To, From plus one, and Dropped.
const (
	fromShift         = 8
	droppedShift      = 16
	promotesBit  Move = 1 << 24
)

// leaving and dropping return a move that lacks only its destination.
func leaving(from surface.Cell) Move { return Move(from+1) << fromShift }
func dropping(piece Piece) Move      { return Move(piece) << droppedShift }

// From returns the cell that the piece leaves, or [surface.NoCell] for a drop.
func (m Move) From() surface.Cell { return surface.Cell(uint8(m>>fromShift)) - 1 }

// To returns the cell on which the piece ends.
func (m Move) To() surface.Cell { return surface.Cell(uint8(m)) }

// Promotes reports whether the piece promotes.
func (m Move) Promotes() bool { return m&promotesBit != 0 }

// Dropped returns the piece that a drop puts down, or 0 for a move on the board.
func (m Move) Dropped() Piece { return Piece(m >> droppedShift) }

// roleLetters holds the letter of each role at its index.
const roleLetters = ".PLNSGBRK"

// roleOf returns the role with the given capital letter, or NoRole.
func roleOf(letter byte) Role { return Role(max(strings.IndexByte(roleLetters, letter), 0)) }

func facingMark(facing surface.Dir) string {
	if facing == surface.S {
		return "v"
	}
	return "^"
}

// Name returns the file and rank of c, as in "7g".
func (b *Board) Name(c surface.Cell) string { return b.names[c] }

// Parse returns the square with exactly the given name.
func (b *Board) Parse(name string) (surface.Cell, error) {
	if !isSquare(name) {
		return surface.NoCell, game.Refuse("bad_action", "%.20q is not a square: write a file and a rank, as in \"7g\"", name)
	}
	c := b.At(int('9'-name[0]), int(name[1]-'a'))
	if c == surface.NoCell {
		return c, game.Refuse("off_board", "%s is off the board, which runs from 9a to %s", name, b.names[b.Len()-1])
	}
	return c, nil
}

func isSquare(name string) bool {
	return len(name) == 2 && '0' <= name[0] && name[0] <= '9' && 'a' <= name[1] && name[1] <= 'z'
}

// Action returns m as a record has it: "7g7f", "8h2b+", "P*5e", or "P*5e^" where a drop chooses its facing.
func (b *Board) Action(m Move) string { return string(b.appendAction(make([]byte, 0, maxAction), m)) }

const maxAction = len("8h2b+")

func (b *Board) appendAction(text []byte, m Move) []byte {
	switch piece := m.Dropped(); {
	case piece != 0:
		text = append(append(text, roleLetters[piece.Role()], '*'), b.names[m.To()]...)
		if b.choosesFacing(piece.Role()) {
			text = append(text, facingMark(piece.Facing())...)
		}
	case m != 0:
		from, to := b.names[m.From()], b.names[m.To()]
		text = append(text, from[0], from[1], to[0], to[1])
		if m.Promotes() {
			text = append(text, '+')
		}
	}
	return text
}

// tidy forgives capitals, spaces and the full-width forms that a Chinese or Japanese keyboard types.
func tidy(typed string) string {
	action := strings.ToLower(strings.Join(strings.Fields(width.Fold.String(typed)), ""))
	if len(action) > 1 && action[1] == '*' {
		return strings.ToUpper(action[:1]) + action[1:]
	}
	return action
}
