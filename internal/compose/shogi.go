package compose

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// maxHeld is the most of one role in a hand that the editor shows. The rules allow fewer.
const maxHeld = 999

var shogiRoles = []shogi.Role{shogi.King, shogi.Rook, shogi.Bishop, shogi.Gold, shogi.Silver, shogi.Knight, shogi.Lance, shogi.Pawn}

func composeShogi(r Request) (Composition, error) {
	board, err := shogi.NewBoard(r.Surface)
	if err != nil {
		return Composition{}, err
	}
	start := board.Start().String()
	s, err := shogi.ParseSetup(board, cmp.Or(r.Position, start))
	if err == nil && r.Draft != nil {
		err = redraftShogi(&s, r.Draft)
	}
	if err == nil {
		err = checkHands(s)
	}
	if err != nil {
		return Composition{}, err
	}
	c := Composition{
		Draft: Draft{Setup: diagram.ShogiSetup(s)}, Position: s.String(), Start: start,
		Culprits: []surface.Cell{}, Figures: shogiFigures(board), Skipped: []string{},
	}
	if p, fault := shogi.NewPosition(s); fault == nil {
		c.Result = p.Result()
	} else {
		c.blame(fault, func(cell surface.Cell) error {
			trial := s
			trial.Pieces = without(s.Pieces, cell)
			_, err := shogi.NewPosition(trial)
			return err
		})
	}
	return c, nil
}

func redraftShogi(s *shogi.Setup, d *Draft) (err error) {
	s.ToMove, s.Hands = d.ToMove, [2][shogi.Roles]int{}
	if len(d.Hands) > len(s.Hands) {
		return game.Refuse("start_syntax", "there are two hands, not %d", len(d.Hands))
	}
	for seat, hand := range d.Hands {
		for _, held := range hand {
			role := roleNamed(shogiRoles, held.Role)
			if role == shogi.NoRole || held.Count < 0 {
				return game.Refuse("start_syntax", "a hand cannot hold %d of %.20q", held.Count, held.Role)
			}
			s.Hands[seat][role] = held.Count
		}
	}
	s.Pieces, err = arrange(s.Board.Board, d, func(man diagram.Man) shogi.Piece {
		return shogi.NewPiece(man.Seat, roleNamed(shogiRoles, man.Role), man.Promoted, surface.Dir(man.Facing))
	})
	return err
}

// checkHands refuses hands that the editor could neither show nor mend.
func checkHands(s shogi.Setup) error {
	for _, hand := range s.Hands {
		if hand[shogi.King] > 0 {
			return game.Refuse("start_hand", "a hand cannot hold a king")
		}
		if slices.Max(hand[:]) > maxHeld {
			return game.Refuse("start_material", "a hand has more than %d of one piece", maxHeld)
		}
	}
	return nil
}

// shogiFigures tries every form of every piece, alone in the middle of the board.
func shogiFigures(board *shogi.Board) [][]diagram.Figure {
	figures := make([][]diagram.Figure, 2)
	trial := shogi.Setup{Board: board, Pieces: make([]shogi.Piece, board.Len())}
	middle := board.At(board.Width()/2, board.Height()/2)
	for seat, forward := range []surface.Dir{shogi.Sente: surface.N, shogi.Gote: surface.S} {
		for _, role := range shogiRoles {
			for _, facing := range []surface.Dir{forward, forward.Reverse()} {
				for _, promoted := range []bool{false, true} {
					trial.Pieces[middle] = shogi.NewPiece(game.Seat(seat), role, promoted, facing)
					figure := diagram.ShogiSetup(trial).Men[0].Figure
					if _, err := shogi.NewPosition(trial); err == nil && !slices.Contains(figures[seat], figure) {
						figures[seat] = append(figures[seat], figure)
					}
				}
			}
		}
	}
	return figures
}
