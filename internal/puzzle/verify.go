package puzzle

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/puzzle/proof"
)

// MaxNodes is the most moves that the proof of one puzzle may make.
const MaxNodes = 50_000_000

// Verify proves a puzzle by the rules, or returns the refusal that says what is wrong with it.
func (p Puzzle) Verify(games game.Catalogue) error { return p.VerifyWithin(games, MaxNodes) }

// VerifyWithin is Verify with a lower limit.
func (p Puzzle) VerifyWithin(games game.Catalogue, nodes int64) error {
	if len(p.Solution)%2 == 0 || p.Moves() > maxMoves {
		return game.Refuse("bad_puzzle", "a solution is 1 to %d of the solver's moves with a defence between each and the next, not %d actions", maxMoves, len(p.Solution))
	}
	start, err := games.Replay(p.Record)
	if err != nil {
		return err
	}
	if turn := start.Turn(); turn.Result != nil {
		return turn.Allows(game.NoSeat)
	}
	board, err := proof.Of(start.View(game.NoSeat))
	if err != nil {
		return err
	}
	prover := &proof.Prover{Position: board, Budget: nodes}
	grade, err := p.prove(prover, board)
	switch {
	case prover.Spent():
		return game.Refuse("too_hard", "its proof needs over %d nodes", nodes)
	case err != nil:
		return err
	case p.Grade != grade:
		return game.Refuse("wrong_grade", "its grade should be %d, not %d", grade, p.Grade)
	case p.ID != idOf(start):
		return game.Refuse("wrong_id", "its id should be %s", idOf(start))
	}
	return nil
}

// prove plays the solution on the board, and returns its grade.
func (p Puzzle) prove(prover *proof.Prover, board proof.Board) (grade int, err error) {
	seam := false
	for i, action := range p.Solution {
		m, err := board.Parse(action)
		if err != nil {
			refusal := game.AsRefusal(err)
			return 0, game.Refuse(refusal.Code, "%.20q in the solution: %s", action, refusal.Message)
		}
		if i == 0 {
			grade = gradeOf(prover, m, p.Moves())
		}
		if i%2 == 0 {
			if err := onlyWinner(prover, board, m, p.Moves()-i/2); err != nil {
				return 0, err
			}
			seam = seam || board.NeedsSeam(m)
		}
		board.Make(m)
	}
	if !seam {
		return 0, game.Refuse("no_seam", "its solution needs no seam")
	}
	return grade, nil
}

// onlyWinner proves that m wins in so many moves, and that nothing else wins as soon.
func onlyWinner(prover *proof.Prover, board proof.Board, m proof.Move, moves int) error {
	if prover.Wins(moves - 1) {
		return game.Refuse("shorter_win", "in place of %s there is a win in %d", board.Action(m), moves-1)
	}
	winners := prover.Winners(moves)
	for _, other := range winners {
		if other != m {
			return game.Refuse("other_solution", "in place of %s, %s wins in %d", board.Action(m), board.Action(other), moves)
		}
	}
	if len(winners) == 0 {
		return game.Refuse("no_win", "%s does not force a win in %d", board.Action(m), moves)
	}
	return nil
}
