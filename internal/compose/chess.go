package compose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

var chessRoles = []chess.Role{chess.King, chess.Queen, chess.Rook, chess.Bishop, chess.Knight, chess.Pawn}

func composeChess(r Request) (Composition, error) {
	board, err := chess.NewBoard(r.Surface)
	if err != nil {
		return Composition{}, err
	}
	start := board.Start().String()
	s, err := chess.ParseSetup(board, cmp.Or(r.Position, start))
	if err == nil && r.Draft != nil {
		err = redraftChess(&s, r.Draft)
	}
	if err != nil {
		return Composition{}, err
	}
	c := Composition{
		Start: start, Culprits: []surface.Cell{}, Figures: chessFigures(),
		Castlings: strings.Trim(castlings(s).String(), "-"), Skipped: skipped(s),
	}
	if board.Has(s.EnPassant) && slices.Contains(c.Skipped, board.Name(s.EnPassant)) {
		c.Draft.EnPassant = board.Name(s.EnPassant)
	} else {
		s.EnPassant = surface.NoCell
	}
	c.Draft.Setup, c.Position = diagram.ChessSetup(s), s.String()
	if p, fault := chess.NewPosition(s); fault == nil {
		c.Result = p.Result()
	} else {
		c.blame(fault, func(cell surface.Cell) error {
			trial := s
			trial.Pieces = without(s.Pieces, cell)
			trial.Castling = 0 // or every rook at home would be missed
			_, err := chess.NewPosition(trial)
			return err
		})
	}
	return c, nil
}

func redraftChess(s *chess.Setup, d *Draft) (err error) {
	s.Pieces, err = arrange(s.Board.Board, d, func(man diagram.Man) chess.Piece {
		if role := roleNamed(chessRoles, man.Role); role != chess.NoRole {
			return chess.NewPiece(man.Seat, role)
		}
		return 0
	})
	if err != nil {
		return err
	}
	wanted, err := chess.ParseCastling(d.Castling)
	if err != nil {
		return err
	}
	s.ToMove, s.Castling, s.EnPassant = d.ToMove, wanted&castlings(*s), surface.NoCell
	if d.EnPassant != "" {
		s.EnPassant, err = s.Board.Parse(d.EnPassant)
	}
	return err
}

func chessFigures() [][]diagram.Figure {
	var figures []diagram.Figure
	for _, role := range chessRoles {
		figures = append(figures, diagram.Figure{Role: role.String()})
	}
	return [][]diagram.Figure{figures, figures}
}

// castlings returns the rights that s could have. Since s may have other
// faults, each is tried on the usual array, less the side's men that have left home.
func castlings(s chess.Setup) (possible chess.Castling) {
	for seat, rights := range [][]chess.Castling{
		chess.White: {chess.WhiteKingside, chess.WhiteQueenside},
		chess.Black: {chess.BlackKingside, chess.BlackQueenside},
	} {
		trial := s.Board.Start()
		trial.ToMove = game.Seat(seat)
		for c, piece := range trial.Pieces {
			if piece.Seat() == trial.ToMove && piece != s.Pieces[c] {
				trial.Pieces[c] = 0
			}
		}
		for _, trial.Castling = range rights {
			if _, err := chess.NewPosition(trial); err == nil {
				possible |= trial.Castling
			}
		}
	}
	return possible
}

// skipped names the squares on which the rules would allow a capture en passant.
func skipped(s chess.Setup) []string {
	var attacked chess.Set
	pawn := chess.NewPiece(s.ToMove, chess.Pawn)
	for c := range s.Board.Cells() {
		if s.Pieces[c] == pawn {
			attacked = attacked.Or(s.Board.Attacks(pawn, c, chess.Set{}))
		}
	}
	names := []string{}
	for s.EnPassant = range s.Board.Cells() {
		if !attacked.Has(s.EnPassant) {
			continue
		}
		if p, err := chess.NewPosition(s); err == nil && p.Setup().EnPassant == s.EnPassant {
			names = append(names, s.Board.Name(s.EnPassant))
		}
	}
	return names
}
