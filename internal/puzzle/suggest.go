package puzzle

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/puzzle/proof"
)

// Suggest returns the puzzle that a prover finds at the end of a game, with at most
// so many moves. It is unproved, since the prover may be forcing: see [Puzzle.VerifyWithin].
func Suggest(start *game.Playthrough, board proof.Board, prover *proof.Prover, most int) (Puzzle, bool) {
	for moves := 1; moves <= most; moves++ {
		if !prover.Wins(moves) {
			continue
		}
		line := solve(prover, board, moves, false)
		if line == nil || prover.Spent() {
			break
		}
		p := Puzzle{ID: idOf(start), Grade: gradeOf(prover, line[0], moves), Record: start.Record()}
		for _, m := range line {
			p.Solution = append(p.Solution, board.Action(m))
		}
		return p, true
	}
	return Puzzle{}, false
}

// solve returns a line of so many moves, each the only one that wins in time,
// which needs a seam unless an earlier move has. It returns nil if there is none.
func solve(prover *proof.Prover, board proof.Board, moves int, seam bool) []proof.Move {
	if prover.Wins(moves - 1) {
		return nil
	}
	line := prover.Winners(moves)
	if len(line) != 1 {
		return nil
	}
	seam = seam || board.NeedsSeam(line[0])
	if moves == 1 {
		if seam {
			return line
		}
		return nil
	}
	board.Make(line[0])
	defer board.Unmake()
	for _, defence := range board.AppendDefences(nil) {
		board.Make(defence)
		rest := solve(prover, board, moves-1, seam)
		board.Unmake()
		if rest != nil {
			return append(append(line, defence), rest...)
		}
	}
	return nil
}
