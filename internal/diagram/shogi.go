package diagram

import (
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/surface"
)

// handOrder is the order in which players lay out a hand.
var handOrder = []shogi.Role{shogi.Rook, shogi.Bishop, shogi.Gold, shogi.Silver, shogi.Knight, shogi.Lance, shogi.Pawn}

func ofShogi(view shogi.View) (Diagram, error) {
	p, err := view.Position()
	if err != nil {
		return Diagram{}, err
	}
	board, setup := p.Board(), p.Setup()
	d := labelled(board.Board, view.Surface, board.Name)
	d.Ground, d.ChartHeight = Squares, board.Width()
	d.Tableau = tableauOf(view, board.Board, p, ShogiSetup(setup), func(m shogi.Move) Move {
		return Move{Action: board.Action(m), From: m.From(), To: m.To(), Becomes: shogiFigure(p.Becomes(m))}
	})
	d.Tableau.FirstNumber = setup.MoveNumber - len(view.History)
	d.Tableau.Kanji = notation.Written(view, true)
	return d, nil
}

// ShogiSetup returns all of an SFEN that a drawing shows.
func ShogiSetup(s shogi.Setup) Setup {
	setup := Setup{Men: []Man{}, Hands: [][]Held{{}, {}}, ToMove: s.ToMove}
	for c, piece := range s.Pieces {
		if piece != 0 {
			setup.Men = append(setup.Men, Man{surface.Cell(c), piece.Seat(), shogiFigure(piece)})
		}
	}
	for seat, hand := range s.Hands {
		for _, role := range handOrder {
			if hand[role] > 0 {
				setup.Hands[seat] = append(setup.Hands[seat], Held{role.String(), hand[role]})
			}
		}
	}
	return setup
}

func shogiFigure(piece shogi.Piece) Figure {
	return Figure{Role: piece.Role().String(), Promoted: piece.Promoted(), Facing: int(piece.Facing())}
}
