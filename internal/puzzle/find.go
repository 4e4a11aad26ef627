package puzzle

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/puzzle/proof"
)

// Find returns the puzzle at the end of a record, if there is one of from least
// to most moves and it can be found, and then verified, in so many nodes.
func Find(games game.Catalogue, record game.Record, least, most int, nodes int64) (Puzzle, bool) {
	if least > most {
		return Puzzle{}, false
	}
	start, err := games.Replay(record)
	if err != nil || start.Turn().Result != nil {
		return Puzzle{}, false
	}
	board, err := proof.Of(start.View(game.NoSeat))
	if err != nil {
		return Puzzle{}, false
	}
	prover := &proof.Prover{Position: board, Budget: nodes}
	moves := least
	for moves < most && !prover.Wins(moves) {
		moves++
	}
	line := solve(prover, board, moves, false)
	if line == nil || prover.Spent() {
		return Puzzle{}, false
	}
	p := Puzzle{ID: idOf(start), Grade: gradeOf(prover, line[0], moves), Record: start.Record()}
	for _, m := range line {
		p.Solution = append(p.Solution, board.Action(m))
	}
	return p, p.verify(games, nodes) == nil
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
