// Package compose serves the position editor. It turns an arrangement of men,
// legal or not, into FEN or SFEN and back, and asks the rules what they make of it.
package compose

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// Draft is all of a position that the editor changes.
type Draft struct {
	diagram.Setup
	// EnPassant names the square that a pawn has just skipped, or is empty.
	EnPassant string `json:"enPassant"`
}

// Request asks for a position to be read, or changed.
type Request struct {
	Game    string `json:"game"`
	Surface string `json:"surface"`
	// Position is a FEN or SFEN, or empty for the usual array.
	Position string `json:"position"`
	// Draft replaces all of Position but its counters. Rights to castle or to
	// take en passant that its men do not bear out are dropped.
	Draft *Draft `json:"draft,omitempty"`
}

// Composition is a position in the making.
type Composition struct {
	Draft Draft `json:"draft"`
	// Position is its FEN or SFEN, and Start that of the usual array.
	Position string `json:"position"`
	Start    string `json:"start"`
	// Fault says why play cannot start here, and Culprits holds the cells of the men to blame.
	Fault    *game.Refusal  `json:"fault"`
	Culprits []surface.Cell `json:"culprits"`
	// Result is set if there is no fault, but the game is already over.
	Result *game.Result `json:"result"`
	// Figures holds, by seat, every man that may stand on this board. The first of each role is its plain form.
	Figures [][]diagram.Figure `json:"figures"`
	// Castlings holds the letters of the rights that the men allow, and Skipped the squares for EnPassant.
	Castlings string   `json:"castlings"`
	Skipped   []string `json:"skipped"`
}

// Compose answers a request. It refuses only what cannot be shown on the board:
// a position that merely breaks the rules comes back with its Fault.
func Compose(r Request) (Composition, error) {
	switch r.Game {
	case chess.Name:
		return composeChess(r)
	case shogi.Name:
		return composeShogi(r)
	}
	return Composition{}, game.Refuse("bad_option", "%.40q has no position editor", r.Game)
}

// arrange returns what a draft puts on each cell. pieceOf gives 0 for a man that the game lacks.
func arrange[Piece ~uint8](board *surface.Board, d *Draft, pieceOf func(diagram.Man) Piece) ([]Piece, error) {
	if !isSeat(d.ToMove) {
		return nil, game.Refuse("start_syntax", "there is no seat %d to move", d.ToMove)
	}
	pieces := make([]Piece, board.Len())
	for _, man := range d.Men {
		switch {
		case !board.Has(man.Cell) || pieces[man.Cell] != 0:
			return nil, game.Refuse("start_size", "there is no room for a man on cell %d", man.Cell)
		case !isSeat(man.Seat) || pieceOf(man) == 0:
			return nil, game.Refuse("start_syntax", "seat %d has no %.20q", man.Seat, man.Role)
		}
		pieces[man.Cell] = pieceOf(man)
	}
	return pieces, nil
}

func isSeat(seat game.Seat) bool { return seat == 0 || seat == 1 }

// roleNamed returns 0, which is no role, if none of roles has the name.
func roleNamed[Role interface{ String() string }](roles []Role, name string) (none Role) {
	if i := slices.IndexFunc(roles, func(r Role) bool { return r.String() == name }); i >= 0 {
		return roles[i]
	}
	return none
}
