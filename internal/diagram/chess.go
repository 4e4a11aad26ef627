package diagram

import (
	"strings"

	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

func ofChess(view chess.View) (Diagram, error) {
	p, err := view.Position()
	if err != nil {
		return Diagram{}, err
	}
	board, setup := p.Board(), p.Setup()
	d := labelled(board.Board, view.Surface, board.Name)
	d.Ground = Chequered
	d.Tableau = tableauOf(view, board.Board, p, ChessSetup(setup), func(m chess.Move) Move {
		return Move{Action: board.Action(m), From: m.From(), To: m.To(), Becomes: chessFigure(p.Becomes(m))}
	})
	d.Tableau.FirstNumber = setup.MoveNumber - (len(view.History)+int(d.Tableau.FirstSeat))/2
	return d, nil
}

// ChessSetup returns all of a FEN that a drawing shows.
func ChessSetup(s chess.Setup) Setup {
	setup := Setup{Men: []Man{}, Hands: [][]Held{}, ToMove: s.ToMove, Castling: strings.Trim(s.Castling.String(), "-")}
	for c, piece := range s.Pieces {
		if piece != 0 {
			setup.Men = append(setup.Men, Man{surface.Cell(c), piece.Seat(), chessFigure(piece)})
		}
	}
	return setup
}

func chessFigure(piece chess.Piece) Figure { return Figure{Role: piece.Role().String()} }
