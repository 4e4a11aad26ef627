// Package puzzle defines a seam puzzle: a forced win with one solution, which
// needs a seam. It finds one in a position, proves one, and answers a wrong move.
package puzzle

import (
	"fmt"
	"hash/fnv"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/puzzle/proof"
)

const (
	// maxMoves is the most moves that a solver may need.
	maxMoves = 4
	// Grades is the number of grades, which count from 1.
	Grades = 4
)

// Puzzle is a position and its solution.
type Puzzle struct {
	// ID follows from the position alone.
	ID    string `json:"id"`
	Grade int    `json:"grade"`
	// Record ends with the opponent's last move.
	Record game.Record `json:"record"`
	// Solution holds the solver's moves, with a longest defence between each and the next.
	Solution []string `json:"solution"`
}

// Moves returns the number of moves in which the solver wins.
func (p Puzzle) Moves() int { return (len(p.Solution) + 1) / 2 }

// idOf must never change, since links and saved progress hold ids.
func idOf(p *game.Playthrough) string {
	record, hash := p.Record(), fnv.New32a()
	_, _ = fmt.Fprintln(hash, record.Game, record.Options["surface"], record.Options["size"], p.Position()) // a hash takes all
	return fmt.Sprintf("%08x", hash.Sum32())
}

// gradeOf counts the moves, and one more if the first is quiet: no check, four or win.
func gradeOf(prover *proof.Prover, key proof.Move, moves int) int {
	if moves > 1 && !prover.Threatens(key) {
		moves++
	}
	return min(moves, Grades)
}
